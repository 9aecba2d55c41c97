// The triangle (-1, -1, 0), (1, -1, 0), (0.5, 1, 1.5), as draco3d 1.5.9 and meshoptimizer 1.1.1 encode it.
const DRACO = 'RFJBQ08CAgEBAAAAAwEAAQAAAQf/AREB/wAAAQAJAwAAAAAAgD8AAIC/AAAAAAAAAD8AAIA/AADAPwAAgL8AAIC/AAAAAA=='
const MESHOPT = 'oAAAAQwAAAD/ATAAAAD/AAAAAQwAAAD/AAABDAAAAH8BDAAAAH4AAAAAAAAAAAAAAAAAAAAAAAAAAAAAgL8AAIC/AAAAAA=='

const POSITIONS = { componentType: 5126, count: 3, type: 'VEC3', min: [-1, -1, 0], max: [1, 1, 1.5] }
const bufferOf = (base64) => ({
  uri: `data:application/octet-stream;base64,${base64}`,
  byteLength: atob(base64).length,
})
const viewOf = (base64) => ({ buffer: 0, byteLength: atob(base64).length })

function gltfOf(extension, primitive, rest) {
  return JSON.stringify({
    asset: { version: '2.0' },
    extensionsUsed: [extension],
    extensionsRequired: [extension],
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, ...primitive }] }],
    ...rest,
  })
}

export const DRACO_TRIANGLE = gltfOf(
  'KHR_draco_mesh_compression',
  { extensions: { KHR_draco_mesh_compression: { bufferView: 0, attributes: { POSITION: 0 } } } },
  { accessors: [POSITIONS], bufferViews: [viewOf(DRACO)], buffers: [bufferOf(DRACO)] },
)

const packed = { ...viewOf(MESHOPT), byteStride: 12, count: 3, mode: 'ATTRIBUTES' }

export const MESHOPT_TRIANGLE = gltfOf(
  'EXT_meshopt_compression',
  {},
  {
    accessors: [{ ...POSITIONS, bufferView: 0 }],
    bufferViews: [{ buffer: 1, byteLength: 36, byteStride: 12, extensions: { EXT_meshopt_compression: packed } }],
    buffers: [bufferOf(MESHOPT), { byteLength: 36 }],
  },
)
