import { expect, it } from 'vitest'
import { shortLocals, squeezed } from './glsl.mjs'

it('leaves each directive, and each piece that is spliced in, on a line of its own', () => {
  const glsl = '\n  float a = 1.0;\n  #if defined(A) && B\n    a *= 0.5;\n  #endif\n  ${}\n  a++;\n'
  expect(squeezed(glsl)).toBe('\nfloat a=1.;\n#if defined(A) && B\na*=.5;\n#endif\n${}\na++;\n')
})

it('does not join two operators or two words, nor change a number', () => {
  expect(squeezed('\nif (a) b = c - -d + 10.05 + 0.0;\nelse\nreturn 0.25;\n')).toBe(
    '\nif(a)b=c- -d+10.05+0.;else return .25;\n',
  )
})

it('keeps the names of uniforms, of main and of built-in functions', () => {
  const glsl = 'uniform int span;\nvoid main() { int span = 1, other = 2; float step = step(0.0, 1.0); vec2 mask; }'
  expect([...shortLocals(glsl, 'mask').keys()]).toEqual(['other'])
})
