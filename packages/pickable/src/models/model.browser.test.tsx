import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { useState } from 'react'
import { Joint, Pickable, PickingProvider } from 'react-three-pickable'
import { expect, it } from 'vitest'
import { SceneModel } from '../testing/sceneModel.ts'
import { Card } from '../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../testing/stage.tsx'

const ROWS = [-3, -2, -1, 0, 1, 2, 3]
const IDS = ['a', 'b', 'c', 'd', 'e', '__proto__', 'constructor']
const KEYS = { replace: [], add: ['Shift'], toggle: ['Control'] }
const STEPS = 60

function Controlled({ children }) {
  const [selection, setSelection] = useState([])
  return (
    <PickingProvider selection={selection} onSelectionChange={setSelection}>
      {children}
    </PickingProvider>
  )
}

function treeOf(model, parent = null) {
  return model.nodes
    .filter((node) => node.parent === parent)
    .toSorted((a, b) => a.key - b.key)
    .map((node) => {
      const { key, id, row, limits, selectable, disabled } = node
      const [Component, own] = limits ? [Joint, { type: 'prismatic', axis: 'x', limits }] : [Pickable, {}]
      return (
        <Component key={key} id={id} data={key} selectable={selectable} disabled={disabled} {...own}>
          <Card size={[0.8, 0.8]} position={[0, row, 0]} />
          {treeOf(model, node)}
        </Component>
      )
    })
}

async function play(seed, controlled) {
  const logs = captureLogs()
  const random = seededRandom(seed)
  const oneOf = (list) => list[Math.floor(random() * list.length)]
  const model = new SceneModel()
  const stage = await mount(null, {
    canvas: FLAT_VIEW,
    strict: seed % 2 === 0,
    ...(controlled && { Provider: Controlled }),
  })
  const spotOf = (node) => (node ? stage.project(model.xOf(node), node.row, 0) : [195, 155])
  const isShared = ({ id }) => model.nodes.filter((node) => node.id === id).length > 1
  // Plain Pickables may share an id. Where a duplicate joint stands is not promised.
  const idFor = (limits) =>
    oneOf(IDS.filter((id) => !model.nodes.some((node) => node.id === id && (limits || node.limits))))
  let keys = 0

  const actions = {
    mount() {
      const row = oneOf(ROWS.filter((free) => !model.nodes.some((node) => node.row === free)))
      const limits =
        random() < 0.4
          ? oneOf([
              [-0.5, 0.5],
              [0.25, 0.5],
            ])
          : null
      const [id, parent] = [idFor(limits), oneOf([null, ...model.nodes])]
      if (row === undefined || id === undefined) return
      model.mount({ key: keys++, id, row, limits, parent, selectable: random() < 0.85, disabled: random() < 0.1 })
    },
    unmount: (node) => node && model.unmount(node),
    reparent(node) {
      // React mounts a moved subtree anew, in an order that is not promised either.
      if (!node || model.inside(node).some(isShared)) return
      node.parent = oneOf([null, ...model.nodes.filter((other) => !model.inside(node).includes(other))])
    },
    rename: (node) => node && model.rename(node, idFor(node.limits) ?? node.id),
    async click(node) {
      const mode = oneOf(Object.keys(KEYS))
      await stage.click(...spotOf(node), ...KEYS[mode])
      model.click(node, mode)
    },
    select() {
      const [ids, mode] = [[...new Set([oneOf(IDS), oneOf(IDS)])], oneOf([...Object.keys(KEYS), 'remove'])]
      stage.store.getState().select(ids, mode)
      model.select(ids, mode)
    },
    pose() {
      const [id, value] = [oneOf(IDS), random() * 2 - 1]
      stage.store.getState().setJointValue(id, value)
      model.setPose(id, value)
    },
  }

  const played = []
  for (let step = 0; step < STEPS; step++) {
    const name = oneOf(['mount', 'mount', 'mount', 'click', 'pose', ...Object.keys(actions)])
    played.push(name)
    await actions[name](oneOf([...model.nodes, undefined]))
    await stage.update(treeOf(model))
    const hits = model.nodes.map((node) => stage.picker.pickSync(...spotOf(node)))
    expect(
      {
        selection: stage.ids(),
        pose: new Map(Object.entries(stage.store.getState().pose)),
        hits: hits.map((hit) => hit && [hit.data, hit.path]),
      },
      played.join(' '),
    ).toEqual({
      selection: model.selection,
      pose: model.pose,
      hits: model.nodes.map((node) => model.pathOf(node) && [node.key, model.pathOf(node)]),
    })
  }
  expect(logs.filter((text) => !text.includes('Two Pickables have the id'))).toEqual([])
}

const SEEDS = [1, 2, 3, 4]
it.for(SEEDS)('follows the model when uncontrolled, seed %i', (seed) => play(seed * 7919, false))
it.for(SEEDS)('follows the model when controlled, seed %i', (seed) => play(seed * 104_729, true))
