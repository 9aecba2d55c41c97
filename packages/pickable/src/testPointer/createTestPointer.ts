'use client'

import type { PickingStore } from '../core/store/store.ts'
import type { TestTarget } from './aim.ts'
import type { TestKeys } from './nativeEvent.ts'
import { ScriptedMouse } from './ScriptedMouse.ts'
import { inAct } from './inAct.ts'
import { layerOptions } from './layerOptions.ts'

export interface TestPointerOptions {
  /** The `id` of the `<PickingLayer>` whose props apply, where there are several. */
  layer?: string
}

/** A mouse for tests. Each call resolves when the handlers have run and React has rendered, and rejects if one threw. */
export interface TestPointer {
  click(target: TestTarget, keys?: TestKeys): Promise<void>
  /** Two clicks, and then the double click. */
  doubleClick(target: TestTarget, keys?: TestKeys): Promise<void>
  /** A click with the right button. */
  contextClick(target: TestTarget, keys?: TestKeys): Promise<void>
  /** Moves with no button down. `null` ends the hover. */
  hover(target: TestTarget): Promise<void>
  /** Presses on `from`, moves to `to` or through each of several, and releases. */
  drag(from: TestTarget, to: TestTarget | readonly TestTarget[], keys?: TestKeys): Promise<void>
  /** Puts the main button down. The keys are held until `release`. */
  press(target: TestTarget, keys?: TestKeys): Promise<void>
  /** Moves with the button down, too far for a click. */
  move(target: TestTarget): Promise<void>
  release(): Promise<void>
  /** Cancels the drag, or else clears the selection. */
  escape(): Promise<void>
}

/** Fires picks, hovers and drags on the Pickables under a store, by the rules of a picking layer and with no GPU. */
export function createTestPointer(store: PickingStore, { layer }: TestPointerOptions = {}): TestPointer {
  const mouse = new ScriptedMouse(store)
  let isBusy = false

  /** React renders after each step, as it would between two events. */
  async function run(...steps: (() => unknown)[]): Promise<void> {
    if (isBusy) throw new Error("The pointer's last call has not finished. Put `await` before each.")
    isBusy = true
    const errors: unknown[] = []
    try {
      for (const step of steps) {
        const options = layerOptions(store, layer)
        mouse.setOptions({ ...options, onError: options.onError ?? ((error) => errors.push(error)) })
        await inAct(async () => {
          await step()
          await mouse.settle()
        })
      }
    } finally {
      isBusy = false
    }
    if (errors.length > 0) throw errors[0]
  }

  const clickSteps = (target: TestTarget, keys?: TestKeys, button?: number): (() => void)[] => [
    () => mouse.press(target, keys, button),
    () => mouse.release(),
  ]

  return {
    click: (target, keys) => run(...clickSteps(target, keys)),
    doubleClick: (target, keys) =>
      run(...clickSteps(target, keys), ...clickSteps(target, keys), () => mouse.announceDoubleClick()),
    contextClick: (target, keys) => run(...clickSteps(target, keys, 2)),
    hover: (target) => run(() => mouse.hover(target)),
    async drag(from, to, keys) {
      const stops = [to].flat() as TestTarget[]
      if (stops.length === 0) throw new TypeError('drag() needs at least one target to move to.')
      const moves = stops.map((stop) => () => {
        try {
          mouse.move(stop)
        } catch (error) {
          // The button must not stay down for the calls that follow.
          mouse.abandon()
          throw error
        }
      })
      await run(
        () => mouse.press(from, keys),
        ...moves,
        () => mouse.release(),
      )
    },
    press: (target, keys) => run(() => mouse.press(target, keys)),
    move: (target) => run(() => mouse.move(target)),
    release: () => run(() => mouse.release()),
    escape: () => run(() => mouse.escape()),
  }
}
