import { expect } from 'vitest'
import { listIndices } from '../core/store/listIndices.ts'
import { GltfFile } from './gltfFile.ts'
import { FLAT_VIEW, mount } from './stage.tsx'

// A glTF with property tables for each kind of feature, and what picks on it should give.

const ROOMS = [
  { title: 'Hall', name: 'r0', area: 12.5 },
  { title: 'Küche <b>', name: 'r1', area: 8 },
  { title: 'Loft', name: 'r2', area: 30 },
]
export const room = (row) => ({ label: ROOMS[row].title, data: ROOMS[row] })
export const storey = (row) => ({ label: ['Ground', 'First'][row], data: { Name: ['Ground', 'First'][row] } })
const XS = [-2, 0, 2]

function pixelRow(reds) {
  const canvas = Object.assign(document.createElement('canvas'), { width: reds.length, height: 1 })
  const pixels = Uint8ClampedArray.from(reds.flatMap((red) => [red, 0, 0, 255]))
  canvas.getContext('2d').putImageData(new ImageData(pixels, reds.length), 0, 0)
  return canvas.toDataURL()
}

/** One node in each row, with three things at `XS`. */
export function house(change = () => {}) {
  const file = new GltfFile()
  const bytes = (numbers) => file.accessor(numbers, 1, Uint8Array)
  const view = (numbers, Kind) => file.json.accessors[file.accessor(numbers, 1, Kind)].bufferView
  const strings = (texts) => {
    const encoded = texts.map((text) => [...new TextEncoder().encode(text)])
    const offsets = [0, ...encoded.map((_, at) => encoded.slice(0, at + 1).flat().length)]
    return { values: view(encoded.flat(), Uint8Array), stringOffsets: view(offsets, Uint32Array) }
  }
  const rooms = (set) => ({ featureCount: 3, propertyTable: 0, ...set })
  const storeys = { featureCount: 2, propertyTable: 1, attribute: 1, label: 'storeys' }
  const features = (...featureIds) => ({ EXT_mesh_features: { featureIds } })
  const perSquare = (ids) => bytes(ids.flatMap((id) => Array(6).fill(id)))
  const places = file.accessor(
    XS.flatMap((x) => [x, 0, 0]),
    3,
  )
  const square = file.mesh([file.squares('blue')])
  const instances = (attributes, ...featureIds) => ({
    mesh: square,
    extensions: {
      EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: places, ...attributes } },
      EXT_instance_features: { featureIds },
    },
  })
  const walls = file.squares('red', XS, {
    attributes: { _FEATURE_ID_0: perSquare([2, 1, 0]), _FEATURE_ID_1: perSquare([1, 1, 0]) },
    extensions: features(rooms({ attribute: 0, nullFeatureId: 1 }), storeys),
  })
  const painted = file.squares('green', XS, {
    attributes: {
      TEXCOORD_0: file.accessor(
        [0, 1, 2].flatMap((at) => Array.from({ length: 6 }, () => [(at + 0.5) / 3, 0.5]).flat()),
        2,
      ),
    },
    extensions: features(rooms({ texture: { index: 0 } })),
  })
  const nodes = Object.entries({
    walls: { mesh: file.mesh([walls]) },
    painted: { mesh: file.mesh([painted]) },
    points: { mesh: file.mesh([{ mode: 0, attributes: { POSITION: places }, extensions: features(rooms()) }]) },
    chairs: instances(
      { _FEATURE_ID_0: bytes([1, 1, 0]), _FEATURE_ID_1: bytes([0, 1, 1]) },
      rooms({ attribute: 0 }),
      storeys,
    ),
    desks: instances({ _FEATURE_ID_0: bytes([2, 0, 1]) }, rooms({ attribute: 0, nullFeatureId: 0 })),
    lamps: instances({}, rooms()),
  }).map(([name, node], at) => ({ name, translation: [0, 3 - at * 1.2, 0], ...node }))
  const text = { type: 'STRING' }
  const number = { type: 'SCALAR', componentType: 'FLOAT32' }
  const classes = {
    room: { properties: { name: text, title: { ...text, semantic: 'NAME' }, area: number, rent: number } },
    storey: { properties: { Name: text } },
  }
  const column = (name) => ROOMS.map((row) => row[name])
  const properties = {
    title: strings(column('title')),
    name: strings(column('name')),
    area: { values: view(column('area')) },
  }
  const propertyTables = [
    { class: 'room', count: 3, properties },
    { class: 'storey', count: 2, properties: { Name: strings(['Ground', 'First']) } },
  ]
  file.json.extensionsUsed.push(
    'EXT_structural_metadata',
    'EXT_mesh_features',
    'EXT_mesh_gpu_instancing',
    'EXT_instance_features',
  )
  change(file.json, nodes)
  return file.url(nodes, {
    extensions: { EXT_structural_metadata: { schema: { id: 'house', classes }, propertyTables } },
    images: [{ uri: pixelRow([1, 9, 2]) }],
    samplers: [{ magFilter: 9728, minFilter: 9728 }],
    textures: [{ source: 0, sampler: 0 }],
  })
}

export const ITEMS = {
  walls: [room(2), undefined, room(0)],
  // The table has no row 9.
  painted: [room(1), undefined, room(2)],
  points: [room(0), room(1), room(2)],
  chairs: [room(1), room(1), room(0)],
  desks: [room(2), undefined, room(1)],
  lamps: [room(0), room(1), room(2)],
}
export const NONE = [undefined, undefined, undefined]
export const spotOf = (stage, name, x) => stage.project(x, 3 - Object.keys(ITEMS).indexOf(name) * 1.2, 0)
export const hitsOn = (stage, name) => XS.map((x) => stage.picker.pickSync(...spotOf(stage, name, x), { radius: 2 }))
export const itemsOn = (stage, name) => hitsOn(stage, name).map((hit) => hit.item)
export const allItems = (stage) => Object.fromEntries(Object.keys(ITEMS).map((name) => [name, itemsOn(stage, name)]))
export const show = (children) => mount(children, { canvas: FLAT_VIEW })
export const hasTexture = (stage, id) => expect.poll(() => listIndices(stage.store, `${id}/painted`)).toEqual([1, 2, 9])
