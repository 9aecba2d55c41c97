import type { MeshStandardMaterial, Object3D } from 'three'
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js'
import { checkGltf } from './checkGltf.ts'
import { Decoders } from './Decoders.ts'
import { isDrawable } from './drawables.ts'
import { withoutNulls, type GltfJson } from './GltfJson.ts'
import { brokenImages, gltfFaults, PICKING_EXTENSIONS } from './inspectGltf.ts'
import { mendTransforms } from './mendTransforms.ts'
import { partOf } from './partOf.ts'
import type { SideFiles } from './SideFiles.ts'
import type { ModelPart, ReadModel } from './Thing.ts'

async function assertWhole(file: Blob): Promise<void> {
  if (file.size < 12) throw new Error('It is not a glTF file: it is empty, or nearly.')
  if ((await file.slice(0, 4).text()) !== 'glTF') return
  const length = new DataView(await file.slice(8, 12).arrayBuffer()).getUint32(0, true)
  if (length > file.size) throw new Error(`It is cut short: it has ${file.size} of its ${length} bytes.`)
}

/** A part's key is its node's index, which the file fixes and no loader can change. */
function partsOf({ scene, parser }: GLTF): Map<string, ModelPart> {
  const drawing = new Set<Object3D>()
  scene.traverse((object) => {
    if (!isDrawable(object)) return
    for (let node: Object3D | null = object; node && !drawing.has(node); node = node.parent) drawing.add(node)
  })
  const parts = new Map<string, ModelPart>()
  const hidden = new Set<Object3D | null>()
  scene.traverse((object) => {
    const index = parser.associations.get(object)?.nodes
    if (index === undefined || !drawing.has(object)) return
    const node = parser.json.nodes[index]
    const label = String(node.name || parser.json.meshes?.[node.mesh]?.name || `Node ${index}`)
    if (hidden.has(object.parent) || node.extensions?.KHR_node_visibility?.visible === false) hidden.add(object)
    parts.set(String(index), { ...partOf(object, label), isHiddenInFile: hidden.has(object) })
  })
  return parts
}

/** glTF's default material is a white metal, which is lost on the light background. */
function greyUnpainted({ scene, parser }: GLTF): void {
  scene.traverse((object) => {
    if (!isDrawable(object) || !object.isMesh) return
    const material = object.material as MeshStandardMaterial
    if (material.vertexColors || parser.associations.get(material)?.materials !== undefined) return
    material.setValues({ color: '#b4b9c2', metalness: 0, roughness: 0.6 })
  })
}

function dropPickingExtensions({ nodes = [], meshes = [] }: GltfJson): void {
  for (const { extensions } of [...nodes, ...meshes.flatMap(({ primitives = [] }) => primitives)]) {
    for (const name of PICKING_EXTENSIONS) delete extensions?.[name]
  }
}

export async function readGltf(file: Blob, sideFiles: SideFiles): Promise<ReadModel> {
  await assertWhole(file)
  const decoders = new Decoders()
  const loader = new GLTFLoader(sideFiles.manager)
  decoders.addTo(loader)
  let sceneCount = 1
  let mended: string[] = []
  loader.register(({ json }) => ({
    name: 'editor_checks',
    async beforeRoot() {
      checkGltf(json, sideFiles)
      mended = mendTransforms(json)
      dropPickingExtensions(withoutNulls(json))
      sceneCount = json.scenes.length
      // The loader forgets the node indices of one scene when it reads the next.
      Object.assign(json, { scenes: [json.scenes[json.scene ?? 0]], scene: 0 })
    },
  }))
  try {
    const gltf = await loader.parseAsync(await file.arrayBuffer(), '')
    greyUnpainted(gltf)
    const [faults, unreadable] = await Promise.all([gltfFaults(gltf.parser), brokenImages(gltf.parser)])
    return {
      root: gltf.scene,
      gltf,
      parts: partsOf(gltf),
      clips: gltf.animations,
      faults: [...mended, ...faults],
      unreadable,
      sceneCount,
    }
  } catch (cause) {
    if (cause instanceof SyntaxError) throw new Error('It is not a glTF file, or its JSON is damaged.', { cause })
    // The Draco worker rejects with a plain message object.
    if (!(cause instanceof Error)) throw new Error('Its compressed geometry is damaged.', { cause })
    if (cause instanceof TypeError || cause instanceof RangeError) {
      throw new Error('It is damaged: it refers to data that it does not hold.', { cause })
    }
    throw cause
  } finally {
    decoders.dispose()
  }
}
