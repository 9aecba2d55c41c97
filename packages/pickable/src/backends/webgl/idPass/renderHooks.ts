import type { Group, WebGLRenderer, WebGLRenderTarget } from 'three'
import type { ScenePass } from '../../../core/backend/RenderList.ts'
import { askPackages } from '../../../core/compat/packages.ts'
import { hasRenderHooks } from '../../../core/drawables.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { withProperties } from '../../shared/withProperties.ts'
import type { Draw } from './drawOrder.ts'

/**
 * Runs an object's render hooks so that they can set uniforms but draw nothing: a mirror must not render its
 * reflection again. Clearing depth or stencil still reaches the pass, because overlays and caps depend on it, but
 * depth only if it `clearsDepth`.
 */
function withoutDrawing(renderer: WebGLRenderer, hooks: () => void, clearsDepth: boolean): void {
  const passTarget = renderer.getRenderTarget()
  const { clear } = renderer
  let diverted = false
  withProperties(
    renderer,
    {
      render: () => {},
      setRenderTarget: (target: WebGLRenderTarget | null) => {
        diverted = target !== null && target !== passTarget
      },
      // three's clearColor, clearDepth and clearStencil all come through here.
      clear: (_color?: boolean, depth = true, stencil = true) => {
        if (!diverted) clear.call(renderer, false, depth && clearsDepth, stencil)
      },
    } as Partial<WebGLRenderer>,
    hooks,
  )
  // A hook may have set the viewport or the scissor.
  renderer.setRenderTarget(passTarget)
}

/**
 * Does round `work` what three does round a draw. `drawn` is the object, or its stand-in for a subset. `work` is told
 * whether a hook has lent the material another `onBeforeCompile`.
 */
export function withRenderHooks(
  renderer: WebGLRenderer,
  draw: Draw,
  drawn: Drawable,
  { scene, camera, isRay }: ScenePass,
  work: (lendsShader: boolean) => void,
): void {
  const { material } = draw
  const { object } = draw.listed
  const { geometry } = object
  const group = draw.group as unknown as Group
  const hooked = hasRenderHooks(object, material)
  const { onBeforeCompile } = material
  const before = (): void => {
    // A batch lists what it draws here, so its stand-in is the one to ask.
    const asked = object.isBatchedMesh ? drawn : object
    asked.onBeforeRender(renderer, scene, camera, geometry, material, group)
    object.modelViewMatrix.multiplyMatrices(camera.matrixWorldInverse, object.matrixWorld)
    object.normalMatrix.getNormalMatrix(object.modelViewMatrix)
    material.onBeforeRender(renderer, scene, camera, geometry, object, group)
  }
  if (hooked)
    withProperties(object, askPackages('quietProperties', object) ?? {}, () => withoutDrawing(renderer, before, !isRay))
  else before()
  try {
    work(material.onBeforeCompile !== onBeforeCompile)
  } finally {
    const after = (): void => object.onAfterRender(renderer, scene, camera, geometry, material, group)
    if (hooked) withoutDrawing(renderer, after, !isRay)
  }
}
