import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Group, Mesh } from 'three'
import { describe, expect, it } from 'vitest'
import { GltfFile, LOADERS } from '../testing/gltfFile.ts'
import { partNames } from './partNames.ts'
import { ShownModel } from './ShownModel.ts'

const NAMES = [undefined, undefined, undefined, 'Wheel', 'Wheel', 'Wheel_1', 'Wheel (2)', 'a.b c', 'ab_c', '1/4']

/** Shared meshes, repeated and missing names, bones, cameras and lights, in one scene or two. */
function randomFile(seed) {
  const random = seededRandom(seed)
  const oneOf = (list) => list[Math.floor(random() * list.length)]
  const file = new GltfFile()
  const square = file.squares('red')
  const meshes = [1, 1, 2, 3].map((count) =>
    file.mesh(Array(count).fill(square), { name: oneOf(NAMES), extras: oneOf([undefined, { name: 'Of the mesh' }]) }),
  )
  const nodes = Array.from({ length: 24 }, () => ({
    name: oneOf(NAMES),
    mesh: oneOf([undefined, ...meshes]),
    camera: random() < 0.15 ? 0 : undefined,
    extensions: random() < 0.15 ? { KHR_lights_punctual: { light: 0 } } : undefined,
    extras: oneOf([undefined, undefined, { mass: 1 }, { name: 'Of the node' }]),
  }))
  const order = [...nodes.keys()].sort(() => random() - 0.5)
  const roots = order.slice(0, 4)
  order.slice(4).forEach((index, at) => (nodes[oneOf(order.slice(0, at + 4))].children ??= []).push(index))
  file.json.extensionsUsed.push('KHR_lights_punctual')
  return file.url(nodes, {
    scenes: seed % 2 ? [{ nodes: roots }] : [{ nodes: roots.slice(0, 2) }, { nodes: roots.slice(2) }],
    skins: [{ joints: order.slice(-4) }],
    cameras: [{ type: 'perspective', perspective: { yfov: 1, znear: 1 } }],
    extensions: { KHR_lights_punctual: { lights: [{ type: 'spot', spot: {} }] } },
  })
}

const objectsIn = (root) => root.getObjectsByProperty('isObject3D', true)
const namesOf = (model, getId) => [...partNames(new ShownModel(model).nodes, getId)]

describe.for(LOADERS)("with $name's loader", ({ load }) => {
  it('finds the object and the primitives of each node, also in a second scene and in a clone', async () => {
    for (let seed = 1; seed <= 30; seed++) {
      const gltf = await load(randomFile(seed))
      const { json } = gltf.parser
      // The loader's own answer, which comes too late for a render.
      const loaded = await gltf.parser.getDependencies('node')
      for (const scene of gltf.scenes) {
        const expected = objectsIn(scene).map((object) => loaded.indexOf(object))
        for (const shown of scene === gltf.scene ? [scene, scene.clone()] : [scene]) {
          const { nodes } = new ShownModel({ ...gltf, scene: shown })
          const indexOf = (object) => nodes.find((node) => node.object === object)?.info.nodeIndex ?? -1
          expect(objectsIn(shown).map(indexOf), `seed ${seed}`).toEqual(expected)
          expect(
            nodes.map(({ primitives }) => primitives.length),
            `seed ${seed}`,
          ).toEqual(nodes.map(({ info }) => json.meshes[json.nodes[info.nodeIndex].mesh]?.primitives.length ?? 0))
          const names = [...partNames(nodes).values()]
          expect([names.length, new Set(names).size]).toEqual([nodes.length, nodes.length])
        }
      }
    }
  })

  it('names parts as the file does, and keeps those names when the app has rearranged the objects', async () => {
    const file = new GltfFile()
    const mesh = file.mesh([file.squares('red')], { name: 'Tyre' })
    const names = ['Wheel', 'Wheel', 'Wheel (2)', 'Bolt M4.5 [zinc]', '1/4', undefined, 'Tyre']
    const gltf = await load(file.url([...names.map((name) => ({ name, mesh })), {}]))
    const byIndex = () => Object.fromEntries(namesOf(gltf).map(([{ info }, name]) => [info.nodeIndex, name]))
    const expected = { ...['Wheel', 'Wheel (3)', 'Wheel (2)', 'Bolt M4.5 [zinc]', '1_4', 'Tyre (2)', 'Tyre', 'Node 7'] }
    expect(byIndex()).toEqual(expected)

    const [first, , , bolt, , , , empty] = gltf.scene.children
    empty.add(bolt)
    first.add(new Mesh())
    gltf.scene.add(new Group())
    expect(byIndex()).toEqual(expected)
    expect(namesOf(gltf).find(([, name]) => name.startsWith('Bolt'))[0].object).toBe(bolt)
  })

  it('keeps the primitives of a named node together when it is given only the scene', async () => {
    const file = new GltfFile()
    const mesh = file.mesh([file.squares('red'), file.squares('green', [1])])
    const { scene } = await load(
      file.url([
        { name: 'Cab door', mesh, children: [1], extras: { mass: 3 } },
        { name: 'Handle', mesh: file.mesh([file.squares('blue')]) },
      ]),
    )
    expect(
      namesOf(scene.clone()).map(([{ primitives, info }, name]) => [name, primitives.length, info.extras]),
    ).toEqual([
      ['Cab door', 2, { mass: 3 }],
      ['Handle', 1, undefined],
    ])
  })
})
