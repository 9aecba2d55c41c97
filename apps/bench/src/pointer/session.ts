import { createHeadset } from '@pickable/scenes/stage/createHeadset.ts'
import { Quaternion, Vector3 } from 'three'
import type { FiberStage } from '../fiberStage.tsx'
import { nextTask } from '../timing.ts'

/** Beside and below the head, which is where the page's camera is. */
export const HANDS: readonly Vector3[] = [new Vector3(-0.25, -0.3, 19.7), new Vector3(0.25, -0.3, 19.7)]

export interface EmulatedSession {
  /** Submits one frame. No other is drawn. */
  frame(): void
  /** A direction for each of `HANDS`. */
  point(directions: readonly Vector3[]): void
  end(): Promise<void>
}

/** A WebXR session on iwer, with its two eyes side by side on the stage's canvas. */
export async function enterSession({ renderer, fiber }: FiberStage): Promise<EmulatedSession> {
  const { P_SESSION } = await import('iwer')
  const device = await createHeadset({ stereoEnabled: true, fovy: 0.9 })
  device.installRuntime({ forceInstall: true })

  device.position.set(0, 0, 20)
  const session = await navigator.xr!.requestSession('immersive-vr', { requiredFeatures: ['local-floor'] })
  const own = Reflect.get(session, P_SESSION)
  const pause = (): void => cancelAnimationFrame(own.deviceFrameHandle)
  pause()
  await renderer.xr.setSession(session)
  // fiber draws no frame of a session while this is "never".
  fiber.setState({ frameloop: 'demand' })
  return {
    frame() {
      own.onDeviceFrame()
      pause()
    },
    point(directions) {
      for (const [at, { position, quaternion }] of [device.controllers.left!, device.controllers.right!].entries()) {
        position.set(...HANDS[at]!.toArray())
        quaternion.set(...new Quaternion().setFromUnitVectors(new Vector3(0, 0, -1), directions[at]!).toArray())
      }
    },
    async end() {
      fiber.setState({ frameloop: 'never' })
      await session.end()
      await nextTask()
      device.uninstallRuntime()
    },
  }
}
