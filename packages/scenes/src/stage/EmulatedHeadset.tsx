import { _roots } from '@react-three/fiber'
import type { XRDevice } from 'iwer'
import { useEffect, useRef, type ReactElement, type ReactNode, type PointerEvent } from 'react'
import { Matrix4, Quaternion, Raycaster, Vector2, Vector3 } from 'three'
import { createHeadset } from './createHeadset.ts'

const HEAD = new Vector3(0, 1.6, 0)
const HANDS = { left: new Vector3(-0.2, 1.35, -0.3), right: new Vector3(0.2, 1.35, -0.3) }
/** How far from the head the controller's ray crosses the mouse's. */
const REACH = 1.55

function place(tracked: Pick<XRDevice, 'position' | 'quaternion'>, from: Vector3, to: Vector3): void {
  const turn = new Matrix4().lookAt(from, to, new Vector3(0, 1, 0))
  tracked.position.set(...from.toArray())
  tracked.quaternion.set(...new Quaternion().setFromRotationMatrix(turn).toArray())
}

/** `undefined` in a browser that has a headset. */
async function createDevice(): Promise<XRDevice | undefined> {
  if (await navigator.xr?.isSessionSupported('immersive-vr').catch(() => false)) return undefined
  const device = await createHeadset({ fovy: 1.1 })
  place(device, HEAD, new Vector3(0, 1.2, -1.5))
  place(device.controllers.left!, HANDS.left, new Vector3(-1.2, 1.8, -1.5))
  place(device.controllers.right!, HANDS.right, new Vector3(1.2, 1.8, -1.5))
  return device
}

/** Gives a page with no headset the iwer emulator. In a session, the mouse over the canvas works the right controller. */
export function EmulatedHeadset({ children }: { children: ReactNode }): ReactElement {
  const frame = useRef<HTMLDivElement>(null)
  const device = useRef<XRDevice>(undefined)

  useEffect(() => {
    let isMounted = true
    void createDevice().then((created) => {
      if (!isMounted || !created) return
      created.installRuntime({ forceInstall: true })
      device.current = created
      frame.current!.dataset.emulated = ''
    })
    return () => {
      isMounted = false
      void device.current?.activeSession?.end()
      device.current?.uninstallRuntime()
      device.current = undefined
    }
  }, [])

  const steer = (event: PointerEvent): void => {
    const canvas = event.target as HTMLCanvasElement
    const root = _roots.get(canvas)
    if (!root || !device.current?.activeSession) return
    event.stopPropagation()
    const { left, top, width, height } = canvas.getBoundingClientRect()
    const mouse = new Raycaster()
    const at = new Vector2(((event.clientX - left) / width) * 2 - 1, 1 - ((event.clientY - top) / height) * 2)
    mouse.setFromCamera(at, root.store.getState().camera)
    const controller = device.current.controllers.right!
    place(controller, HANDS.right, mouse.ray.at(REACH, new Vector3()))
    controller.updateButtonValue('squeeze', Number(event.shiftKey))
    controller.updateButtonValue('trigger', event.buttons & 1)
  }
  const listeners = { onPointerDownCapture: steer, onPointerMoveCapture: steer, onPointerUpCapture: steer }
  return (
    <div ref={frame} style={{ height: '100%' }} {...listeners}>
      {children}
    </div>
  )
}
