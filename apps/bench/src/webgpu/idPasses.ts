import { instanceIndex, uniform, varying, vec4 } from 'three/tsl'
import { NoBlending, NodeMaterial, RenderTarget } from 'three/webgpu'
import type { Mesh, WebGPURenderer } from 'three/webgpu'
import { HEIGHT, WIDTH } from '../gpu.ts'
import { keyOf, MISS } from '../picking/Method.ts'
import type { Method, Setting } from '../picking/Method.ts'

function idMaterial({ scene }: Setting<WebGPURenderer>): NodeMaterial {
  const key = uniform(0).onObjectUpdate(({ object }) => keyOf(object!))
  const id = varying(instanceIndex.toFloat().add(key)).round().toUint().add(1)
  const material = new NodeMaterial()
  material.blending = NoBlending
  material.positionNode =
    ((scene.getObjectByProperty('isMesh', true) as Mesh).material as NodeMaterial).positionNode ?? null
  const [low, middle, high] = [0, 8, 16].map((shift) => id.shiftRight(shift).bitAnd(255).toFloat().div(255))
  material.fragmentNode = vec4(low!, middle!, high!, 1)
  return material
}

async function readId(renderer: WebGPURenderer, target: RenderTarget, x: number, y: number): Promise<number> {
  renderer.setRenderTarget(null)
  const texel = await renderer.readRenderTargetPixelsAsync(target, x, y, 1, 1)
  return (texel[0]! | (texel[1]! << 8) | (texel[2]! << 16)) + MISS
}

/** The usual GPU picker: the whole scene again with one override material, and one pixel of it read. */
export function wholeFramePicker(setting: Setting<WebGPURenderer>): Method {
  const { renderer, scene, camera } = setting
  const material = idMaterial(setting)
  const target = new RenderTarget(WIDTH, HEIGHT)
  return {
    pick(x, y) {
      Object.assign(scene, { overrideMaterial: material, matrixWorldAutoUpdate: false })
      renderer.setRenderTarget(target)
      renderer.render(scene, camera)
      Object.assign(scene, { overrideMaterial: null, matrixWorldAutoUpdate: true })
      return readId(renderer, target, x, y)
    },
    dispose() {
      target.dispose()
      material.dispose()
    },
  }
}

/** What any GPU picker must pay: clear one pixel and read it. */
export function floorPicker({ renderer }: Setting<WebGPURenderer>): Method {
  const target = new RenderTarget(1, 1)
  return {
    pick() {
      renderer.setRenderTarget(target)
      renderer.clear()
      return readId(renderer, target, 0, 0)
    },
    dispose: () => target.dispose(),
  }
}
