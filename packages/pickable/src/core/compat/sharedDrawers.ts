import type { PackageAdapter } from './PackageAdapter.ts'

/** Tells only that Spark or uikit is in the scene. Their adapters, which are longer, come with the extension. */
export const sharedDrawers: PackageAdapter = {
  needsExtension: (object) => 'activeSplats' in object || 'numSplats' in object || 'spherecast' in object,
}
