import { WebGLCoordinateSystem } from 'three'
import type { Material, PerspectiveCamera } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import type { ListedObject, RenderList } from '../../../core/backend/RenderList.ts'
import { itemKindOf } from '../../../core/items.ts'
import type { Rect } from '../../../core/rect.ts'
import { CameraSnapshot } from '../../../core/scene/CameraSnapshot.ts'
import { addsLight, leastAlphas } from '../../shared/coverage.ts'
import { DETAIL, INDEX_FROM } from '../../shared/texel.ts'
import { internalsOf } from '../internals.ts'
import { flipRect } from '../topLeft.ts'
import type { IdNodes } from './IdNodes.ts'
import type { IdTarget } from './IdTarget.ts'
import { MOST_TEXELS } from './PairTable.ts'
import type { PartialDraw } from './PartialDraws.ts'
import { screenSizeOf } from '../screen.ts'

/** A pick wants normals. An outline's mask wants slopes, and the depth behind it only z. To compile is to draw nothing. */
export type PassPurpose = 'pick' | 'mask' | 'depth' | 'compile'

/** What the draws of one list share. */
export interface ListContext {
  list: RenderList
  target: IdTarget
  purpose: PassPurpose
  alphaThreshold: number
}

export function setListUniforms(nodes: IdNodes, renderer: WebGPURenderer, { list, target }: ListContext): void {
  const { camera } = list
  const { width, height } = screenSizeOf(renderer)
  const { projection } = new CameraSnapshot(camera)
  nodes.toClip.value.copy(projection)
  nodes.toEye.value.copy(projection).invert()

  const { near, far, isPerspectiveCamera } = camera as PerspectiveCamera
  const isSigned = renderer.coordinateSystem === WebGLCoordinateSystem && !camera.reversedDepth
  const isLogarithmic = renderer.logarithmicDepthBuffer && isPerspectiveCamera
  nodes.depthMapping.value.set(isSigned ? 2 : 1, isSigned ? -1 : 0, near, isLogarithmic ? far : 0)

  const viewport = flipRect(list.viewport, height)
  target.clipTransformFor(viewportOf(renderer, list, target), nodes.toTarget.value)
  nodes.image.value.set(viewport.x, viewport.y, viewport.width, viewport.height)
  nodes.screenSize.value.set(width, height)
  // The cameras of an ArrayCamera are told of the whole canvas.
  if (list.arrayCamera) nodes.viewport.value.set(0, 0, width, height)
  else nodes.viewport.value.set(viewport.x, viewport.y, viewport.width, viewport.height)
  const firstRow = target.originY + (internalsOf(renderer).backend.gl ? target.target.height : 0)
  nodes.fragmentOrigin.value.set(target.originX, firstRow)
}

export function setDrawUniforms(
  nodes: IdNodes,
  { object, indexSource, slots, cut }: ListedObject,
  { ids, indicesAndIds }: PartialDraw,
  material: Material,
  { list, target, purpose, alphaThreshold }: ListContext,
  faint: boolean,
): void {
  const table = indicesAndIds ?? (typeof ids === 'number' ? null : ids)
  nodes.id.value = table ? 0 : (ids as number)
  nodes.table.read(table && target.tables.textureOf(table, MOST_TEXELS))
  nodes.runs.value = table ? table.length / 2 : 0
  nodes.indexFrom.value = INDEX_FROM[indicesAndIds ? 'table' : (itemKindOf(object) ?? 'none')]
  // However faint a fragment is, it writes its depth.
  nodes.leastAlpha.value.fromArray(purpose === 'depth' ? [-1, -1] : leastAlphas(material, alphaThreshold))
  nodes.additive.value = Number(addsLight(material))
  // A logarithmic depth is written by the shader, and gets no offset.
  nodes.offsetsDepth.value = Number(purpose !== 'pick' && material.polygonOffset && nodes.depthMapping.value.w === 0)
  nodes.features.read(indexSource && 'texture' in indexSource ? indexSource : null)
  if (cut) nodes.cut.set(cut.planes, list.camera)
  if (slots) nodes.capture.set(slots, target.window)
  nodes.faint.value = Number(faint)
  nodes.detail.value = DETAIL[purpose === 'pick' ? 'normal' : material.depthTest ? 'slope' : 'neverHidden']
}

/** What a list's clip space is stretched over, in the canvas's pixels from its top left. */
export function viewportOf(renderer: WebGPURenderer, list: RenderList, { window }: IdTarget): Rect {
  return list.objects[0]?.slots ? window : flipRect(list.viewport, screenSizeOf(renderer).height)
}
