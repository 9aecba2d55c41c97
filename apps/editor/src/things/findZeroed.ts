import type { GltfAccessor, GltfJson } from './GltfJson.ts'

type Span = [start: number, end: number]

/** A disk or a download loses data in blocks of this size or more. */
const BLOCK = 4096
/** Fewer zero elements in a row may be a point at the origin, or a triangle with no area. */
const MIN_ELEMENTS = 4
/** An image may be padded with a few zeros. */
const MIN_IMAGE_BYTES = 256
const COMPONENT_BYTES: Record<number, number> = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 }
const COMPONENTS: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 }

/** The zeros at the end, and each run of a block or more. */
function zeroRuns(bytes: Uint8Array): Span[] {
  const runs: Span[] = []
  for (let at = bytes.length - 1; at >= 0; at -= BLOCK) {
    if (bytes[at] !== 0) continue
    let [start, end] = [at, at + 1]
    while (bytes[start - 1] === 0) start--
    while (bytes[end] === 0) end++
    if (end === bytes.length || end - start >= BLOCK) runs.push([start, end])
    at = start
  }
  return runs
}

const declaresValues = ({ min = [], max = [], sparse }: GltfAccessor): boolean =>
  !sparse && [...min, ...max].some((value) => value !== 0)

/** What the accessors hold that cannot be zeros for long, by their index. Colours and morph targets can. */
function neverZero({ meshes = [], skins = [], animations = [], accessors = [] }: GltfJson): Map<unknown, string> {
  const kinds = new Map<unknown, string>()
  for (const { indices, attributes = {} } of meshes.flatMap(({ primitives = [] }) => primitives)) {
    kinds.set(indices, 'faces').set(attributes.NORMAL, 'normals').set(attributes.WEIGHTS_0, 'skin weights')
    const positions = accessors[attributes.POSITION!]
    if (positions && declaresValues(positions)) kinds.set(attributes.POSITION, 'vertices')
  }
  for (const { inverseBindMatrices } of skins) kinds.set(inverseBindMatrices, 'bones')
  for (const { input } of animations.flatMap(({ samplers = [] }) => samplers)) kinds.set(input, 'animations')
  return kinds
}

/**
 * Names what zeros have replaced, as in a download that never finished. Such a file has its full length, and loads
 * with no error. `buffers` has a gap for each that is not stored as it is.
 */
export function findZeroed(json: GltfJson, buffers: readonly (ArrayBuffer | undefined)[]): string[] {
  const { accessors = [], bufferViews = [], images = [] } = json
  const runs = buffers.map((buffer) => (buffer ? zeroRuns(new Uint8Array(buffer)) : []))
  const zerosIn = (buffer: number, [start, end]: Span): number =>
    (runs[buffer] ?? []).reduce((most, [from, to]) => Math.max(most, Math.min(end, to) - Math.max(start, from)), 0)

  const zeroed = new Set<string>()
  const kinds = neverZero(json)
  accessors.forEach((accessor, index) => {
    const view = bufferViews[accessor.bufferView!]
    if (!view || accessor.sparse) return
    const size = COMPONENT_BYTES[accessor.componentType]! * COMPONENTS[accessor.type]!
    const stride = view.byteStride ?? size
    const start = (view.byteOffset ?? 0) + (accessor.byteOffset ?? 0)
    const length = stride * (accessor.count - 1) + size
    const zeros = zerosIn(view.buffer, [start, start + length])
    const kind = kinds.get(index)
    if (zeros === length && declaresValues(accessor)) zeroed.add(kind ?? 'data')
    // One index, or one keyframe's time, may well be 0.
    else if (kind && accessor.count > 1 && zeros >= Math.min(length, MIN_ELEMENTS * stride)) zeroed.add(kind)
  })
  for (const { bufferView, mimeType } of images) {
    const view = bufferViews[bufferView!]
    if (!view || (mimeType !== 'image/png' && mimeType !== 'image/jpeg')) continue
    const end = (view.byteOffset ?? 0) + view.byteLength
    if (zerosIn(view.buffer, [end - MIN_IMAGE_BYTES, end]) === MIN_IMAGE_BYTES) zeroed.add('images')
  }
  return [...zeroed]
}
