import { useThree } from '@react-three/fiber'
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react'
import { PickThrough } from 'react-three-pickable'
import { Object3D, type Vector3 } from 'three'
import { TransformControls } from 'three/addons/controls/TransformControls.js'

export interface HandleDrag {
  move(pivot: Object3D): void
  end(): void
  cancel(): void
}

interface HandleProps {
  mode: 'translate' | 'rotate'
  /** Where it rests between drags. Asked after each render. */
  home(): Vector3
  onStart(pivot: Object3D): HandleDrag
  children?: ReactNode
}

/** A gizmo on a pivot of its own, which reports drags and changes nothing else. Escape cancels a drag. */
export function Handle({ mode, home, onStart, children }: HandleProps): ReactElement {
  const get = useThree((state) => state.get)
  const [pivot] = useState(() => new Object3D())
  const drag = useRef<HandleDrag>(null)
  const goHome = useEffectEvent(() => {
    if (drag.current) return
    pivot.position.copy(home())
    pivot.quaternion.identity()
    get().invalidate()
  })
  const start = useEffectEvent(() => onStart(pivot))
  useLayoutEffect(() => goHome())

  useEffect(() => {
    const { camera, gl, scene, invalidate } = get()
    const controls = new TransformControls(camera, gl.domElement).attach(pivot)
    Object.assign(controls, { mode, size: 0.8 })
    scene.add(controls.getHelper())
    let hasMoved = false
    const enableCamera = (enabled: boolean): void => void Object.assign(get().controls ?? {}, { enabled })
    const finish = (how: 'end' | 'cancel'): void => {
      if (hasMoved) drag.current?.[how]()
      drag.current = null
      hasMoved = controls.dragging = false
      enableCamera(true)
    }
    const cancel = (event: Event): void => {
      if (!drag.current) return
      event.preventDefault()
      finish('cancel')
      goHome()
    }
    controls.addEventListener('change', () => invalidate())
    controls.addEventListener('mouseDown', () => {
      drag.current = start()
      enableCamera(false)
    })
    controls.addEventListener('objectChange', () => {
      hasMoved = true
      drag.current?.move(pivot)
    })
    controls.addEventListener('mouseUp', () => {
      finish('end')
      goHome()
    })
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    window.addEventListener('keydown', (event) => event.key === 'Escape' && cancel(event), options)
    window.addEventListener('pointercancel', cancel, options)
    invalidate()
    return () => {
      listening.abort()
      finish('cancel')
      const { touchAction } = gl.domElement.style
      scene.remove(controls.getHelper())
      controls.dispose()
      // Disposing hands touches back to the browser, although the camera still needs them.
      gl.domElement.style.touchAction = touchAction
      invalidate()
    }
  }, [get, pivot, mode])

  return (
    <PickThrough>
      <primitive object={pivot}>{children}</primitive>
    </PickThrough>
  )
}
