import { expect, test } from 'vitest'

const context = (attributes) => document.createElement('canvas').getContext('webgl2', attributes)

test('the browser has WebGL2, and really multisamples a canvas that asks for it', () => {
  const gl = context({ antialias: true })
  expect(gl, 'a WebGL2 context; under Linux, Firefox needs Mesa for one').not.toBeNull()
  expect(gl.getParameter(gl.SAMPLES)).toBeGreaterThan(1)
})

// The Firefox run looks for this call's warning, to know that it can see warnings at all.
test('a wrong call is reported', () => {
  const gl = context()
  gl.hint(0, gl.NICEST)
  expect(gl.getError()).toBe(gl.INVALID_ENUM)
})
