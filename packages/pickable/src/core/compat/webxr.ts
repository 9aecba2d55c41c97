import type { Intersection, Material, Object3D, Raycaster } from 'three'

// Not among the adapters of `packages.ts`, so that only an app with `<XRPicking>` ships it.

/** What a pointer of @pmndrs/pointer-events finds things with. `executeIntersection` is called for each object that listens. */
export interface Intersector {
  /** Only a ray's has one. The others are spheres, round a hand or a fingertip. */
  raycaster?: Raycaster
  isReady(): boolean
  executeIntersection(object: Object3D, order: number | undefined): void
  finalizeIntersection(scene: Object3D): Intersection
}

interface PackagePointer {
  state?: { inputSource?: XRInputSource }
  intersector: Intersector
}

/** The intersectors of @react-three/xr's pointers for these input sources. It lists its pointers on `globalThis`. */
export function intersectorsOf(sources: readonly XRInputSource[]): Intersector[] {
  const { pointerEventspointerMap: all } = globalThis as { pointerEventspointerMap?: Map<number, PackagePointer> }
  return [...(all?.values() ?? [])]
    .filter(({ state }) => sources.includes(state?.inputSource as XRInputSource))
    .map(({ intersector }) => intersector)
}

/** Whether it is a group that follows a controller or a hand: one of three's, or an `<XRSpace>` of @react-three/xr. */
export function followsInput(object: Object3D, sources: readonly XRInputSource[]): boolean {
  if ('hasLinearVelocity' in object || ('joints' in object && 'inputState' in object)) return true
  const { xrSpace } = object as { xrSpace?: XRSpace }
  return (
    !!xrSpace && sources.some(({ targetRaySpace, gripSpace }) => xrSpace === targetRaySpace || xrSpace === gripSpace)
  )
}

/** The spot that @react-three/xr draws where its pointer lands. It is a child of the scene, and known only by its shader. */
export function isCursor(object: Object3D): boolean {
  const { material } = object as { material?: Material }
  if (!material?.transparent || material.depthWrite || object.matrixAutoUpdate) return false
  return String(material.onBeforeCompile).includes('vLocalPosition = position.xy')
}
