import { Mesh } from 'three'
import type { Material, Object3D } from 'three'
import type { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import type { MTLLoader } from 'three/addons/loaders/MTLLoader.js'
import { parseObj } from '../index.ts'
import { withoutConcaveFaces } from './colladaFaces.ts'
import type { FileAccess } from './FileAccess.ts'
import { folderOf } from './resolvers.ts'
import type { UpAxis } from './upAxis.ts'

export interface LoadedMesh {
  object: Object3D
  /** Without them it takes the URDF's material. */
  hasMaterials: boolean
  /** The axis that the file says is up. STL and OBJ do not say. */
  up?: UpAxis
}

/** Sets up the loader of one glTF mesh, for example by giving it decoders. */
export type ExtendGltfLoader = (loader: GLTFLoader) => void | Promise<void>

type Reader = (file: Blob, folder: string, access: FileAccess, extend?: ExtendGltfLoader) => Promise<LoadedMesh>

async function readStl(file: Blob): Promise<LoadedMesh> {
  const { STLLoader } = await import('three/addons/loaders/STLLoader.js')
  const bytes = await file.arrayBuffer()
  // The loader would allocate for whatever count a damaged header gives.
  const isText = /solid/.test(await file.slice(0, 10).text())
  if (!isText && (file.size < 84 || file.size < 84 + 50 * new DataView(bytes).getUint32(80, true))) {
    throw new Error('It is not an STL file, or it is cut short.')
  }
  const geometry = new STLLoader().parse(bytes)
  // Many exporters leave the normals at zero.
  geometry.computeVertexNormals()
  return { object: new Mesh(geometry), hasMaterials: false }
}

const readCollada: Reader = async (file, folder, { manager }) => {
  const { ColladaLoader } = await import('three/addons/loaders/ColladaLoader.js')
  const text = withoutConcaveFaces(await file.text())
  // A file that names no axis is Y up, by the format's rules.
  const up = (/<up_axis>\s*([XZ])_UP/i.exec(text)?.[1] ?? 'y').toLowerCase() as UpAxis
  // ROS takes the coordinates as they are, where the loader would turn them to Y up.
  const collada = new ColladaLoader(manager).parse(text.replace(/<up_axis>[^<]*/, '<up_axis>Y_UP'), folder)
  if (!collada) throw new Error('It is not a Collada file.')
  return { object: collada.scene, hasMaterials: /<instance_material\b/.test(text), up }
}

async function readMtl(path: string, access: FileAccess): Promise<MTLLoader.MaterialCreator | null> {
  const file = await access.readOptional(path)
  if (!file) return null
  const addon = await import('three/addons/loaders/MTLLoader.js')
  return new addon.MTLLoader(access.manager).parse(await file.text(), folderOf(path))
}

const readObj: Reader = async (file, folder, access) => {
  const { OBJLoader } = await import('three/addons/loaders/OBJLoader.js')
  const text = await file.text()
  const loader = new OBJLoader(access.manager)
  const paths = new Set(Array.from(text.matchAll(/^[ \t]*mtllib[ \t]+(.+)/gm), ([, name]) => folder + name!.trim()))
  const read = await Promise.all(Array.from(paths, (path) => readMtl(path, access)))
  const libraries = read.filter((library) => library !== null)
  // The loader takes one library, and asks it only for a material by name.
  const create = (name: string): Material =>
    (libraries.find(({ materialsInfo }) => name in materialsInfo) ?? libraries[0]!).create(name)
  if (libraries.length > 0) loader.setMaterials({ create } as MTLLoader.MaterialCreator)
  return { object: parseObj(text, loader), hasMaterials: libraries.length > 0 }
}

/** The loader's own words for a missing decoder name neither the prop nor, always, the compression. */
function gltfErrorOf(cause: unknown): Error {
  // Draco's worker rejects with a plain object.
  if (!(cause instanceof Error)) return new Error('Its compressed geometry could not be decoded.', { cause })
  const [, kind] = /GLTFLoader: (?:No |set)(DRACO|Meshopt|KTX2)/.exec(cause.message) ?? []
  if (!kind) return cause
  const setter = kind === 'Meshopt' ? 'setMeshoptDecoder' : `set${kind}Loader`
  return new Error(`It is compressed, and needs a decoder: call loader.${setter} in extendGltfLoader.`, { cause })
}

const readGltf: Reader = async (file, folder, { manager }, extend) => {
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js')
  const loader = new GLTFLoader(manager)
  await extend?.(loader)
  const { scene, parser } = await loader.parseAsync(await file.arrayBuffer(), folder).catch((cause: unknown) => {
    throw gltfErrorOf(cause)
  })
  scene.traverse((object) => {
    // The loader only notes this extension.
    if (object.userData.gltfExtensions?.KHR_node_visibility?.visible === false) object.visible = false
  })
  return { object: scene, hasMaterials: parser.json.materials?.length > 0, up: 'y' }
}

function readerFor(path: string): Reader {
  switch (/\.(\w+)(\?.*)?$/.exec(path)?.[1]!.toLowerCase()) {
    case 'stl':
      return readStl
    case 'dae':
      return readCollada
    case 'obj':
      return readObj
    case 'gltf':
    case 'glb':
      return readGltf
    default:
      throw new Error('Its format is not supported. Use STL, Collada, OBJ or glTF.')
  }
}

export async function loadMesh(path: string, access: FileAccess, extend?: ExtendGltfLoader): Promise<LoadedMesh> {
  const mesh = await readerFor(path)(await access.read(path), folderOf(path), access, extend)
  const props: Object3D[] = []
  let vertices = 0
  mesh.object.traverse((object) => {
    if ('isLight' in object || 'isCamera' in object) props.push(object)
    vertices += (object as Mesh).geometry?.attributes.position?.count ?? 0
  })
  if (vertices === 0) throw new Error('It holds no geometry.')
  // Exporters save the lamps and cameras of the modelling scene too.
  for (const object of props) object.removeFromParent()
  return mesh
}
