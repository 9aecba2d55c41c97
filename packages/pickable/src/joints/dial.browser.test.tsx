import { Joint, JointDragging, JointGizmo, Outline } from 'react-three-pickable'
import { expect, it, vi } from 'vitest'
import { pixelsWhere } from '../testing/frame.ts'
import { Card } from '../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../testing/stage.tsx'

const onRing = (...degrees) =>
  degrees.map((angle) => [100 + 40 * Math.cos((angle * Math.PI) / 180), 80 - 40 * Math.sin((angle * Math.PI) / 180)])

it('turns its joint by the ring, where there is no link, unless that is locked', async () => {
  const onDragEnd = vi.fn()
  const scene = (props) => (
    <>
      <Joint id="hinge" {...props} />
      <JointGizmo of="hinge" radius={40} />
      <JointDragging onDragEnd={onDragEnd} />
    </>
  )
  const stage = await mount(scene(), { canvas: FLAT_VIEW })
  const turnBy = async (path) => {
    const before = stage.store.getState().pose.hinge
    stage.draw()
    await stage.drag(path)
    return stage.store.getState().pose.hinge - before
  }
  expect(
    await turnBy([
      [160, 80],
      [160, 40],
    ]),
  ).toBe(0)
  expect(await turnBy(onRing(180, 270))).toBeCloseTo(Math.PI / 2, 1)
  await expect.poll(() => onDragEnd.mock.calls).toMatchObject([[{ id: 'hinge', before: { hinge: 0 } }]])
  await stage.update(scene({ locked: true }))
  expect(await turnBy(onRing(180, 270))).toBe(0)
})

it('keeps outlines out of its label', async () => {
  const stage = await mount(
    <>
      <Joint id="hinge">
        <Card size={[0.3, 30]} color="black" />
      </Joint>
      <JointGizmo of="hinge" color="lime" radius={30} />
      <Outline of={[{ id: 'hinge' }]} color="red" />
    </>,
    { canvas: FLAT_VIEW },
  )
  const rowsWhere = (matches) => {
    const frame = stage.draw()
    return new Set(pixelsWhere(frame, (x, y) => matches(...frame.at(x, y))).map(([, y]) => y))
  }
  const lined = () => rowsWhere((red, green, blue) => red > 200 && green < 50 && blue < 50)
  await expect.poll(() => lined().size).toBeGreaterThan(120)
  const text = rowsWhere((red, green, blue) => Math.min(red, green, blue) > 150)
  expect(text.size).toBeGreaterThan(5)
  expect([...lined()].filter((row) => text.has(row))).toEqual([])
})
