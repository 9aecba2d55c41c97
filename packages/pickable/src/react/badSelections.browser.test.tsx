import { Appearance, frameSelection, Outline, PickingProvider } from 'react-three-pickable'
import { SelectionGizmo } from 'react-three-pickable/gizmo'
import { SceneTree } from 'react-three-pickable/ui'
import { expect, it } from 'vitest'
import { captureLogs, mount, renderDom } from '../testing/stage.tsx'

const BAD = [{ id: 'a' }, { id: 'bolts', indices: 1 }]
const CAUSE = ': the entry at [1] for "bolts" has 1 as its indices; use an array such as [1]'

it.each([
  ["<Outline>'s `of`", <Outline key="" of={BAD} />],
  ["<Appearance>'s `of`", <Appearance key="" of={BAD} />],
  ["<Appearance>'s `except`", <Appearance key="" except={BAD} />],
  ["<SelectionGizmo>'s `of`", <SelectionGizmo key="" of={BAD} />],
])('%s names a bad entry', async (user, element) => {
  captureLogs()
  await expect(mount(element, { layer: false })).rejects.toThrow(user + CAUSE)
})

it.each([
  ["<SceneTree>'s `hidden`", { children: <SceneTree hidden={BAD} /> }],
  ["<PickingProvider>'s `selection`", { selection: BAD }],
])('%s names a bad entry that comes later', async (user, props) => {
  captureLogs()
  const { render, errors, container } = renderDom()
  render(<PickingProvider selection={[]}>ready</PickingProvider>)
  await expect.poll(() => container.textContent).toBe('ready')
  render(<PickingProvider {...props} />)
  await expect.poll(() => errors[0]?.message).toContain(user + CAUSE)
})

it('queries and framing name a bad entry', async () => {
  const { picker, store, draw } = await mount(null)
  draw()
  await expect(picker.pick(1, 1, { ignore: BAD })).rejects.toThrow(`\`ignore\`${CAUSE}`)
  expect(() => frameSelection(store, { of: BAD })).toThrow(`frameSelection()'s \`of\`${CAUSE}`)
})
