import { BackSide, LessEqualDepth, OrthographicCamera, RGBAIntegerFormat, UnsignedIntType } from 'three'
import type { Group, Material, Object3D, SkinnedMesh } from 'three'
import { LightsNode } from 'three/webgpu'
import type { NodeFrame, WebGPURenderer } from 'three/webgpu'
import type { IdRequest } from '../../../core/backend/IdBuffer.ts'
import type { RenderList } from '../../../core/backend/RenderList.ts'
import { hasRenderHooks } from '../../../core/drawables.ts'
import { NO_ID } from '../../../core/pickIds.ts'
import { areaOf, intersectRects } from '../../../core/rect.ts'
import { missingMember } from '../../../core/threeVersion.ts'
import { faintPartsMask } from '../../shared/coverage.ts'
import { deferUploadCallbacks } from '../../shared/deferUploadCallbacks.ts'
import { NO_VERTICES, sidesOf } from '../../shared/draws.ts'
import { withProperties } from '../../shared/withProperties.ts'
import { internalsOf } from '../internals.ts'
import type { ClippingContext } from '../internals.ts'
import { flipRect } from '../topLeft.ts'
import { needsLights, outputOf } from './DerivedMaterial.ts'
import type { Variant } from './DerivedMaterial.ts'
import { DerivedMaterials } from './DerivedMaterials.ts'
import { inDrawOrder } from './drawOrder.ts'
import type { Draw } from './drawOrder.ts'
import { IdNodes } from './IdNodes.ts'
import type { IdTarget } from './IdTarget.ts'
import { PartialDraws } from './PartialDraws.ts'
import { setDrawUniforms, setListUniforms, viewportOf } from './passUniforms.ts'
import type { ListContext, PassPurpose } from './passUniforms.ts'
import { PipelineWatch } from './PipelineWatch.ts'
import { withoutDrawing } from './renderHooks.ts'
import { RenderScope } from './RenderScope.ts'
import { roomFor } from './roomFor.ts'
import { screenSizeOf } from '../screen.ts'

/** The planes of the ClippingGroups round an object, added to those of the render. */
function clippingOf({ parent }: Object3D, list: RenderList, outer: ClippingContext): ClippingContext {
  if (!parent) return outer
  const context = clippingOf(parent, list, outer)
  const { isClippingGroup, enabled } = parent as { isClippingGroup?: boolean; enabled?: boolean }
  return isClippingGroup && enabled && parent.layers.test(list.camera.layers)
    ? context.getGroupContext(parent)
    : context
}

/** Draws objects with their own nodes, writing ids in place of colours. Picks and outlines share one per view. */
export class IdPass {
  private readonly renderer: WebGPURenderer
  private readonly nodes = new IdNodes()
  private readonly materials: DerivedMaterials
  private readonly scope: RenderScope
  private readonly pipelines: PipelineWatch
  private readonly partialDraws = new PartialDraws()
  private readonly lights = new LightsNode()
  private readonly noLights = new LightsNode()
  private readonly idleCamera = new OrthographicCamera()
  private shownAt: Partial<NodeFrame> = {}

  constructor(renderer: WebGPURenderer) {
    this.renderer = renderer
    this.materials = new DerivedMaterials(renderer, this.nodes)
    this.scope = new RenderScope(renderer)
    this.pipelines = new PipelineWatch(renderer, this.materials)
  }

  /** Call after each of the app's renders. three's clock runs on between them, but a pass must show that frame. */
  noteFrame(): void {
    // A pick reports a three that has none. The app's own render must go on.
    if (!this.renderer.initialized || missingMember(this.renderer, ['inspector.nodeFrame'])) return
    const { time, deltaTime, frameId } = internalsOf(this.renderer).inspector.nodeFrame
    this.shownAt = { time, deltaTime, frameId }
  }

  shaderInputsOf(material: Material): unknown[] {
    return this.materials.inputsOf(material).map((read) => read(this.renderer.info.compute.calls))
  }

  mayDiscard(material: Material): boolean {
    return this.pipelines.mayDiscard(material)
  }

  /** Call it inside `withPlainRenderer`. `whileBound` runs after the last draw, while three is still in its render. */
  draw(target: IdTarget, request: IdRequest, purpose: PassPurpose, whileBound?: () => void): void {
    const { renderer } = this
    const { lists, alphaThreshold } = request
    const window = flipRect(request.window, screenSizeOf(renderer).height)
    const stencilBuffer = lists.some(({ stencil }) => stencil)
    target.fit(
      renderer,
      window,
      { format: RGBAIntegerFormat, type: UnsignedIntType, stencilBuffer },
      roomFor(renderer, request, purpose),
    )
    const firstFills = lists[0] && areaOf(intersectRects(request.window, lists[0].scissor)) === areaOf(window)
    const drawAll = (): void => {
      const whole = { viewport: window, scissor: window, clearsIds: true }
      if (!firstFills) this.scope.run(target, whole, this.idleCamera, () => lists.length === 0 && whileBound?.())
      for (const list of lists) {
        const context = { list, target, purpose, alphaThreshold }
        this.drawList(
          context,
          list.clears === 'all' || list === lists[0],
          list === lists.at(-1) ? whileBound : undefined,
        )
      }
    }
    try {
      withProperties(internalsOf(renderer).inspector.nodeFrame, this.shownAt, () =>
        this.materials.building(() => this.pipelines.watching(drawAll)),
      )
    } finally {
      this.nodes.table.read(null)
      this.nodes.features.read(null)
      this.nodes.attributeTable.release()
      this.lights.setLights([])
      this.partialDraws.trim()
      target.tables.sweep()
    }
  }

  /** Frees everything on the GPU. The pass can still be used, and builds what it needs again. */
  dispose(): void {
    for (const owned of [
      this.materials,
      this.partialDraws,
      this.scope,
      this.nodes.table,
      this.nodes.features,
      this.nodes.attributeTable,
    ])
      owned.dispose()
  }

  private drawList(context: ListContext, clearsIds: boolean, whileBound?: () => void): void {
    const { renderer } = this
    const { list, target } = context
    const { height } = screenSizeOf(renderer)
    const scissor = intersectRects(target.window, flipRect(list.scissor, height))
    const viewport = viewportOf(renderer, list, target)
    this.lights.setLights([...list.lights])
    let draws: Draw[] | undefined
    let next = 0
    const drawOn = (clipping: ClippingContext): void => {
      // Only now, because three adapts the camera to the renderer at the start of a render.
      draws ??= inDrawOrder(list, renderer.sortObjects, !internalsOf(renderer).backend.gl)
      setListUniforms(this.nodes, renderer, context)
      for (const first = next; next < draws.length; next++) {
        // Only the start of a render clears.
        if (draws[next]!.clears && next > first) return
        this.drawWithHooks(draws[next]!, context, clipping, next === draws.length - 1)
      }
      whileBound?.()
    }
    deferUploadCallbacks(
      list.objects.map(({ object }) => object),
      () => {
        do this.scope.run(target, { viewport, scissor, clearsIds: clearsIds && !draws }, list.camera, drawOn)
        while (draws && next < draws.length)
      },
    )
  }

  private drawWithHooks(draw: Draw, context: ListContext, clipping: ClippingContext, isLast: boolean): void {
    const { renderer } = this
    const { list, purpose } = context
    const { listed, material } = draw
    const { object } = listed
    const call = (name: 'onBeforeRender' | 'onAfterRender'): void => {
      const hook = (): void =>
        object[name](
          renderer as never,
          list.scene,
          list.camera,
          object.geometry,
          material,
          draw.group as unknown as Group,
        )
      if (purpose !== 'compile' && hasRenderHooks(object, material)) withoutDrawing(renderer, hook, !list.isRay)
    }
    call('onBeforeRender')
    try {
      const override = material.allowOverride ? list.scene.overrideMaterial : null
      const shown = override ?? material
      const within = listed.slots ? clipping : clippingOf(object, list, clipping)
      const output = { ...outputOf(listed), isRay: list.isRay }
      if (output.tableBy)
        this.nodes.attributeTable.read(object.geometry.attributes[output.attribute!]!, context.target.tables)
      const run = (variant: Omit<Variant, 'override' | 'output'>, faint?: boolean): void =>
        this.drawVariant(draw, context, within, { ...variant, override, output }, faint)
      // three poses a skeleton once a frame, and the bones may have moved since.
      if (purpose === 'pick') (object as SkinnedMesh).skeleton?.update()
      if (listed.ids === NO_ID) {
        if (shown.stencilWrite && list.stencil) run({ colorWrite: false, depthWrite: false })
      } else if (purpose === 'depth') {
        // The scene's depth is read from the texels, so they are written exactly where depth is.
        run({ colorWrite: shown.depthWrite && shown.depthTest })
      } else if (list.isRay) {
        // Along a ray the nearest wins, however the frame orders them.
        run(shown.colorWrite ? { depthTest: true, depthWrite: true, depthFunc: LessEqualDepth } : {})
      } else {
        if (draw.isForDepth) run({ colorWrite: false })
        else run(purpose === 'mask' && shown.colorWrite && !shown.depthWrite ? { depthWrite: true } : {})
        // An integer target cannot blend, so what masks without showing takes a draw of its own.
        if (!isLast && !listed.slots && !listed.isGhost && faintPartsMask(shown)) run({ colorWrite: false }, true)
      }
    } finally {
      call('onAfterRender')
    }
  }

  private drawVariant(
    draw: Draw,
    context: ListContext,
    clipping: ClippingContext,
    variant: Variant,
    faint = false,
  ): void {
    const { scene, camera } = context.list
    const derived = this.materials.of(draw.material, variant)
    const { source, material } = derived
    const part = this.partialDraws.of(draw, derived)
    const groups = context.purpose === 'compile' ? [NO_VERTICES] : part.groups
    const lights = needsLights(source) ? this.lights : this.noLights
    setDrawUniforms(this.nodes, draw.listed, part, source, context, faint)
    const sides = sidesOf(source)
    for (const side of sides) {
      material.side = side
      // three keeps one pipeline and one set of uniforms for each of these names.
      const passId =
        `${sides.length > 1 && side === BackSide ? 'backSide' : ''}${draw.listed.isGhost ? 'ghosts' : ''}${draw.listed.cut?.group || ''}` ||
        null
      for (const group of groups) {
        internalsOf(this.renderer)._handleObjectFunction(
          part.object,
          material,
          scene,
          camera,
          lights,
          group,
          clipping,
          passId,
        )
      }
    }
  }
}
