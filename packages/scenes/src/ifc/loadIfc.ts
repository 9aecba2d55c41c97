import type { Item } from 'react-three-pickable'
import { BufferAttribute, BufferGeometry, Color, Matrix4, SRGBColorSpace, Vector3 } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { IfcAPI, IFCELEMENT, IFCFEATUREELEMENT, type PlacedGeometry } from 'web-ifc'
import wasmUrl from 'web-ifc/web-ifc.wasm?url'
import { checkText } from './checkText.ts'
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
  /** What could not be read, in sentences for the user. */
  warnings: string[]
}

function readPiece(api: IfcAPI, model: number, placed: PlacedGeometry, matrix: Matrix4): BufferGeometry {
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
    .applyMatrix4(matrix)
}

/** The elements that the file gives a shape, but for openings. */
function shapedElements(api: IfcAPI, model: number): number[] {
  const idsOf = (type: number): number[] => [...api.GetLineIDsWithType(model, type, true)]
  const openings = new Set(idsOf(IFCFEATUREELEMENT))
  return idsOf(IFCELEMENT).filter((id) => !openings.has(id) && api.GetLine(model, id).Representation)
}

function readModel(api: IfcAPI, model: number, textWarnings: string[]): IfcModel {
  const piecesOf = new Map<number, { geometry: BufferGeometry; isGlass: boolean }[]>()
  // Site coordinates can be too large for a GPU's floats, so the model moves by whole kilometres.
  let shift: Vector3 | undefined
  const matrixOf = ({ flatTransformation }: PlacedGeometry): Matrix4 => {
    const matrix = new Matrix4().fromArray(flatTransformation)
    const position = new Vector3().setFromMatrixPosition(matrix)
    shift ??= position.clone().divideScalar(1000).round().multiplyScalar(1000)
    return matrix.setPosition(position.sub(shift))
  }
  // This leaves out rooms and openings, which are empty space.
  api.StreamAllMeshes(model, ({ expressID, geometries }) => {
    const pieces = Array.from({ length: geometries.size() }, (_, at) => geometries.get(at))
      .filter(({ flatTransformation }) => flatTransformation.every(Number.isFinite))
      .map((placed) => ({ geometry: readPiece(api, model, placed, matrixOf(placed)), isGlass: placed.color.w < 1 }))
      .filter(({ geometry }) => geometry.index!.count > 0 && geometry.attributes.position!.array.every(Number.isFinite))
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
  const undrawn = shapedElements(api, model).filter((id) => !piecesOf.has(id))
  const warnings = [...textWarnings, ...undrawn.map((id) => `The shape of #${id} could not be read.`)]
  return { opaque: merge(opaque), glass: merge(glass), elements, getItem: (index) => items[index], warnings }
}

/** Reads the text of an IFC file. If it cannot, the error says why in a sentence for the user. */
export async function loadIfc(text: string): Promise<IfcModel> {
  // One for each file: WebAssembly never gives memory back, and a bad file can leave it broken.
  const api = new IfcAPI()
  await api.Init(() => wasmUrl, true)
  const isClass = (name: string): boolean =>
    api.GetNameFromTypeCode(api.GetTypeCodeFromName(name)).toUpperCase() === name
  const warnings = checkText(text, isClass)
  let result: IfcModel | null
  try {
    const model = api.OpenModel(new TextEncoder().encode(text), { CIRCLE_SEGMENTS: 24 })
    result = model < 0 ? null : readModel(api, model, warnings)
  } catch (cause) {
    throw new Error('It is damaged: web-ifc could not read it.', { cause })
  }
  if (!result) throw new Error('Its header names a version of IFC that web-ifc does not read.')
  if (result.elements.length === 0) throw new Error(`It has nothing to draw. ${result.warnings[0] ?? ''}`.trim())
  return result
}
