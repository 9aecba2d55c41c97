import { Suspense } from 'react'
import { findItem, findPickable, PickableModel } from 'react-three-pickable'
import { Raycaster, Vector2, Vector3 } from 'three'
import { describe, expect, it } from 'vitest'
import { captureLogs, FLAT_VIEW, mount } from '../testing/stage.tsx'
import { TABLE_LOADERS } from '../testing/tableLoaders.tsx'

const ARRAYS = { 5121: Uint8Array, 5123: Uint16Array, 5126: Float32Array }

/** Reads a sample's numbers and its table with no loader. */
async function decode(url) {
  const json = await (await fetch(url)).json()
  const buffers = json.buffers.map(({ uri }) => Uint8Array.from(atob(uri.split(',')[1]), (char) => char.charCodeAt(0)))
  const bytesOf = (view) => {
    const { buffer, byteOffset = 0, byteLength } = json.bufferViews[view]
    return buffers[buffer].slice(byteOffset, byteOffset + byteLength).buffer
  }
  const accessor = (index) => {
    const { bufferView, componentType, count, type } = json.accessors[index]
    const numbers = new ARRAYS[componentType](bytesOf(bufferView))
    const size = type === 'VEC3' ? 3 : 1
    const step = json.bufferViews[bufferView].byteStride / numbers.BYTES_PER_ELEMENT || size
    return Array.from({ length: count }, (_, at) =>
      size > 1 ? new Vector3().fromArray(numbers, at * step) : numbers[at * step],
    )
  }
  const cell = ({ values, stringOffsets }, row) => {
    if (stringOffsets === undefined) return new Vector3().fromArray(new Float32Array(bytesOf(values)), row * 3)
    const offsets = new Uint32Array(bytesOf(stringOffsets))
    return new TextDecoder().decode(bytesOf(values).slice(offsets[row], offsets[row + 1]))
  }
  const columns = Object.entries(json.extensions.EXT_structural_metadata.propertyTables[0].properties)
  const rowOf = (row) => Object.fromEntries(columns.map(([name, column]) => [name, cell(column, row)]))
  return { json, accessor, rowOf }
}

/** A point on each feature, with its index and its row. */
function targetsOf({ json, accessor }, set) {
  const instancing = json.nodes[0].extensions?.EXT_mesh_gpu_instancing
  const { attributes } = instancing ?? json.meshes[0].primitives[0]
  const ids = accessor(attributes[`_FEATURE_ID_${set}`])
  if (instancing) return accessor(attributes.TRANSLATION).map((point, index) => ({ point, index, row: ids[index] }))
  const positions = accessor(attributes.POSITION)
  return [...new Set(ids)].map((id) => {
    const corners = positions.filter((_, at) => ids[at] === id)
    const point = corners.reduce((sum, corner) => sum.addScaledVector(corner, 1 / corners.length), new Vector3())
    return { point, index: id, row: id }
  })
}

describe.for(TABLE_LOADERS)('with $name', ({ name, start }) => {
  it.for([
    ['FeatureIdAttributeAndPropertyTable', 0, 4],
    ['MultipleFeatureIdsAndProperties', 0, 4],
    ['MultipleFeatureIdsAndProperties', 1, 4],
    ['GpuInstancesMetadata', 0, 10],
  ])('a click on %s, set %i, gives the row in the file', async ([sample, set, count]) => {
    const logs = captureLogs()
    const url = `/samples/metadata/${sample}.gltf?${encodeURIComponent(name)}`
    const [useModel, file, hits] = [start(), await decode(url), []]
    const targets = targetsOf(file, set)
    const scale = count === 4 ? 3 : 0.25
    const Model = () => (
      <PickableModel id="m" model={useModel(url)} featureSet={set} scale={scale} onPick={({ hit }) => hits.push(hit)} />
    )
    const stage = await mount(
      <Suspense>
        <Model />
      </Suspense>,
      { canvas: FLAT_VIEW, layer: { radius: 0 } },
    )
    await expect.poll(() => findPickable(stage.store, 'm/Node 0')).toBeTruthy()
    stage.draw()
    const { object } = findPickable(stage.store, 'm/Node 0')
    const raycaster = new Raycaster()
    const expected = []
    for (const target of targets) {
      // Instances overlap, so the raycaster says which is in front.
      const [x, y] = stage
        .project(...target.point.clone().multiplyScalar(scale).addScalar(0.04))
        .map((at) => Math.floor(at) + 0.5)
      const { camera, size } = stage.three()
      raycaster.setFromCamera(new Vector2((x / size.width) * 2 - 1, 1 - (y / size.height) * 2), camera)
      const { index, row } = targets[raycaster.intersectObject(object)[0].instanceId] ?? target
      expected.push([index, { data: file.rowOf(row) }])
      await stage.click(x, y)
    }
    expect(hits.map(({ index, item }) => [index, item])).toEqual(expected)
    expect(targets.map(({ index }) => findItem(stage.store, 'm/Node 0', index).data)).toEqual(
      targets.map(({ row }) => file.rowOf(row)),
    )
    expect([targets.length, logs]).toEqual([count, []])
  })
})
