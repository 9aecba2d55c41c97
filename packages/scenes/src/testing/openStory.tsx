import { _roots } from '@react-three/fiber'
import { composeStories } from '@storybook/react-vite'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { Vector3 } from 'three'
import { onTestFinished, vi } from 'vitest'
import { commands, page } from 'vitest/browser'
import preview from '../../../../.storybook/preview.ts'

export const PATIENCE = { timeout: 30_000 }

export const stories = Object.values(import.meta.glob('../../../pickable/src/**/*.stories.tsx', { eager: true }))
  .flatMap((file) => Object.values(composeStories(file, preview)))
  .filter(({ tags }) => tags.includes('dev'))

export const controlsOf = (story) => Object.values(story.argTypes).filter(({ table }) => !table?.disable)
const nextFrame = () => new Promise(requestAnimationFrame)

export async function open(Story, args) {
  document.body.style.margin = 0
  await page.viewport(760, 480)
  const element = document.body.appendChild(document.createElement('div'))
  const root = createRoot(element, { onCaughtError() {} })
  const fiber = () => _roots.get(element.querySelector('canvas'))?.store.getState()
  const isDrawn = () => fiber()?.scene?.children.length > 0 && fiber().gl.info.render.calls > 0
  const shot = async () => {
    await nextFrame()
    await nextFrame()
    const { cursor } = getComputedStyle(element.querySelector('canvas') ?? element)
    return cursor + (await page.screenshot({ save: false }))
  }
  const view = {
    element,
    shot,
    set: (changed) => flushSync(() => root.render(<Story {...args} {...changed} />)),
    drawn: () => vi.waitUntil(() => !element.querySelector('canvas') || isDrawn(), PATIENCE),
    /** The page and the cursor, once they stand still. */
    async look() {
      for (let [before, now] = [null, await shot()]; ; [before, now] = [now, await shot()])
        if (now === before) return now
    },
    /** Real input, in which a point of the scene stands for the place where it is drawn. */
    async perform(steps) {
      // A camera that glides would stand somewhere else each time.
      fiber().controls.enableDamping = false
      for (const [action, ...rest] of steps) {
        if (Array.isArray(rest[0])) {
          const { x, y } = new Vector3(...rest[0]).project(fiber().camera)
          const { left, top, width, height } = fiber().gl.domElement.getBoundingClientRect()
          rest.splice(0, 1, left + ((1 + x) / 2) * width, top + ((1 - y) / 2) * height)
        }
        await commands.mouse([[action, ...rest]])
        // Hover and drags follow the pointer once a frame.
        await nextFrame()
        await nextFrame()
      }
    },
    close() {
      if (!element.isConnected) return
      root.unmount()
      element.remove()
    },
  }
  onTestFinished(view.close)
  await commands.mouse([['move', 0, 0]])
  view.set({})
  await view.drawn()
  return view
}
