import { PickableModel } from 'react-three-pickable'
import { expect, it } from 'vitest'
import { LOADERS } from '../testing/gltfFile.ts'
import { allItems, hasTexture, hitsOn, house, ITEMS, itemsOn, NONE, show, storey } from '../testing/house.ts'
import { captureLogs } from '../testing/stage.tsx'
import { loadWithTables } from '../testing/tableLoaders.tsx'

it("has the tables in the app's own clone", async () => {
  const gltf = await loadWithTables(house())
  const stage = await show(<PickableModel id="m" model={{ ...gltf, scene: gltf.scene.clone() }} />)
  await hasTexture(stage, 'm')
  expect(allItems(stage)).toEqual(ITEMS)
})

it('picks features without the plugin', async () => {
  const logs = captureLogs()
  const stage = await show(<PickableModel id="m" model={await LOADERS[0].load(house())} featureSet="storeys" />)
  expect(hitsOn(stage, 'walls').map(({ index }) => index)).toEqual([1, 1, 0])
  expect([itemsOn(stage, 'walls'), logs]).toEqual([NONE, []])
})

it('changes to another set, by label or number', async () => {
  const gltf = await loadWithTables(house())
  const stage = await show(<PickableModel id="m" model={gltf} />)
  const storeys = { walls: [1, 1, 0].map(storey), chairs: [0, 1, 1].map(storey) }
  const others = { painted: NONE, points: NONE, desks: NONE, lamps: NONE }
  for (const featureSet of ['storeys', undefined, 1]) {
    await stage.update(<PickableModel id="m" model={gltf} featureSet={featureSet} />)
    await expect.poll(() => allItems(stage)).toEqual(featureSet ? { ...storeys, ...others } : ITEMS)
  }
})
