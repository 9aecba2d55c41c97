import { Suspense, useLayoutEffect } from 'react'
import { findItem, findPickable, PickableModel, updatePickable, usePickingStoreApi } from 'react-three-pickable'
import { describe, expect, it } from 'vitest'
import { internalsOf } from '../core/store/store.ts'
import { allItems, hasTexture, house, ITEMS, itemsOn, NONE, room, show, spotOf } from '../testing/house.ts'
import { captureLogs } from '../testing/stage.tsx'
import { loadWithTables, TABLE_LOADERS } from '../testing/tableLoaders.tsx'

describe.for(TABLE_LOADERS)('with $name', ({ start }) => {
  it('gives each kind of feature its row, in a model and in its copy', async () => {
    const logs = captureLogs()
    const [useModel, url, clicked] = [start(), house(), []]
    function Houses() {
      const gltf = useModel(url)
      return (
        <>
          <PickableModel id="first" model={gltf} position-x={100} />
          <PickableModel id="copy" model={gltf} onPick={({ hit }) => clicked.push([hit.id, hit.index, hit.item])} />
        </>
      )
    }
    const stage = await show(
      <Suspense>
        <Houses />
      </Suspense>,
    )
    await hasTexture(stage, 'copy')
    expect(allItems(stage)).toEqual(ITEMS)
    await stage.click(...spotOf(stage, 'desks', 2))
    expect(clicked).toEqual([['copy/desks', 2, room(1)]])
    const found = (name) => [-1, 0, 1, 2, 3].map((index) => findItem(stage.store, `first/${name}`, index))
    expect(found('walls')).toEqual([null, room(0), null, room(2), null])
    expect(found('chairs')).toEqual([null, ...ITEMS.chairs, null])
    expect(logs).toEqual([])
  })

  it('finds the tables on a bare scene, and says what needs the whole glTF', async () => {
    const logs = captureLogs()
    const [useModel, url] = [start(), house()]
    const House = () => <PickableModel id="m" model={useModel(url).scene} />
    const stage = await show(
      <Suspense>
        <House />
      </Suspense>,
    )
    await expect.poll(() => findPickable(stage.store, 'm/walls')).toBeTruthy()
    expect(allItems(stage)).toEqual({ ...ITEMS, painted: NONE, chairs: NONE, desks: NONE })
    expect(findPickable(stage.store, 'm/walls').data).toBeUndefined()
    expect(logs).toEqual(Array(3).fill(expect.stringContaining('the whole glTF')))
  })
})

it.for([2, 'floors'])('names the sets that there are, given %s', async (featureSet) => {
  captureLogs()
  const gltf = await loadWithTables(house())
  await expect(show(<PickableModel id="m" model={gltf} featureSet={featureSet} />)).rejects.toThrow(
    `"m" has no featureSet ${JSON.stringify(featureSet)}. Choose one of these: 0, 1, "storeys".`,
  )
})

it("keeps the app's getItem for one part, and takes one for all", async () => {
  const gltf = await loadWithTables(house())
  const own = (index) => ({ label: `Own ${index}` })
  function Override() {
    const store = usePickingStoreApi()
    useLayoutEffect(() => void updatePickable(store, 'm/chairs', { getItem: own }), [store])
    return null
  }
  const scene = (props) => (
    <>
      <PickableModel id="m" model={gltf} {...props} />
      <Override />
    </>
  )
  const stage = await show(scene())
  await hasTexture(stage, 'm')
  expect(allItems(stage)).toEqual({ ...ITEMS, chairs: [0, 1, 2].map(own) })

  const functionOf = (name) => internalsOf(stage.store).registry.get(`m/${name}`).options.getItem
  const before = ['walls', 'desks'].map(functionOf)
  await stage.update(scene({ getData: () => 1 }))
  expect(['walls', 'desks'].map(functionOf)).toEqual(before)

  await stage.update(scene({ getItem: (index) => ({ data: index }) }))
  expect(itemsOn(stage, 'walls')).toEqual([{ data: 2 }, undefined, { data: 0 }])
  await stage.update(scene({ indexBy: { attribute: '_feature_id_1' } }))
  expect([itemsOn(stage, 'walls'), itemsOn(stage, 'chairs')]).toEqual([NONE, [0, 1, 2].map(own)])
})

it('gives no data, and says why, where the file leaves the row in doubt', async () => {
  const logs = captureLogs()
  const url = house(({ meshes }, [walls, , , chairs, desks]) => {
    const { primitives } = meshes[walls.mesh]
    primitives.push(structuredClone(primitives[0]))
    primitives[1].extensions.EXT_mesh_features.featureIds.reverse()
    chairs.extensions.EXT_instance_features.featureIds[0].propertyTable = 7
    desks.extensions.EXT_instance_features.featureIds[0].attribute = 4
  })
  const stage = await show(<PickableModel id="m" model={await loadWithTables(url)} />)
  await hasTexture(stage, 'm')
  expect(allItems(stage)).toEqual({ ...ITEMS, walls: NONE, chairs: NONE, desks: NONE })
  expect(logs).toEqual(
    ['share one property table', 'table 7', '_FEATURE_ID_4'].map((text) => expect.stringContaining(text)),
  )
})
