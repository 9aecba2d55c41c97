import { OrbitControls } from '@react-three/drei'
import { useFrame, useThree } from '@react-three/fiber'
import { useCallback, useLayoutEffect, type ReactElement } from 'react'
import { useEditor } from '../state/context.ts'

/** Narrower views zoom out, so that what is framed on a desktop is framed on a phone. */
const FULL_ASPECT = 1.15

export function CameraRig(): ReactElement {
  const { viewpoint } = useEditor()
  const invalidate = useThree((state) => state.invalidate)
  useLayoutEffect(() => {
    viewpoint.onJump = () => invalidate()
    return () => void (viewpoint.onJump = null)
  }, [viewpoint, invalidate])

  // Files come in millimetres and in kilometres, so the depth range follows the orbit.
  useFrame(() => {
    const { camera, distance } = viewpoint
    Object.assign(camera, {
      near: distance / 100,
      far: distance * 1000,
      zoom: Math.min(1, camera.aspect / FULL_ASPECT),
    })
    camera.updateProjectionMatrix()
  })
  const shareTarget = (controls: { target: unknown } | null): void =>
    void (controls && (controls.target = viewpoint.target))
  const onChange = useCallback(() => viewpoint.onMove?.(), [viewpoint])
  return <OrbitControls ref={shareTarget} makeDefault enableDamping={false} onChange={onChange} />
}
