import { useGLTF } from '@react-three/drei'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'

const COLORS = { red: [1, 0, 0], green: [0, 1, 0], blue: [0, 0, 1], yellow: [1, 1, 0] }
const TYPES = { 1: 'SCALAR', 2: 'VEC2', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4' }

/** Writes a glTF by hand, as an exporter would. `json` is open for whatever else a test needs. */
export class GltfFile {
  json = {
    asset: { version: '2.0' },
    extensionsUsed: ['KHR_materials_unlit'],
    materials: Object.values(COLORS).map((color) => ({
      pbrMetallicRoughness: { baseColorFactor: [...color, 1] },
      extensions: { KHR_materials_unlit: {} },
    })),
    buffers: [],
    bufferViews: [],
    accessors: [],
    meshes: [],
  }

  accessor(numbers, size, Kind = Float32Array) {
    const { buffers, bufferViews, accessors } = this.json
    const bytes = new Uint8Array(Kind.from(numbers).buffer)
    const byteLength = bytes.length
    const uri = `data:application/octet-stream;base64,${btoa(String.fromCharCode(...bytes))}`
    const extreme = (of) =>
      Array.from({ length: size }, (_, axis) => of(...numbers.filter((_, at) => at % size === axis)))
    bufferViews.push({ buffer: buffers.push({ uri, byteLength }) - 1, byteLength })
    accessors.push({
      bufferView: bufferViews.length - 1,
      componentType: Kind === Float32Array ? 5126 : 5121,
      type: TYPES[size],
      count: numbers.length / size,
      min: extreme(Math.min),
      max: extreme(Math.max),
    })
    return accessors.length - 1
  }

  /** A primitive of unit squares, six vertices each, centred on these places along x. */
  squares(color, xs = [0], { attributes, ...rest } = {}) {
    const corners = [0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1]
    const positions = xs.flatMap((x) => corners.flatMap((value, at) => (at % 2 ? [value - 0.5, 0] : x + value - 0.5)))
    const uvs = xs.flatMap(() => corners)
    return {
      attributes: { POSITION: this.accessor(positions, 3), TEXCOORD_0: this.accessor(uvs, 2), ...attributes },
      material: Object.keys(COLORS).indexOf(color),
      ...rest,
    }
  }

  mesh(primitives, rest = {}) {
    return this.json.meshes.push({ primitives, ...rest }) - 1
  }

  /** Every node that is no other's child is in the scene. */
  url(nodes, rest = {}) {
    const children = new Set(nodes.flatMap((node) => node.children ?? []))
    const scenes = [{ nodes: [...nodes.keys()].filter((index) => !children.has(index)) }]
    return URL.createObjectURL(new Blob([JSON.stringify({ ...this.json, nodes, scenes, scene: 0, ...rest })]))
  }
}

function dreiLoader() {
  let found
  // drei does not export its loader, which is an older fork of three's.
  useGLTF.preload(new GltfFile().url([]), false, false, (loader) => (found = loader))
  return found
}

export const LOADERS = [
  { name: 'three', load: (url) => new GLTFLoader().loadAsync(url) },
  { name: 'drei', load: (url) => dreiLoader().loadAsync(url) },
]
