import { loadIfc } from '@pickable/scenes/ifc/loadIfc.ts'
import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Pickable, Section } from 'react-three-pickable'
import { Box3, DoubleSide, Plane, Ray, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { isInside, trianglesByItem } from '../testing/capOracles.ts'
import { createSlot } from '../testing/slot.tsx'
import { captureLogs, mount } from '../testing/stage.tsx'

it('closes each element of a real building where rays say that it is solid, and nowhere else', async () => {
  const logs = captureLogs()
  const { opaque, elements } = await loadIfc(await (await fetch('/samples/ifc/duplex.ifc')).text())
  const slot = createSlot()
  const stage = await mount(
    <>
      <Pickable id="building" indexed indexBy={{ attribute: 'feature' }}>
        <mesh name="opaque" geometry={opaque}>
          <meshLambertMaterial side={DoubleSide} vertexColors />
        </mesh>
      </Pickable>
      {slot.element}
    </>,
  )
  const { scene } = stage.three()
  const solids = trianglesByItem([scene.getObjectByName('opaque')], 'feature')
  const random = seededRandom(27)
  const directions = Array.from({ length: 5 }, () =>
    new Vector3(random() - 0.5, random() - 0.5, random() - 0.5).normalize(),
  )
  const planes = [
    [0, -1, 0, 0.55],
    [0, -1, 0, 1.37],
    [0, -1, 0, 4.21],
    [1, 0, 0, -3.13],
    [0, 0, 1, 6.07],
    [0.5, -0.7, 0.3, 3],
  ]
  const counts = { inside: 0, outside: 0 }
  const wrong = new Set()
  for (const [x, y, z, constant] of planes) {
    const plane = new Plane(new Vector3(x, y, z), constant).normalize()
    await slot.fill(<Section plane={plane} />)
    // A query waits for the caps.
    await stage.picker.pick(1, 1)
    const caps = trianglesByItem(scene.getObjectsByProperty('isCap', true), 'r3p_capped')
    for (const [item, triangles] of solids) {
      const box = new Box3().setFromPoints(triangles.flatMap(({ a, b, c }) => [a, b, c]))
      for (let sample = 0; box.intersectsPlane(plane) && sample < 60; sample++) {
        const point = plane.projectPoint(
          box
            .getSize(new Vector3())
            .multiply(new Vector3(random(), random(), random()))
            .add(box.min),
          new Vector3(),
        )
        const inside = isInside(triangles, new Ray(point), directions)
        if (inside === undefined) continue
        counts[inside ? 'inside' : 'outside']++
        if (inside !== (caps.get(item) ?? []).some((triangle) => triangle.containsPoint(point)))
          wrong.add(`${elements[item].name} (${item}) at ${[x, y, z, constant]} is ${inside ? 'open' : 'filled'}`)
      }
    }
  }
  expect([...wrong]).toEqual([])
  expect(Math.min(counts.inside, counts.outside)).toBeGreaterThan(2000)
  expect(logs).toEqual([])
})
