import { Vector2 } from 'three'
import type { Camera, Material, MeshBasicMaterial, Object3D, Scene, Texture } from 'three'
import { materialsOf } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'

/** A scene that shows on a mesh. */
export interface Portal {
  scene: Scene
  camera: Camera
  /** What the mesh's `uv` looks it up in. Missing when it is laid over the screen, as in a MeshPortalMaterial. */
  texture?: Texture
}

interface FiberState {
  scene: Scene
  camera: Camera
  size: unknown
  internal: { interaction: Object3D[] }
  previousRoot?: FiberStore
  events: { compute?(event: object, state: object, previous: object): unknown }
}

interface FiberStore {
  getState(): FiberState
}

const storeOf = (object: Object3D): FiberStore | undefined => (object as { __r3f?: { root: FiberStore } }).__r3f?.root

/**
 * Nothing leads from the texture to its scene. But to pass an event on, a portal casts a ray at its own mesh, so it is
 * given a raycaster that only notes what it is asked.
 */
function meshBehind({ events, size, camera }: FiberState): { mesh?: Object3D; followsScreen: boolean } {
  const asked: ReturnType<typeof meshBehind> = { followsScreen: false }
  const raycaster = {
    camera,
    setFromCamera: () => {
      asked.followsScreen = true
    },
    intersectObject(mesh: Object3D): never[] {
      asked.mesh = mesh
      return []
    },
  }
  const state = { raycaster, size, camera, pointer: new Vector2() }
  try {
    events.compute?.({ offsetX: 0, offsetY: 0 }, state, state)
  } catch {
    // The app's own `compute` may want more of an event.
  }
  return asked
}

/** Whether its map may be that of a RenderTexture or a MeshPortalMaterial. ContactShadows' is not attached by fiber. */
export function showsPortal(material?: Material): boolean | undefined {
  const map = (material as MeshBasicMaterial | undefined)?.map
  return map?.isRenderTargetTexture && '__r3f' in map
}

/** The drei RenderTexture or MeshPortalMaterial that is this mesh's map. */
export function portalOn(mesh: Drawable): Portal | undefined {
  const material = materialsOf(mesh).find(showsPortal) as MeshBasicMaterial | undefined
  const own = material && storeOf(mesh)
  if (!own) return undefined
  // Each portal holds an object with a handler.
  for (const store of new Set(own.getState().internal.interaction.map(storeOf))) {
    const state = store?.getState()
    if (state?.previousRoot !== own || state.scene.parent) continue
    const asked = meshBehind(state)
    if (asked.mesh === mesh)
      return { scene: state.scene, camera: state.camera, texture: asked.followsScreen ? undefined : material.map! }
  }
  return undefined
}
