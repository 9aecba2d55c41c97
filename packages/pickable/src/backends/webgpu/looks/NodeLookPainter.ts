import { BackSide } from 'three'
import type { Material, Object3D, Scene } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import type { LookPainter, LookSource } from '../../../core/backend/LookPainter.ts'
import { materialsOf } from '../../../core/drawables.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { sidesOf } from '../../shared/draws.ts'
import { intercept } from '../../shared/intercept.ts'
import { drawsData, LookDraws, variantKeyOf } from '../../shared/LookDraws.ts'
import type { LookDraw } from '../../shared/LookDraws.ts'
import { withProperties } from '../../shared/withProperties.ts'
import { internalsOf } from '../internals.ts'
import type { BundleRecording, NodeRenderList, RendererInternals } from '../internals.ts'
import { LookMaterials } from './LookMaterials.ts'

type Handle = RendererInternals['_renderObjectDirect']

/**
 * Shows looks on a `WebGPURenderer`. Its lists are rearranged before they are sorted, and each draw may get a stand-in
 * for its material. The render object function is left alone, since shadows and passes set their own.
 */
export class NodeLookPainter implements LookPainter {
  private readonly host: WebGPURenderer
  private readonly renderer: RendererInternals
  private readonly source: LookSource
  private readonly draws: LookDraws
  private readonly materials = new LookMaterials()
  /** The lists that are being filled, and what stops each from being rearranged. */
  private readonly openLists = new Map<NodeRenderList, () => void>()
  /** The render bundles that show the present looks. */
  private readonly recordings = new Set<BundleRecording>()
  /** What has been built ahead: by three's key for the shaders, and by object, which is quicker to ask. */
  private readonly builtAhead = new Set<string>()
  private readonly seen = new WeakMap<Material, WeakMap<Drawable, string>>()
  private readonly isOnScreen: () => boolean
  private revision = 0
  /** A shadow is drawn from inside another draw. */
  private isBuilding = false

  constructor(renderer: WebGPURenderer, source: LookSource, isOnScreen: () => boolean) {
    this.host = renderer
    this.renderer = internalsOf(renderer)
    this.source = source
    this.isOnScreen = isOnScreen
    this.draws = new LookDraws(source)
  }

  start(): () => void {
    const { host, renderer: internals } = this
    const undo = [
      intercept(internals, '_renderObjectDirect', (next, ...call) => this.draw(next, call)),
      intercept(internals, '_bundleNeedsUpdate', (next, group, recording) => {
        if (!this.recordings.has(recording)) recording.version = null
        this.recordings.add(recording)
        return next(group, recording)
      }),
    ]
    const watchLists = (): void => {
      if (undo.length === 0) return
      undo.push(intercept(internals._renderLists, 'get', (next, root, ...rest) => this.open(next(root, ...rest), root)))
    }
    if (host.initialized) watchLists()
    // Whoever made the renderer hears of a failure.
    else host.init().then(watchLists, () => {})
    return () => {
      for (const one of [...undo.splice(0), ...this.openLists.values()]) one()
      this.openLists.clear()
      this.forgetRecordings()
      this.materials.nodes.dispose()
    }
  }

  dispose(): void {
    this.materials.dispose()
  }

  private forgetRecordings(): void {
    for (const recording of this.recordings) recording.version = null
    this.recordings.clear()
  }

  private open(list: NodeRenderList, root: Object3D): NodeRenderList {
    const revision = this.source.revision()
    if (revision !== this.revision) {
      this.revision = revision
      this.forgetRecordings()
      this.materials.nodes.sweep()
    }
    this.materials.nodes.tables.sweep(this.source)
    if (this.openLists.has(list)) return list
    const close = intercept(list, 'finish', (finish) => {
      close()
      this.openLists.delete(list)
      finish()
      this.rearrange(list, root)
    })
    this.openLists.set(list, close)
    return list
  }

  private rearrange(list: NodeRenderList, root: Object3D): void {
    const { opaque, transparent, transparentDoublePass: doublePass } = list
    const isShape = drawsData((root as Scene).overrideMaterial, this.isOnScreen())
    this.draws.rearrange(transparent, transparent, isShape)
    this.draws.rearrange(doublePass, doublePass, isShape)
    this.draws.rearrange(opaque, transparent, isShape)
  }

  private draw(next: Handle, call: Parameters<Handle>): void {
    const { renderer, materials } = this
    const [given, source, scene, camera, lights, group, clipping, passId] = call
    const object = given as Drawable
    const isOverride = scene.overrideMaterial === source
    const isData = isOverride && drawsData(source, this.isOnScreen())
    const kind = 'isShadowPassMaterial' in source ? 'shadow' : isData ? 'shape' : 'picture'
    // An ID pass, whose list has left out what it must, or a pass with materials of its own.
    if (!isOverride && !materialsOf(object).includes(source)) return next(...call)
    const owner = (isOverride && renderer._currentSourceMaterial) || source
    const run = (draw: LookDraw): Material => {
      const material = draw.looks ? materials.of(source, owner, object, draw) : source
      for (const side of sidesOf(source, draw.pass === 'ghost' && !!draw.looks)) {
        const id = side === BackSide && side !== source.side ? 'backSide' : passId
        // As three does it, since the source's own nodes read its side.
        withProperties(source, { side }, () =>
          this.building(() => {
            for (const range of draw.groups) next(object, material, scene, camera, lights, range, clipping, id)
          }),
        )
      }
      return material
    }
    const draws = this.draws.of(object, owner, group, kind)
    let used: Material | undefined = draws ? undefined : source
    if (draws) for (const draw of draws) used = run(draw)
    else next(...call)

    // A draw of nothing would take the place of the real one in a bundle.
    const upcoming = kind !== 'picture' || !used || renderer._currentRenderBundle ? [] : this.draws.upcomingOf(object)
    if (upcoming.length === 0) return
    const variants = `${variantKeyOf(upcoming.at(-1)!)} ${source.side}`
    const seen = this.seen.get(source) ?? this.seen.set(source, new WeakMap()).get(source)!
    if (seen.get(object) === variants) return
    seen.set(object, variants)
    const context = renderer._currentRenderContext
    const key = `${renderer._objects.get(object, used, scene, camera, lights, context, clipping, passId).initialCacheKey} ${variants}`
    if (this.builtAhead.has(key)) return
    this.builtAhead.add(key)
    for (const draw of upcoming) run(draw)
  }

  /** Runs `work`, in which three may build the shaders of stand-ins. */
  private building(work: () => void): void {
    const { debug } = this.renderer
    const appsOwn = debug.onNodeBuilderCreated
    if (this.isBuilding) return work()
    const onNodeBuilderCreated: typeof appsOwn = (builder, subject) => {
      appsOwn?.(builder, subject)
      if (subject.material) this.materials.adapt(builder, subject.material)
    }
    this.isBuilding = true
    try {
      withProperties(debug, { onNodeBuilderCreated }, work)
    } finally {
      this.isBuilding = false
    }
  }
}
