import benchArm from '@pickable/scenes/models/bench-arm.urdf?raw'
import { expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { deleteNewerApis } from './testing/oldBrowser.ts'

// Before anything loads, since packages look for APIs as they do.
await deleteNewerApis()
const { Joint, JointDragging, JointGizmo, Outline, solveIk } = await import('react-three-pickable')
const { Inspector, JointControls, SceneTree } = await import('react-three-pickable/ui')
const { Urdf } = await import('react-three-pickable/urdf')
const { VoxelGrid, Voxels } = await import('react-three-pickable/voxels')
const { changedPixels } = await import('./testing/frame.ts')
const { Tile } = await import('./testing/shapes.tsx')
const { captureLogs, FLAT_VIEW, mount } = await import('./testing/stage.tsx')

const canvas = FLAT_VIEW
const tiles = (
  <>
    <Tile id="left" position-x={-3} />
    <Tile id="right" position-x={3} />
    <Outline color="blue" />
  </>
)

it('has no newer API', () => {
  const some = [
    document.pointerLockElement,
    [].toSorted,
    new Uint8Array().with,
    AbortSignal.any,
    window.OffscreenCanvas,
  ]
  expect(some.filter((api) => api !== undefined)).toEqual([])
})

it('selects by tap, click and marquee, hovers and outlines', async () => {
  const logs = captureLogs()
  const stage = await mount(tiles, { canvas, layer: { hover: true, dragSelect: true } })
  const plain = stage.draw()
  await commands.touch([['start', [stage.client(40, 80)]], ['end']])
  await expect.poll(stage.ids).toEqual(['left'])
  expect(changedPixels(plain, stage.draw()).length).toBeGreaterThan(160)
  await stage.click(160, 80)
  expect(stage.ids()).toEqual(['right'])
  await expect.poll(() => stage.store.getState().hovered, { timeout: 10_000 }).toEqual({ id: 'right' })
  await stage.drag([
    [5, 5],
    [195, 155],
  ])
  expect(stage.ids().sort()).toEqual(['left', 'right'])
  expect(logs).toEqual([])
})

it('drags a joint under its gizmo, and solves for a target', async () => {
  const logs = captureLogs()
  const stage = await mount(
    <>
      <Joint id="hinge" axis={[0, 0, 1]}>
        <Tile id="arm" position-x={3} />
      </Joint>
      <JointDragging />
      <JointGizmo of="hinge" />
    </>,
    { canvas },
  )
  stage.draw()
  await stage.drag([stage.project(3, 0, 0), stage.project(2, 2, 0), stage.project(0, 3, 0)])
  stage.draw()
  expect(stage.store.getState().pose.hinge).toBeCloseTo(Math.PI / 2, 1)
  expect(solveIk(stage.store, { end: 'arm', target: [-3, 0, 0] }).reached).toBe(true)
  expect(logs).toEqual([])
})

it('shows a robot in the panels, and selects it from the tree', async () => {
  const logs = captureLogs()
  const panel = (
    <>
      <SceneTree style={{ height: 200 }} renderActions={() => <input aria-label="Note" />} />
      <Inspector />
      <JointControls style={{ height: 200 }} />
    </>
  )
  const stage = await mount(<Urdf xml={benchArm} />, { panel })
  const row = await vi.waitUntil(() => stage.container.querySelector('.pickable-row .pickable-label'))
  const { left, top } = row.getBoundingClientRect()
  await commands.mouse([['click', left + 4, top + 4]])
  await expect.poll(() => stage.ids().length).toBe(1)
  await expect.poll(() => stage.container.querySelector('.pickable-inspector').textContent).toContain(row.textContent)
  expect(stage.container.querySelector('.pickable-slider')).not.toBeNull()
  expect(logs).toEqual([])

  const rulesIn = (parent) => [...parent.cssRules].flatMap((rule) => (rule.selectorText ? rule : rulesIn(rule)))
  const rules = rulesIn(document.querySelector('style[data-precedence="pickable"]').sheet)
  const nested = rules.filter(({ cssText }) => cssText.split('{').length > 2)
  const unweighted = rules.filter(
    ({ selectorText }) => /(^|, ):where/.test(selectorText) || !selectorText.startsWith(':not(html body)'),
  )
  expect([...nested, ...unweighted].map(({ cssText }) => cssText)).toEqual([])
})

it('picks, saves and restores voxels', async () => {
  const grid = new VoxelGrid()
  grid.fill([-40, -2, -1], [1, 1, -1], 1)
  const stage = await mount(<Voxels id="wall" grid={VoxelGrid.fromJSON(grid.toJSON())} />, { canvas })
  stage.draw()
  expect(await stage.picker.pick(100, 80)).toMatchObject({ id: 'wall' })
})
