import { MeshoptEncoder } from 'meshoptimizer/encoder'
import ktx2Url from './red-blue.ktx2?url'

export type Contents = Record<string, BlobPart>

export const filesOf = (contents: Contents) =>
  new Map(Object.entries(contents).map(([path, part]) => [path, new Blob([part])]))

export const TRIANGLE = new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0])

/** A triangle, used by a node and by its child. Its buffer is in `frame.bin`. */
export const gltf = (overrides = {}) =>
  JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [
      { name: 'Frame', mesh: 0, children: [1] },
      { name: 'Flap', mesh: 0, translation: [1.2, 0, 0] },
    ],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 0] }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: 'frame.bin', byteLength: 36 }],
    ...overrides,
  })

export async function meshoptFiles() {
  await MeshoptEncoder.ready
  const packed = MeshoptEncoder.encodeGltfBuffer(new Uint8Array(TRIANGLE.buffer), 3, 12, 'ATTRIBUTES')
  const compression = { buffer: 0, byteLength: packed.length, byteStride: 12, count: 3, mode: 'ATTRIBUTES' }
  const text = gltf({
    extensionsUsed: ['EXT_meshopt_compression'],
    extensionsRequired: ['EXT_meshopt_compression'],
    bufferViews: [{ buffer: 1, byteLength: 36, byteStride: 12, extensions: { EXT_meshopt_compression: compression } }],
    buffers: [{ uri: 'packed.bin', byteLength: packed.length }, { byteLength: 36 }],
  })
  return { 'packed.gltf': text, 'packed.bin': packed }
}

/** Two plates of the same name, and a lid. */
export const OBJ = `mtllib plates.mtl
v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0
o Plate\nusemtl red\nf 1/1 2/1 3/1
o Plate\nusemtl red\nf 1/1 3/1 4/1
o Lid\nusemtl red\nf 2/1 3/1 4/1
`

export const urdf = (mesh = 'package://crane/meshes/boom.stl') => `<robot name="crane">
  <link name="base"><visual><geometry><box size="0.4 0.4 0.2"/></geometry></visual></link>
  <link name="boom"><visual><geometry><mesh filename="${mesh}"/></geometry></visual></link>
  <joint name="luff" type="revolute">
    <parent link="base"/><child link="boom"/><axis xyz="0 1 0"/><limit lower="-1" upper="1"/>
  </joint>
</robot>`

export const STL = `solid boom
facet normal 0 -1 0\nouter loop\nvertex 0 0 0\nvertex 0.3 0 0\nvertex 0 0 1\nendloop\nendfacet
endsolid boom`

export function png() {
  const canvas = new OffscreenCanvas(2, 2)
  canvas.getContext('2d').fillRect(0, 0, 2, 2)
  return canvas.convertToBlob()
}

/** 16 pixels square, in Basis ETC1S: rgb(230, 40, 20) on the left, and rgb(20, 90, 220) on the right. */
export const ktx2 = await (await fetch(ktx2Url)).blob()

export const dataUrl = (bytes: ArrayBuffer) => `data:;base64,${btoa(String.fromCharCode(...new Uint8Array(bytes)))}`

/** An unlit square in the XY plane, with one texture. `options.ktx2` says which image is KTX2. */
export function textured(images, options: { ktx2?: number } = {}, overrides = {}) {
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 0],
    [1, 1],
    [0, 1],
  ]
  const data = new Float32Array([...corners.flatMap(([x, y]) => [x, y, 0]), ...corners.flat()])
  const isRequired = options.ktx2 === 0
  const extensions = options.ktx2 === undefined ? {} : { KHR_texture_basisu: { source: options.ktx2 } }
  return gltf({
    extensionsUsed: ['KHR_materials_unlit', ...Object.keys(extensions)],
    extensionsRequired: isRequired ? ['KHR_texture_basisu'] : [],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } }, extensions: { KHR_materials_unlit: {} } }],
    textures: [{ source: isRequired ? undefined : 0, extensions }],
    images,
    accessors: [
      { bufferView: 0, componentType: 5126, count: 6, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 0] },
      { bufferView: 0, byteOffset: 72, componentType: 5126, count: 6, type: 'VEC2' },
    ],
    bufferViews: [{ buffer: 0, byteLength: 120 }],
    buffers: [{ uri: dataUrl(data.buffer), byteLength: 120 }],
    ...overrides,
  })
}

/** A voxel with two frames, and a hidden one beside it. */
export function vox() {
  const ints = (...values) => new Int32Array(values)
  const dict = (entries = {}) =>
    new Blob([
      ints(Object.keys(entries).length),
      ...Object.entries(entries)
        .flat()
        .flatMap((text) => [ints(text.length), text]),
    ])
  const chunk = (id, ...parts) => new Blob([id, ints(new Blob(parts).size, 0), ...parts])
  const model = [chunk('SIZE', ints(1, 1, 1)), chunk('XYZI', ints(1), new Uint8Array([0, 0, 0, 1]))]
  const transform = (id, child, attributes?, frame?) =>
    chunk('nTRN', ints(id), dict(attributes), ints(child, -1, -1, 1), dict(frame))
  const body = new Blob([
    ...model,
    ...model,
    transform(0, 1),
    chunk('nGRP', ints(1), dict(), ints(2, 2, 4)),
    transform(2, 3),
    chunk('nSHP', ints(3), dict(), ints(2, 0), dict({ _f: '0' }), ints(1), dict({ _f: '1' })),
    transform(4, 5, { _hidden: '1' }, { _t: '3 0 0' }),
    chunk('nSHP', ints(5), dict(), ints(1, 0), dict()),
  ])
  return new Blob(['VOX ', ints(150), 'MAIN', ints(0, body.size), body])
}
