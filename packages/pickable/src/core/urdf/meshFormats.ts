import { Mesh } from 'three'
import type { Object3D } from 'three'
import type { FileAccess } from './FileAccess.ts'
import { folderOf } from './resolvers.ts'

export interface LoadedMesh {
  object: Object3D
  /** Without them it takes the URDF's material. */
  hasMaterials: boolean
}

type Reader = (file: Blob, folder: string, access: FileAccess) => Promise<LoadedMesh>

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
  // ROS takes the coordinates as they are, where the loader would turn them to Y up.
  const text = (await file.text()).replace(/<up_axis>[^<]*/, '<up_axis>Y_UP')
  const collada = new ColladaLoader(manager).parse(text, folder)
  if (!collada) throw new Error('It is not a Collada file.')
  return { object: collada.scene, hasMaterials: /<instance_material\b/.test(text) }
}

const readObj: Reader = async (file, folder, access) => {
  const { OBJLoader } = await import('three/addons/loaders/OBJLoader.js')
  const text = await file.text()
  const loader = new OBJLoader(access.manager)
  const libraryName = /^[ \t]*mtllib[ \t]+(.+)/m.exec(text)?.[1]!.trim()
  const library = libraryName ? await access.readOptional(folder + libraryName) : null
  if (library) {
    const { MTLLoader } = await import('three/addons/loaders/MTLLoader.js')
    loader.setMaterials(new MTLLoader(access.manager).parse(await library.text(), folderOf(folder + libraryName)))
  }
  return { object: loader.parse(text), hasMaterials: library !== null }
}

const readGltf: Reader = async (file, folder, { manager }) => {
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js')
  const { scene, parser } = await new GLTFLoader(manager).parseAsync(await file.arrayBuffer(), folder)
  return { object: scene, hasMaterials: parser.json.materials?.length > 0 }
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

export async function loadMesh(path: string, access: FileAccess): Promise<LoadedMesh> {
  const mesh = await readerFor(path)(await access.read(path), folderOf(path), access)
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
