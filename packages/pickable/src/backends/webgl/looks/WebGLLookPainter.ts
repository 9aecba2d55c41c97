import { FrontSide } from 'three'
import type { BufferGeometry, Camera, GeometryGroup, Material, Object3D, Scene, WebGLRenderer } from 'three'
import type { Backend } from '../../../core/backend/Backend.ts'
import { planesOf } from '../../../core/backend/Cut.ts'
import type { LookPainter, LookSource } from '../../../core/backend/LookPainter.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { warn } from '../../../core/errors.ts'
import { isStandIn } from '../../../core/standIn.ts'
import { isScreen } from '../../../core/view.ts'
import { sameStamp } from '../../../core/scene/culling/Memo.ts'
import type { Stamp } from '../../../core/scene/culling/Memo.ts'
import { NO_VERTICES, sidesOf } from '../../shared/draws.ts'
import { intercept } from '../../shared/intercept.ts'
import { drawsData, LookDraws, variantKeyOf } from '../../shared/LookDraws.ts'
import type { LookDraw, RenderItem } from '../../shared/LookDraws.ts'
import { ShaderSources } from '../glsl/ShaderSources.ts'
import { ProvokingVertex } from '../idPass/ProvokingVertex.ts'
import { RotatedIndices } from '../idPass/RotatedIndices.ts'
import type { DrawnGeometry } from '../idPass/RotatedIndices.ts'
import { ShaderFailure, throwingShaderFailures } from '../idPass/shaderFailures.ts'
import { awaitsUpdate, lendShadowLight, programOf } from '../rendererInternals.ts'
import { LookMaterials } from './LookMaterials.ts'
import { LookUniforms } from './LookUniforms.ts'

/** One of three's calls. */
interface DrawCall {
  /** Draws its object, or what stands in for it, with some material. */
  (material: Material, group: GeometryGroup | null, drawn?: DrawnGeometry): void
  camera: Camera
}

/**
 * Shows looks on a `WebGLRenderer`. Its lists are rearranged before they are sorted, and each draw may get a stand-in
 * for its material. The app's render hooks come between the two, and so see only the app's own materials.
 */
export class WebGLLookPainter implements LookPainter {
  private readonly renderer: WebGLRenderer
  private readonly source: LookSource
  private readonly sources: ShaderSources
  private readonly draws: LookDraws
  private readonly uniforms: LookUniforms
  private readonly materials: LookMaterials
  private readonly provokingVertex: ProvokingVertex
  private readonly rotatedIndices: RotatedIndices
  private readonly stopListening: () => void
  private undo: (() => void)[] = []
  /** For each program, the variants of it that have been built ahead. */
  private readonly builtAhead = new WeakMap<object, Set<string>>()
  /** The stand-ins whose shaders do not compile, and the version of the source that this was true of. */
  private readonly failed = new WeakMap<Material, number>()
  private drawCount = 0
  /** What decided the uniforms of the last draw of this render. */
  private lastUniforms: Stamp = []

  constructor(renderer: WebGLRenderer, backend: Pick<Backend, 'onContextChange' | 'isLost'>, source: LookSource) {
    this.renderer = renderer
    this.source = source
    this.sources = new ShaderSources(renderer)
    this.draws = new LookDraws(source)
    this.uniforms = new LookUniforms(renderer)
    this.materials = new LookMaterials(renderer, this.sources, this.uniforms.values)
    this.provokingVertex = new ProvokingVertex(renderer)
    this.rotatedIndices = new RotatedIndices(renderer)
    this.stopListening = backend.onContextChange(() => {
      if (backend.isLost()) this.free()
      // three makes new lists for a restored context.
      else if (this.undo.length > 0) this.undo.push(this.interceptLists())
    })
  }

  start(): () => void {
    this.sources.refresh()
    this.undo = [
      this.interceptLists(),
      intercept(this.renderer, 'renderBufferDirect', (next, camera, scene, geometry, material, object, group) =>
        this.draw(next, camera, scene, geometry, material, object, group),
      ),
    ]
    return () => {
      for (const undo of this.undo.splice(0).reverse()) undo()
      this.uniforms.dispose()
      this.lastUniforms = []
    }
  }

  redrawShadows(): void {
    if (!this.renderer.shadowMap.autoUpdate) this.renderer.shadowMap.needsUpdate = true
  }

  dispose(): void {
    this.stopListening()
    this.free()
  }

  private free(): void {
    this.materials.dispose()
    this.uniforms.dispose()
    this.rotatedIndices.dispose()
    this.provokingVertex.forget()
  }

  private interceptLists(): () => void {
    return intercept(this.renderer.renderLists, 'get', (next, scene, depth) => {
      const list = next(scene, depth)
      const finish = (): void => {
        list.finish()
        this.lastUniforms = []
        this.sources.notePrograms()
        this.source.revision()
        this.uniforms.tables.sweep(this.source)
        const [opaque, transmissive, transparent] = [
          list.opaque,
          list.transmissive,
          list.transparent,
        ] as unknown as RenderItem[][]
        const isShape = drawsData(scene.overrideMaterial, isScreen(this.renderer.getRenderTarget()))
        this.draws.rearrange(transparent!, transparent!, isShape)
        // Only what is in this list gets a copy of the frame to look through.
        this.draws.rearrange(transmissive!, transmissive!, isShape)
        this.draws.rearrange(opaque!, transparent!, isShape)
      }
      return Object.assign({}, list, { finish })
    })
  }

  private draw(
    next: WebGLRenderer['renderBufferDirect'],
    camera: Camera,
    scene: Scene | null,
    geometry: BufferGeometry,
    material: Material,
    given: Object3D,
    group: GeometryGroup | null,
  ): void {
    const object = given as Drawable
    const call: DrawCall = (used, range, drawn) =>
      next(camera, scene!, drawn?.geometry ?? geometry, used, drawn?.object ?? object, range!)
    call.camera = camera
    // An ID pass, whose list has left out what it must.
    if (isStandIn(material)) return call(material, group)
    const isData =
      scene?.overrideMaterial === material && drawsData(material, isScreen(this.renderer.getRenderTarget()))
    // A shadow has no scene.
    const kind = scene ? (isData ? 'shape' : 'picture') : 'shadow'
    let used = material
    const draws = this.draws.of(object, material, group, kind)
    if (draws) for (const draw of draws) used = this.run(call, object, material, draw)
    else call(material, group)
    if (kind === 'picture') this.buildAhead(call, object, material, used)
  }

  private buildAhead(call: DrawCall, object: Drawable, material: Material, used: Material): void {
    const upcoming = this.draws.upcomingOf(object)
    const program = upcoming.length > 0 && programOf(this.renderer, used)
    if (!program) return
    const built = this.builtAhead.get(program) ?? new Set()
    const key = variantKeyOf(upcoming.at(-1)!)
    if (built.has(key)) return
    this.builtAhead.set(program, built.add(key))
    for (const draw of upcoming) this.run(call, object, material, draw)
  }

  /** Returns the material that it drew with. */
  private run(call: DrawCall, object: Drawable, source: Material, draw: LookDraw): Material {
    return sidesOf(source, draw.pass === 'ghost' && !!draw.looks).map((side) =>
      this.runSide(call, object, source, draw, side),
    )[0]!
  }

  private runSide(
    call: DrawCall,
    object: Drawable,
    source: Material,
    draw: LookDraw,
    side: Material['side'],
  ): Material {
    const { renderer } = this
    const drawWith = (material: Material): Material => {
      for (const group of draw.groups) call(material, group)
      return material
    }
    if (!draw.looks) return drawWith(source)
    // An app animates through what its onBeforeCompile was given, so that must be the source's, which stand-ins share.
    if (this.sources.hookOf(source) && awaitsUpdate(renderer, source)) call(source, NO_VERTICES)
    const { material, fallback } = this.materials.of(source, object, draw, side)
    // The source has both sides, and is drawn in the first one's turn.
    const fallBack = (): Material => (side === FrontSide && source.side !== side ? source : drawWith(source))
    if (this.failed.get(material) === source.version) return fallBack()
    if (draw.pass === 'shadow') lendShadowLight(renderer, source, material)
    const planes = draw.cuts && planesOf(draw.cuts, object)
    const uniforms = [material, draw.looks, draw.cutGroup, planes, call.camera, this.renderer.getRenderTarget()]
    // Many meshes in a row may have one material and one look. An app's own shader may have new values for each.
    if (draw.items || 'isShaderMaterial' in source || !sameStamp(uniforms, this.lastUniforms)) {
      this.uniforms.set(object, source, draw, call.camera)
      // three uploads uniforms only when the material's id changes. No other material has a fraction.
      material.id = -0.5 - (this.drawCount++ % 2 ** 30)
    }
    this.lastUniforms = uniforms
    try {
      throwingShaderFailures(renderer, () => this.drawByFirstVertex(call, object, material, draw))
      return material
    } catch (error) {
      if (!(error instanceof ShaderFailure)) throw error
      if (fallback.shrink(error)) return this.runSide(call, object, source, draw, side)
      if (!this.failed.has(material)) {
        const name = source.name ? `"${source.name}" (${source.type})` : source.type
        warn(
          `The shaders of material ${name} cannot be given an Appearance, so it is drawn as it is.\n${error.message}`,
        )
      }
      this.failed.set(material, source.version)
      return fallBack()
    }
  }

  /** Has each primitive take the look of its first vertex's feature, as picks do. */
  private drawByFirstVertex(call: DrawCall, object: Drawable, material: Material, { items, groups }: LookDraw): void {
    const { provokingVertex, rotatedIndices } = this
    if (!rotatedIndices.isMixed(object, items)) return groups.forEach((group) => call(material, group))
    provokingVertex.begin(false)
    const given = { object, geometry: object.geometry, groups }
    const drawn = provokingVertex.canChoose ? given : rotatedIndices.of(given)
    provokingVertex.choose('first')
    try {
      for (const group of drawn.groups) call(material, group, drawn)
    } finally {
      provokingVertex.choose('own')
    }
  }
}
