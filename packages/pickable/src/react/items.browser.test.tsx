import { Appearance, findItem, Outline, Pickable } from 'react-three-pickable'
import { BoxGeometry, InstancedMesh, Matrix4, MeshBasicMaterial } from 'three'
import { expect, it, vi } from 'vitest'
import { captureLogs, FLAT_VIEW, mount } from '../testing/stage.tsx'

/** Three boxes, at 40, 100 and 160 pixels across. */
function boxes() {
  const mesh = new InstancedMesh(new BoxGeometry(2, 2, 2), new MeshBasicMaterial({ color: 'blue' }), 3)
  for (const index of [0, 1, 2]) mesh.setMatrixAt(index, new Matrix4().makeTranslation(index * 3 - 3, 0, 0))
  return <primitive object={mesh} />
}

it('gives hits their item, and reports a bad getItem once', async () => {
  const logs = captureLogs()
  const good = { label: 'First', data: { mass: 2 }, group: ['Crates'] }
  const getItem = (index) => {
    if (index === 1) throw new Error('No such row')
    return index === 0 ? good : { label: 7 }
  }
  const onPick = vi.fn()
  const onHover = vi.fn()
  const scene = (
    <Pickable id="boxes" indexed getItem={getItem} onPick={onPick}>
      {boxes()}
    </Pickable>
  )
  const stage = await mount(scene, { canvas: FLAT_VIEW, layer: { hover: true, onHover } })
  const { picker, store } = stage
  stage.draw()
  await stage.click(40, 80)
  await vi.waitUntil(() => onPick.mock.lastCall && onHover.mock.lastCall?.[0])
  const hitsAt = async (x) => [
    picker.pickSync(x, 80),
    await picker.pick(x, 80),
    (await picker.pickAll(x, 80))[0],
    await picker.pickRay(picker.rayAt(x, 80)),
    await picker.pick(x, 56, { radius: 8 }),
  ]
  for (const hit of [...(await hitsAt(40)), onPick.mock.lastCall[0].hit, onHover.mock.lastCall[0]])
    expect(hit.item).toBe(good)
  expect([findItem(store, 'boxes', 0), findItem(store, 'absent', 0), logs]).toEqual([good, null, []])

  for (const hit of await hitsAt(100)) expect([hit.index, hit.item]).toEqual([1, undefined])
  for (const hit of await hitsAt(160)) expect([hit.index, hit.item]).toEqual([2, undefined])
  expect(logs).toEqual([expect.stringContaining('The getItem of Pickable "boxes" failed for index 1')])
})

it('draws a hover of several items as it draws a list of them', async () => {
  const mesh = boxes()
  const scene = (of) => (
    <>
      <Pickable id="boxes" indexed>
        {mesh}
      </Pickable>
      <Outline of={of} color="lime" />
      <Appearance of={of} color="red" />
    </>
  )
  const stage = await mount(scene('hover'), { canvas: FLAT_VIEW })
  const picture = () => (stage.draw(), stage.canvas.toDataURL())
  const plain = picture()
  const { setHovered } = stage.store.getState()
  setHovered({ id: 'boxes', indices: [2, 0] })
  const { hovered } = stage.store.getState()
  setHovered({ id: 'boxes', indices: [0, 2] })
  expect(stage.store.getState().hovered).toBe(hovered)
  expect(() => setHovered({ id: 'boxes', indices: [-1] })).toThrow('The hover')
  const shown = picture()
  expect(shown).not.toBe(plain)
  await stage.update(scene([{ id: 'boxes', indices: [0, 2] }]))
  expect(picture()).toBe(shown)
})
