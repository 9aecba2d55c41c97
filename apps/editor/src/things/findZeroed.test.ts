import { ConeGeometry, SphereGeometry } from 'three'
import { expect, test } from 'vitest'
import { findZeroed } from './findZeroed.ts'

/** One buffer, with these attributes in this order. */
function fileOf(attributes, declared = {}) {
  const arrays = Object.values(attributes)
  const bytes = new Uint8Array(Float32Array.from(arrays.flatMap((array) => [...array])).buffer)
  let end = 0
  const accessors = Object.entries(attributes).map(([name, { length, byteLength }]) => ({
    bufferView: 0,
    byteOffset: (end += byteLength) - byteLength,
    componentType: 5126,
    type: 'VEC3',
    count: length / 3,
    max: name === 'POSITION' ? [1, 1, 1] : declared[name],
  }))
  const primitive = { attributes: Object.fromEntries(Object.keys(attributes).map((name, index) => [name, index])) }
  const json = { accessors, meshes: [{ primitives: [primitive] }], bufferViews: [{ buffer: 0, byteLength: end }] }
  return { bytes, zeroed: () => findZeroed(json, [bytes.buffer]) }
}

const { position, normal } = new SphereGeometry().attributes
const black = new Float32Array(position.array.length)

test('zeros that belong to a model are no damage', () => {
  expect(fileOf({ POSITION: position.array, COLOR_0: black }).zeroed()).toEqual([])
  expect(fileOf({ COLOR_0: black, POSITION: position.array }).zeroed()).toEqual([])
  const tipAtOrigin = new ConeGeometry(1, 1, 128).translate(0, -0.5, 0).attributes.position.array.map((v) => v + 0)
  expect(fileOf({ POSITION: tipAtOrigin }).zeroed()).toEqual([])
})

test('a lost block is found wherever it is, and so is a short lost end', () => {
  for (let start = 0; start < 2 * black.byteLength - 4096; start += 500) {
    const { bytes, zeroed } = fileOf({ POSITION: position.array, NORMAL: normal.array })
    bytes.fill(0, start, start + 4096)
    expect(zeroed(), `from ${start}`).not.toEqual([])
  }
  const { bytes, zeroed } = fileOf({ POSITION: position.array, NORMAL: normal.array })
  bytes.fill(0, -48)
  expect(zeroed()).toEqual(['normals'])
})

test('zeros where the file declares other values are damage', () => {
  expect(fileOf({ POSITION: position.array, COLOR_0: black }, { COLOR_0: [1, 1, 1] }).zeroed()).toEqual(['data'])
})
