import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import { MathUtils, PerspectiveCamera } from 'three'

// Scenes are composed for this height.
const HEIGHT = 720

/** Widens the view on a narrow screen, so that the subject stays whole. */
export function Framing({ aspect }: { aspect: number }): null {
  const camera = useThree((state) => state.camera)
  const { width, height } = useThree((state) => state.size)
  const invalidate = useThree((state) => state.invalidate)
  const [composed] = useState(() => camera.clone())
  useLayoutEffect(() => {
    const scale = Math.min(width / aspect, height) / HEIGHT
    if (scale === 0) return
    if (camera instanceof PerspectiveCamera && composed instanceof PerspectiveCamera) {
      const slope = Math.tan(MathUtils.degToRad(composed.fov / 2)) * (height / HEIGHT / scale)
      camera.fov = 2 * MathUtils.radToDeg(Math.atan(slope))
    } else {
      camera.zoom = composed.zoom * scale
    }
    camera.updateProjectionMatrix()
    invalidate()
  }, [camera, composed, aspect, width, height, invalidate])
  return null
}
