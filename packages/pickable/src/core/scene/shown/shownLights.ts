import { NormalBlending } from 'three'
import type { Light, Material } from 'three'
import type { ListedObject } from '../../backend/RenderList.ts'
import { materialsOf, readsLights } from '../../drawables.ts'
import type { Culler } from '../culling/Culler.ts'
import { isShownIn } from '../traverse.ts'
import type { ShownPass } from './ShownScene.ts'

/**
 * The lights to draw a shown pass with. three does not tell which a frame had, and finding them takes a walk through
 * the scene. So those of the last walk will do, unless the lights may decide which pixels an object covers.
 */
export function shownLights(culler: Culler, pass: ShownPass, objects: readonly ListedObject[]): Light[] {
  const { scene, camera, arrayCamera = camera } = pass
  const record = pass.shown!.records.at(-1)!
  const matters = (material: Material | undefined): boolean =>
    readsLights(material) &&
    (material!.transparent || material!.blending !== NormalBlending || culler.bounds.shaders.mayDiscard(material!))
  const isLit = (): boolean => objects.some(({ object }) => materialsOf(object).some(matters))
  if (!culler.lights.has(scene) || (!record.hasListedLights && isLit())) {
    const lights: Light[] = []
    scene.traverseVisible((object) => {
      if ((object as Light).isLight && object.layers.test(arrayCamera.layers)) lights.push(object as Light)
    })
    culler.lights.set(scene, lights)
    record.hasListedLights = true
  }
  return culler.lights.get(scene)!.filter((light) => isShownIn(light, scene))
}
