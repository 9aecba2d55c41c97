import { Group, Mesh, MeshStandardMaterial, SRGBColorSpace, TextureLoader } from 'three'
import type { Object3D } from 'three'
import { clone } from 'three/addons/utils/SkeletonUtils.js'
import { addTo } from './addTo.ts'
import { FileAccess } from './FileAccess.ts'
import { loadMesh } from './meshFormats.ts'
import type { ExtendGltfLoader, LoadedMesh } from './meshFormats.ts'
import { revealInvisible, revealMaterial, usableOpacity } from './opacity.ts'
import type { ReadPixels } from './opacity.ts'
import { geometryOf } from './primitives.ts'
import type { UrdfResolver } from './resolvers.ts'
import { dropEmptyTextures, resourcesOf } from './resources.ts'
import type { Resource } from './resources.ts'
import type { UrdfCollision, UrdfMaterial, UrdfRobot, UrdfVisual } from './robot.ts'
import { shapesOf } from './shapes.ts'
import type { UrdfShapes } from './shapes.ts'
import { turnedToZUp } from './upAxis.ts'
import type { UrdfMeshUpAxis } from './upAxis.ts'

/** Counts the distinct meshes and textures that the URDF names. A missing one counts as loaded. */
export interface UrdfProgress {
  loaded: number
  total: number
}

/** A mesh or texture that could not be loaded, and why. */
export interface UrdfMissingFile {
  path: string
  reason: string
}

export interface RobotVisualsOptions {
  resolve: UrdfResolver
  shapes: UrdfShapes
  meshUpAxis: UrdfMeshUpAxis
  extendGltfLoader: ExtendGltfLoader
  readPixels: ReadPixels
  onChange: () => void
  onProgress: (progress: UrdfProgress) => void
  onMissing: (file: UrdfMissingFile) => void
}

/** One use of a mesh file. */
interface MeshUse {
  frame: Object3D
  material: MeshStandardMaterial
  isCollision: boolean
}

const UNPAINTED = [0.8, 0.8, 0.8, 1] as const
const COLLISION_COLOR = '#f2a71b'

/**
 * The meshes of one copy of a robot. It adds them to the links' groups as files arrive, and disposes of all that it
 * made.
 */
export class RobotVisuals {
  private readonly options: RobotVisualsOptions
  private readonly links: ReadonlyMap<string, Object3D>
  private readonly abort = new AbortController()
  private readonly frames: Object3D[] = []
  private readonly resources = new Set<Resource>()
  private readonly missing = new Set<string>()
  private readonly framesByMesh = new Map<string, MeshUse[]>()
  private readonly materialsByTexture = new Map<string, MeshStandardMaterial[]>()
  private loaded = 0

  constructor(robot: UrdfRobot, links: ReadonlyMap<string, Object3D>, options: RobotVisualsOptions) {
    this.options = options
    this.links = links
    for (const link of robot.links)
      for (const shape of shapesOf(link, options.shapes)) links.get(link.name)!.add(this.build(shape))
    this.report()
    for (const path of this.framesByMesh.keys()) void this.load(path, (access) => this.showMesh(path, access))
    for (const path of this.materialsByTexture.keys()) void this.load(path, (access) => this.showTexture(path, access))
  }

  dispose(): void {
    this.abort.abort()
    for (const frame of this.frames) frame.removeFromParent()
    for (const resource of this.resources) resource.dispose()
    this.options.onChange()
  }

  private own(...resources: Resource[]): void {
    for (const resource of resources) {
      if (this.abort.signal.aborted) resource.dispose()
      else this.resources.add(resource)
    }
  }

  private build(shape: UrdfVisual | UrdfCollision): Object3D {
    const { origin, geometry } = shape
    const isCollision = !('material' in shape)
    const material = isCollision ? this.collisionMaterial() : this.materialFor(shape.material)
    const frame = geometry.type === 'mesh' ? new Group() : new Mesh(geometryOf(geometry), material)
    frame.position.set(...origin.xyz)
    frame.rotation.set(...origin.rpy, 'ZYX')
    frame.castShadow = frame.receiveShadow = material.depthWrite
    if (geometry.type === 'mesh') {
      frame.scale.set(...geometry.scale)
      addTo(this.framesByMesh, geometry.filename, { frame, material, isCollision })
    }
    this.own(material, ...resourcesOf(frame))
    this.frames.push(frame)
    return frame
  }

  private materialFor({ rgba, texture }: UrdfMaterial): MeshStandardMaterial {
    const [red, green, blue, alpha] = rgba ?? (texture ? [1, 1, 1, 1] : UNPAINTED)
    const opacity = usableOpacity(alpha)
    const material = new MeshStandardMaterial({ roughness: 0.55, opacity, transparent: opacity < 1 })
    material.color.setRGB(red, green, blue, SRGBColorSpace)
    if (texture) addTo(this.materialsByTexture, texture, material)
    return material
  }

  /** Over visuals it is a see-through shell, pulled forward because the two often share a surface. */
  private collisionMaterial(): MeshStandardMaterial {
    const material = new MeshStandardMaterial({ color: COLLISION_COLOR, roughness: 0.55 })
    if (this.options.shapes === 'both') {
      material.setValues({ transparent: true, opacity: 0.4, depthWrite: false })
      material.setValues({ polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -1 })
    }
    return material
  }

  private async showMesh(path: string, access: FileAccess): Promise<void> {
    const mesh = await loadMesh(path, access, this.options.extendGltfLoader).finally(() => access.finish())
    dropEmptyTextures(mesh.object)
    revealInvisible(mesh.object, this.options.readPixels)
    this.own(...resourcesOf(mesh.object))
    for (const use of this.framesByMesh.get(path)!) use.frame.add(this.copyOf(mesh, use))
  }

  private copyOf({ object, hasMaterials, up }: LoadedMesh, { frame, material, isCollision }: MeshUse): Object3D {
    const copy = clone(object)
    copy.traverse((part) => {
      part.castShadow = part.receiveShadow = frame.castShadow
      // A link's name must find the link.
      if (this.links.has(part.name)) part.name += ' mesh'
      if (!(part as Mesh).isMesh || (hasMaterials && !isCollision)) return
      // Older versions of three draw a mesh with no normals black.
      material.flatShading ||= !(part as Mesh).geometry.hasAttribute('normal')
      Object.assign(part, { material })
    })
    this.own(...resourcesOf(copy))
    return this.options.meshUpAxis === 'file' ? turnedToZUp(copy, up) : copy
  }

  private async showTexture(path: string, access: FileAccess): Promise<void> {
    const map = new TextureLoader(access.manager).load(path)
    await access.finish()
    if (map.version === 0) return
    map.colorSpace = SRGBColorSpace
    this.own(map)
    for (const material of this.materialsByTexture.get(path)!) {
      Object.assign(material, { map, needsUpdate: true })
      revealMaterial(material, this.options.readPixels)
    }
  }

  private async load(path: string, show: (access: FileAccess) => Promise<void>): Promise<void> {
    const { signal } = this.abort
    const onMissing = (missingPath: string, cause: unknown): void => {
      if (signal.aborted || this.missing.has(missingPath)) return
      this.missing.add(missingPath)
      this.options.onMissing({ path: missingPath, reason: cause instanceof Error ? cause.message : String(cause) })
    }
    await show(new FileAccess({ resolve: this.options.resolve, signal, onMissing })).catch((cause: unknown) =>
      onMissing(path, cause),
    )
    this.loaded++
    if (!signal.aborted) this.report()
  }

  private report(): void {
    this.options.onChange()
    this.options.onProgress({ loaded: this.loaded, total: this.framesByMesh.size + this.materialsByTexture.size })
  }
}
