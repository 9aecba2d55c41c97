import type { PackageAdapter } from './PackageAdapter.ts'

interface InstancedMesh2Shape {
  isInstancedMesh2?: boolean
  _instancesArrayCount?: number
}

/** `@three.ez/instanced-mesh`. It culls and sorts its instances for each draw, so `count` is only those drawn. */
export const instancedMesh2: PackageAdapter = {
  instanceCountOf(object) {
    const { isInstancedMesh2, _instancesArrayCount: count } = object as InstancedMesh2Shape
    return isInstancedMesh2 ? count : undefined
  },
  indexAttributeOf: (object) => ((object as InstancedMesh2Shape).isInstancedMesh2 ? 'instanceIndex' : undefined),
  ownsDefine: (name) => name === 'USE_INSTANCING_INDIRECT' || name === 'USE_INSTANCING_SKINNING',
}
