import type { Material, Object3D, Plane, ShaderMaterial } from 'three'
import type { ListedObject } from '../backend/RenderList.ts'
import type { ViewResources } from './ViewResources.ts'

/** Planes in world space, which cut away what is on their negative side. */
export interface Clipping {
  /** Each of these cuts by itself. */
  planes: Plane[]
  /** These cut only where they all do, as under three's `clipIntersection`. */
  together: Plane[]
}

/** A renderer, a material or a ClippingGroup. */
interface Source {
  clippingPlanes?: Plane[] | null
  clipIntersection?: boolean
  localClippingEnabled?: boolean
  isClippingGroup?: boolean
  enabled?: boolean
}

/** What cuts the part of an object that has one material, with the `cut` of the Sections that it is listed under. */
export function clippingOf(
  { view: { renderer } }: ViewResources,
  object: Object3D,
  material: Material,
  cut?: ListedObject['cut'],
): Clipping {
  const sources: Source[] = []
  const { isShaderMaterial, clipping } = material as ShaderMaterial
  if ('isWebGPURenderer' in renderer) {
    for (let node = object.parent; node; node = node.parent)
      if ((node as Source).isClippingGroup && (node as Source).enabled) sources.push(node as Source)
  } else if (!isShaderMaterial || clipping) {
    sources.push(renderer as Source)
    if ((renderer as Source).localClippingEnabled) sources.push(material)
  }
  return {
    planes: sources
      .flatMap((source) => (source.clipIntersection ? [] : (source.clippingPlanes ?? [])))
      .concat(cut?.planes ?? []),
    together: sources.flatMap((source) => (source.clipIntersection ? (source.clippingPlanes ?? []) : [])),
  }
}
