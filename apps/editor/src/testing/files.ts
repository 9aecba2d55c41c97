import { MeshoptEncoder } from 'meshoptimizer/encoder'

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
