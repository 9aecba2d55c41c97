import { Outline, Pickable } from 'react-three-pickable'
import { DataTexture } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'
import { drawnByPick, framesSelecting, wrongOutline, wrongPicks } from '../../testing/primaries.ts'
import { Card, instancedCards, Tile } from '../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../../testing/stage.tsx'

const options = { canvas: FLAT_VIEW, width: 96, height: 72 }
const faint = (opacity, depthWrite = false) => ({ transparent: true, opacity, depthWrite })

/** Red squares from z = 0 to 1, in one draw call. */
function wall(count, opacity, depthWrite) {
  const mesh = instancedCards(Array.from({ length: count }, (_, at) => [0, 0, at / count]))
  mesh.material.setValues({ color: 'red', ...faint(opacity, depthWrite) })
  return <primitive key={mesh.id} object={mesh} />
}

const panes = (count, opacity) =>
  Array.from({ length: count }, (_, at) => <Card key={at} position-z={at / count} material={faint(opacity, true)} />)

const behind = <Tile id="lime" color="lime" size={[4, 3]} position-z={-2} />
const inPickable = (contents) => (
  <Pickable key="red" id="red">
    {contents}
  </Pickable>
)

async function idAtCentre(stage, contents, shown) {
  await stage.update(
    <>
      {behind}
      {contents}
    </>,
  )
  const lime = stage.draw().at(48, 36)[1]
  // The frame says whether what is behind can be seen.
  if (shown) expect(lime > 25 ? 'through' : 'solid').toBe(shown)
  return stage.picker.pickSync(48, 36)?.id
}

it.for(['float', 'half float'])('takes a stack that looks solid for a surface, summed as a %s', async (type) => {
  const logs = captureLogs()
  if (type === 'half float') {
    const { getExtension } = WebGL2RenderingContext.prototype
    const asked = vi.spyOn(WebGL2RenderingContext.prototype, 'getExtension')
    asked.mockImplementation(function (name) {
      return name === 'EXT_float_blend' ? null : getExtension.call(this, name)
    })
    onTestFinished(() => asked.mockRestore())
  }
  const stage = await mount(null, options)
  for (const make of [() => wall(90, 0.06), () => wall(90, 0.06, true), () => panes(45, 0.09)]) {
    expect(await idAtCentre(stage, make(), 'solid')).toBeUndefined()
    expect(stage.picker.pickSync(14, 36).id).toBe('lime')
    expect(await idAtCentre(stage, inPickable(make()), 'solid')).toBe('red')
    expect(stage.picker.pickSync(48, 36).point.z).toBeCloseTo(0.75, 0)
  }
  expect(await idAtCentre(stage, wall(8, 0.5), 'solid')).toBeUndefined()
  expect(await idAtCentre(stage, wall(10, 0.06), 'through')).toBe('lime')
  expect(await idAtCentre(stage, inPickable(wall(2, 0.04)), 'through')).toBe('lime')
  expect(logs).toEqual([])
})

it('judges what is before or in a stack by its own alpha', async () => {
  const stage = await mount(null, options)
  const pane = (opacity, z) => <Card key="pane" color="blue" position-z={z} material={faint(opacity)} />
  const blue = (contents) => (
    <Pickable key="blue" id="blue">
      {contents}
    </Pickable>
  )
  const solid = (
    <Pickable key="red" id="red">
      {wall(90, 0.06)}
    </Pickable>
  )
  expect(await idAtCentre(stage, [solid, pane(0.5, 5)])).toBe('red')
  expect(await idAtCentre(stage, [solid, blue(pane(0.04, 5))])).toBe('red')
  expect(await idAtCentre(stage, [wall(90, 0.06), blue(pane(0.3, 5))])).toBe('blue')
  expect(await idAtCentre(stage, [wall(90, 0.06), blue(pane(1, -1))])).toBeUndefined()
  expect(await idAtCentre(stage, [wall(10, 0.06), blue(pane(1, 0))])).toBe('blue')
  // One surface is never a stack, however many triangles it has.
  expect(await idAtCentre(stage, <Card size={[2, 2, 4, 4]} material={faint(0.98)} />)).toBe('lime')
})

it('outlines a stack', async () => {
  const stage = await mount([inPickable(wall(90, 0.06)), <Outline key="line" color="blue" width={3} />], options)
  expect(wrongOutline(framesSelecting(stage, 'red'))).toEqual([])
})

it('draws nothing twice where nothing can stack', async () => {
  const stage = await mount(
    <>
      <Card name="floor" size={[5, 4]} position-z={-2} />
      <Card name="pane" size={[0.5, 0.5]} position-x={2} material={faint(0.5)} />
      {wall(90, 0.06)}
    </>,
    options,
  )
  stage.draw()
  expect([drawnByPick(stage, 8, 36), drawnByPick(stage, 88, 36)]).toEqual([['floor'], ['floor', 'pane']])
})

it('misses an instance that the clear part of another hides', async () => {
  const map = Object.assign(new DataTexture(Uint8Array.of(255, 0, 0, 255, 0, 0, 0, 0), 2, 1), { needsUpdate: true })
  const mesh = instancedCards([
    [-0.5, 0, 1],
    [1, 0.6, 0],
  ])
  mesh.material.setValues({ map, transparent: true })
  const stage = await mount(
    <>
      {behind}
      {inPickable(<primitive object={mesh} />)}
    </>,
    options,
  )
  const frame = stage.draw()
  expect(frame.at(...stage.project(0.25, 0.3, 0))).toEqual([0, 255, 0, 255])
  expect(wrongPicks(stage, frame, undefined, 5)).toEqual([])
})
