import type { RootState, RootStore } from '@react-three/fiber'

// How fiber's portals relate to views. drei's <View>, <Hud> and <RenderTexture> are all portals.

/** The element that a drei `<View>` tracks. It is known only once the View's own effects have run. */
export function trackedElementOf({ events, previousRoot, gl }: RootState): HTMLElement | null {
  const element = events.connected as HTMLElement | undefined
  const isOwn = previousRoot && element && element !== previousRoot.getState().events.connected
  return isOwn && !element.contains(gl.domElement) ? element : null
}

/** The Canvas's store, or the nearest above `store` that `isView`. */
export function enclosingRoot(store: RootStore, isView: (state: RootState) => unknown): RootStore {
  const state = store.getState()
  return !state.previousRoot || isView(state) ? store : enclosingRoot(state.previousRoot, isView)
}

/** A portal with its own scene and its own way from pointer to ray has a rectangle of its own. */
export function mapsOwnPointer({ events, previousRoot, scene }: RootState): boolean {
  return scene.isScene && !scene.parent && events.compute !== previousRoot?.getState().events.compute
}
