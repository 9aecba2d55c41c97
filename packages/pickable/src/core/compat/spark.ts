import type { Object3D } from 'three'
import type { PackageAdapter } from './PackageAdapter.ts'

interface SparkRendererShape {
  display: { mapping: { node: Object3D; base: number; count: number }[] }
}

const isSparkRenderer = (object: object): object is SparkRendererShape =>
  'activeSplats' in object && 'display' in object

/** `@sparkjsdev/spark` 2. One `SparkRenderer` draws the splats of every `SplatMesh`, sorted by depth. */
export const spark: PackageAdapter = {
  sharesDraw: (object) => 'activeSplats' in object || 'numSplats' in object,
  partsOf: (object) =>
    isSparkRenderer(object)
      ? object.display.mapping.map(({ node, base, count }) => ({ object: node, start: base, count }))
      : undefined,
  indexVariableOf: (object) => (isSparkRenderer(object) ? 'vSplatIndex' : undefined),
  // It would gather and sort the splats anew for the pass's camera, with a renderer that is drawing nothing.
  quietProperties: (object) => (isSparkRenderer(object) ? { autoUpdate: false } : undefined),
}
