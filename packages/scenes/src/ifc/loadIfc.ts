import type { Item } from 'react-three-pickable'
import { BufferAttribute, BufferGeometry, Color, Matrix4, SRGBColorSpace } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { IfcAPI, type PlacedGeometry } from 'web-ifc'
import wasmUrl from 'web-ifc/web-ifc.wasm?url'
import { readElements, type IfcElement } from './readElements.ts'

export interface IfcModel {
  /**
   * In metres, with Y up and the file's colours. Its faces can be wound either way, so draw both sides.
   * The `feature` attribute is an index into `elements`.
   */
  opaque: BufferGeometry
  /** The same, for what the file makes see-through. A window is usually in both. */
  glass: BufferGeometry
  elements: IfcElement[]
  getItem: (index: number) => Item | undefined
}

/** web-ifc reads what it can of a damaged file and says nothing, so walls would just be missing. */
function checkText(text: string): void {
  if (text.startsWith('PK')) throw new Error('It is a zip archive. Unpack it, and open the .ifc file inside.')
  if (!/^\s*ISO-10303-21\s*;/.test(text)) throw new Error('It is not an IFC file: it does not start with ISO-10303-21.')
  if (!text.includes('END-ISO-10303-21')) throw new Error('It is cut short: it does not end with END-ISO-10303-21.')
  const [defined, used] = [new Set<string>(), new Set<string>()]
  // Strings and comments are matched only to be skipped.
  for (const [, id, equals] of text.matchAll(/'[^']*'|\/\*.*?\*\/|#(\d+)(\s*=)?/gs))
    if (id) (equals ? defined : used).add(id)
  for (const id of used) if (!defined.has(id)) throw new Error(`It is damaged: it refers to #${id}, which is missing.`)
}

function readPiece(api: IfcAPI, model: number, placed: PlacedGeometry): BufferGeometry {
  const shape = api.GetGeometry(model, placed.geometryExpressID)
  const vertices = api.GetVertexArray(shape.GetVertexData(), shape.GetVertexDataSize())
  const indices = api.GetIndexArray(shape.GetIndexData(), shape.GetIndexDataSize())
  shape.delete()
  const rgb = new Color().setRGB(placed.color.x, placed.color.y, placed.color.z, SRGBColorSpace).toArray()
  const triples = (valueOf: (start: number, axis: number) => number): BufferAttribute =>
    new BufferAttribute(
      new Float32Array(vertices.length / 2).map((_, at) => valueOf(6 * Math.floor(at / 3), at % 3)),
      3,
    )
  const position = triples((start, axis) => vertices[start + axis]!)
  const normal = triples((start, axis) => vertices[start + 3 + axis]!)
  const color = triples((_, axis) => rgb[axis]!)
  return new BufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    .setAttribute('position', position)
    .setAttribute('normal', normal)
    .setAttribute('color', color)
    .applyMatrix4(new Matrix4().fromArray(placed.flatTransformation))
}

function readModel(api: IfcAPI, model: number): IfcModel {
  const piecesOf = new Map<number, { geometry: BufferGeometry; isGlass: boolean }[]>()
  // This leaves out rooms and openings, which are empty space.
  api.StreamAllMeshes(model, ({ expressID, geometries }) => {
    const pieces = Array.from({ length: geometries.size() }, (_, at) => geometries.get(at))
      .map((placed) => ({ geometry: readPiece(api, model, placed), isGlass: placed.color.w < 1 }))
      .filter(({ geometry }) => geometry.index!.count > 0)
    if (pieces.length > 0) piecesOf.set(expressID, pieces)
  })
  const elements = readElements(api, model, [...piecesOf.keys()])
  const [opaque, glass]: [BufferGeometry[], BufferGeometry[]] = [[], []]
  for (const [index, { expressId }] of elements.entries()) {
    for (const { geometry, isGlass } of piecesOf.get(expressId)!) {
      const feature = new Float32Array(geometry.getAttribute('position').count).fill(index)
      const list = isGlass ? glass : opaque
      list.push(geometry.setAttribute('feature', new BufferAttribute(feature, 1)))
    }
  }
  const merge = (list: BufferGeometry[]): BufferGeometry => (list[0] ? mergeGeometries(list) : new BufferGeometry())
  const items = elements.map(({ name, storey, kind, data }) => ({ label: name, group: [storey, kind], data }))
  return { opaque: merge(opaque), glass: merge(glass), elements, getItem: (index) => items[index] }
}

/** Reads the text of an IFC file. If it cannot, the error says why in a sentence for the user. */
export async function loadIfc(text: string): Promise<IfcModel> {
  checkText(text)
  // One for each file: WebAssembly never gives memory back, and a bad file can leave it broken.
  const api = new IfcAPI()
  await api.Init(() => wasmUrl, true)
  let result: IfcModel | null
  try {
    // Site coordinates can be too large for a GPU's floats.
    const model = api.OpenModel(new TextEncoder().encode(text), { COORDINATE_TO_ORIGIN: true, CIRCLE_SEGMENTS: 24 })
    result = model < 0 ? null : readModel(api, model)
  } catch (cause) {
    throw new Error('It is damaged: web-ifc could not read it.', { cause })
  }
  if (!result) throw new Error('Its header names no version of IFC that web-ifc reads, such as IFC2X3 or IFC4.')
  if (result.elements.length === 0) throw new Error('It has nothing to draw.')
  return result
}
