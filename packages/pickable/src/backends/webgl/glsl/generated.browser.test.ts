import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { registerPickable } from 'react-three-pickable/core'
import { Mesh, PlaneGeometry, ShaderMaterial } from 'three'
import { expect, it } from 'vitest'
import { bareStage } from '../../../testing/bare.ts'
import { changedPixels, readFrame } from '../../../testing/frame.ts'
import { WHITE } from '../../../testing/randomObjects.ts'
import { captureLogs } from '../../../testing/stage.tsx'

const HEAD = `
  #define SAME(a) a
  #define ALIAS p
  #define FIRST [0]
  #define NEVER if (axes[1] > 5)
  #define BY +=
  #define CALL(f, a) f(a)
  #define NUDGE nudge
  #define ON 1
  const int axes[2] = int[2](0, 1);
  void nudge(inout float a) { a += 4.0; }
  void late(float unused[(1)], out float a) { a = 4.0; }`

/** Ways to name the x of a vector. */
const TARGETS = [
  '@.x',
  '@[axes[0]]',
  '@[axes[axes[0]]]',
  '(@).x',
  '((@.xy)[0])',
  '@.yx.y',
  '@ . x',
  '@[(1 - 1)]',
  'SAME(@).x',
  '@ FIRST',
  'ALIAS.x',
]

/** Ways to change a float, and then to read one. */
const USES = [
  '@ += 4.;',
  '@ = @ + 4.0;',
  '@++;',
  '++@;',
  'float t = 1.0 - --@;',
  'float t = (@ *= 3.0);',
  'nudge(@);',
  'NUDGE(@);',
  'CALL(nudge, @);',
  'late(float[1](0.0), @);',
  'modf(4.5, @);',
  '@ BY 4.0;',
  'float t = @ * 2.0;',
  'bool t = @ >= 1.0 || @ == 0.0;',
]

/** Places for a statement. Some seem to undo it, and do not. */
const PLACES = [
  '@',
  '@',
  'if (axes[1] > 0) { @ }',
  'for (int i = 0; i < 1; i++) { @ }',
  '\n#if ON\n@\n#endif\n',
  '@ NEVER p = position;',
  '@\n#if ON\nif (axes[1] > 5)\n#endif\np = position;',
  '@ // as it was \\\n p = position;\n',
  '@ { vec3 p = position; }',
  '@ if (axes[1] > 0) {} else p = position;',
  'p = position\n#if ON\n+ 2.0\n#endif\n; @',
  '@ p = position;',
]

const shaderWith = (code) => `${HEAD}
  void main() {
    vec3 p = position;
    vec3 other = position;
    ${code}
    gl_Position = projectionMatrix * modelViewMatrix * vec4(p, 1.0);
  }`

it('takes no generated shader for still whose frame shows that it moves', () => {
  const logs = captureLogs()
  const random = seededRandom(7)
  const oneOf = (list) => list[Math.floor(random() * list.length)]
  const { renderer, scene, camera, store, picker } = bareStage({ width: 48, height: 36 })
  const mesh = new Mesh(new PlaneGeometry(2, 2))
  scene.add(mesh)
  registerPickable(store, mesh, { id: 'card' })
  const { pickSync, resources } = picker()
  const shade = (code) => {
    mesh.material.dispose()
    mesh.material = new ShaderMaterial({ vertexShader: shaderWith(code), fragmentShader: WHITE })
    resources.backend.shaderRevision()
    return resources.backend.movesVertices(mesh, mesh.material)
  }
  const draw = () => {
    renderer.render(scene, camera)
    return readFrame(renderer.getContext())
  }
  shade('')
  const still = draw()

  const counts = { still: 0, moved: 0 }
  for (let round = 0; round < 300; round++) {
    const target = oneOf(TARGETS).replaceAll('@', random() < 0.85 ? 'p' : 'other')
    const code = oneOf(PLACES).replace('@', oneOf(USES).replaceAll('@', target))
    const moves = shade(code)
    // Only a verdict of still can be wrong. A few others are drawn, to show that the generator does move vertices.
    if (moves && round % 15 > 0) continue
    const hasMoved = changedPixels(still, draw()).length > 0
    if (moves) counts.moved += Number(hasMoved)
    else counts.still++
    expect.soft(hasMoved && !moves, code).toBe(false)
  }
  expect(Math.min(counts.still, counts.moved)).toBeGreaterThan(8)

  shade('p[axes[0]] += 4.;')
  expect([draw().at(37, 18)[0], pickSync(37, 18)?.id]).toEqual([255, 'card'])
  expect(logs).toEqual([])
})
