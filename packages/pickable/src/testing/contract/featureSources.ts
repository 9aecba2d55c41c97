import { BufferAttribute, DataTexture, InterleavedBuffer, InterleavedBufferAttribute, PlaneGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

export const SPARSE = [7, 0, 2 ** 24, 70_001, 2 ** 24 - 1]

/** Four squares of 2 by 2 side by side from the left, and a fifth behind the first. */
export function walls(ids, Numbers = Float32Array) {
  return mergeGeometries(
    ids.map((id, at) =>
      new PlaneGeometry(2, 2, 2, 2)
        .translate((at % 4) * 2 - 3, 0, at === 4 ? -1 : 0)
        .setAttribute('_feature_id_0', new BufferAttribute(new Numbers(9).fill(id), 1)),
    ),
  )
}

/** The first four of those as one rectangle, with their ids in the green and blue of a texture. */
export function painted() {
  const ids = [7, 0, 65_535, 300]
  const texture = new DataTexture(Uint8Array.from(ids.flatMap((id) => [99, id & 255, id >> 8, 255])), 4, 1)
  texture.needsUpdate = true
  return { ids, indexBy: { texture, channels: [1, 2] }, geometry: new PlaneGeometry(8, 2) }
}

export const byAttribute = (ids, Numbers) => ({
  ids,
  indexBy: { attribute: '_feature_id_0' },
  geometry: walls(ids, Numbers),
})

export const SOURCES = {
  floats: () => byAttribute(SPARSE),
  bytes: () => byAttribute([7, 0, 255, 30, 9], Uint8Array),
  'interleaved shorts'() {
    const source = byAttribute([7, 0, 65_535, 30, 9])
    const padded = Uint16Array.from([...source.geometry.attributes._feature_id_0.array].flatMap((id) => [id, 0]))
    source.geometry.setAttribute(
      '_feature_id_0',
      new InterleavedBufferAttribute(new InterleavedBuffer(padded, 2), 1, 0),
    )
    return source
  },
  'whole numbers': () => byAttribute(SPARSE, Uint32Array),
  'a texture': painted,
}
