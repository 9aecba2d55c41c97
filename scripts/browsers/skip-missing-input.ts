import { beforeEach } from 'vitest'
import { commands, server } from 'vitest/browser'
import type { MouseStep } from '../vitest/input-commands.ts'

const { mouse } = commands as typeof commands & { mouse(steps: MouseStep[]): Promise<void> }

function buttonOf(step: MouseStep): string | undefined {
  if (step[0] === 'click') return step[3]?.button
  return step[0] === 'down' ? step[1] : undefined
}

// A test is skipped when it asks for input that this browser's driver cannot give. Chromium never loads this file.
beforeEach(({ skip }) => {
  const needsDevTools = (): never => skip("Touch, pen and device scale need Chromium's DevTools protocol")
  Object.assign(commands, {
    touch: needsDevTools,
    pen: needsDevTools,
    setDeviceScale: (factor: number) => factor === 1 || needsDevTools(),
    mouse(steps: MouseStep[]) {
      if (server.browser === 'webkit') {
        const pressesOther = steps.some((step) => (buttonOf(step) ?? 'left') !== 'left')
        skip(pressesOther, "WebKit's driver can release only the left button")
        skip(!!document.pointerLockElement, "WebKit's driver cannot reach a page that has locked the pointer")
      }
      return mouse(steps)
    },
  })
})
