import type { InstancedMesh, MeshStandardMaterial, Plane, SkinnedMesh, Texture } from 'three'
import type { PassResult } from '../core/backend/IdBuffer.ts'
import type { ListedObject, ScenePass } from '../core/backend/RenderList.ts'
import { materialsOf } from '../core/drawables.ts'
import type { Drawable } from '../core/drawables.ts'
import { Capture } from '../core/picking/drawn/Capture.ts'
import { GeometryShape, isPlacedByThree } from '../core/picking/drawn/GeometryShape.ts'
import { copyCountOf, vertexCountOf } from '../core/picking/drawn/Shape.ts'
import type { Shape } from '../core/picking/drawn/Shape.ts'
import type { BatchInternals } from '../core/scene/culling/batches.ts'
import { closeTogether, cutFaces } from './cutFaces.ts'
import type { CutFace } from './cutFaces.ts'
import { cutItemsOf } from './findSolids.ts'
import type { Cutting } from './findSolids.ts'
import { PlaneFrame } from './geometry/PlaneFrame.ts'
import { Piece } from './Piece.ts'
import type { KnownShells } from './Piece.ts'
import { Watch } from './Watch.ts'

type AnyMesh = Drawable & Partial<InstancedMesh & SkinnedMesh> & BatchInternals & { _colorsTexture?: Texture }

function watchForm(watch: Watch, { geometry, material }: Drawable): void {
  watch.value(geometry)
  watch.attribute(geometry.index)
  watch.attribute(geometry.attributes.position)
  watch.value(geometry.drawRange.start)
  watch.value(geometry.drawRange.count)
  if (Array.isArray(material)) watch.contents(geometry.groups)
}

function watchPose(watch: Watch, mesh: AnyMesh): void {
  const { geometry, skeleton } = mesh
  watch.value(mesh)
  watch.matrix(mesh.matrixWorld)
  watch.value(copyCountOf(mesh))
  for (const name in geometry.attributes) watch.attribute(geometry.attributes[name])
  for (const material of materialsOf(mesh)) watch.value(material?.visible && material)
  watch.attribute(mesh.instanceColor)
  watch.contents(mesh.morphTargetInfluences)
  watch.contents(mesh.morphTexture)
  if (skeleton) for (const bone of skeleton.bones) if (bone) watch.matrix(bone.matrixWorld)
  if (mesh.isInstancedMesh) watch.attribute(mesh.instanceMatrix)
  if (!mesh.isBatchedMesh) return
  for (const texture of [mesh._matricesTexture, mesh._colorsTexture]) watch.contents(texture)
  for (const { active, visible, geometryIndex } of mesh._instanceInfo ?? [])
    watch.value(active && visible && geometryIndex)
}

/** The cut faces of one solid, and the work that is left to find them. They are forgotten as soon as it changes. */
export class Solid {
  meshes: readonly Drawable[] = []
  /** The finished ones. */
  readonly faces: Map<Plane, CutFace[]> = new Map()
  /** Its vertices are where a shader puts them, and they have not been asked for yet. */
  needsCapture: boolean = false
  /** When it last changed, by `performance.now()`. */
  changedAt: number = 0

  private readonly cutting: Cutting
  private readonly shells: KnownShells
  private readonly jobs = new Map<Plane, Generator<void, CutFace[]>>()
  private readonly form = new Watch()
  private readonly pose = new Watch()
  private readonly shader = new Watch()
  private moved: readonly ListedObject[] = []
  private pass!: ScenePass
  /** Missing until the capture has been read. */
  private pieces: Piece[] | undefined
  private capture: Capture | undefined
  /** It has no inside, however a shader moves it. */
  private isSheet = false

  constructor(cutting: Cutting, shells: KnownShells) {
    this.cutting = cutting
    this.shells = shells
  }

  /** How many vertices it draws. */
  get size(): number {
    return this.meshes.reduce(
      (sum, mesh) => sum + vertexCountOf(mesh.geometry) * (mesh.isBatchedMesh ? 1 : copyCountOf(mesh)),
      0,
    )
  }

  get hasWork(): boolean {
    return !!this.pieces && this.jobs.size > 0
  }

  /** Looks at how it stands now, and says whether that has changed. */
  update(meshes: readonly Drawable[], planes: readonly Plane[], pass: ScenePass): boolean {
    const { form, pose, cutting, faces, jobs } = this
    this.meshes = meshes
    this.pass = pass
    for (const mesh of meshes) {
      watchForm(form, mesh)
      watchPose(pose, mesh as AnyMesh)
      pose.value(cutItemsOf(mesh, cutting))
      pose.contents(cutting.resources.looks!.itemSourceOf(mesh))
    }
    const moved = meshes
      .map((mesh) => this.listed(mesh))
      .filter((listed) => !isPlacedByThree(listed, pass, cutting.resources))
    this.moved = moved
    const changes = [form.end(), pose.end(), this.watchShaders()]
    if (changes[0]) this.isSheet = false
    const hasChanged = changes.includes(true) && !this.isSheet
    if (hasChanged) this.forget()
    for (const known of [faces, jobs])
      for (const plane of known.keys()) if (!planes.includes(plane)) known.delete(plane)
    for (const plane of this.isSheet ? [] : planes)
      if (!faces.has(plane) && !jobs.has(plane)) jobs.set(plane, this.cut(plane))
    return hasChanged
  }

  /** Does a little of the work. */
  step(): void {
    const [plane, job] = this.jobs.entries().next().value!
    const { done, value } = job.next()
    if (!done) return
    this.jobs.delete(plane)
    this.faces.set(plane, value)
  }

  /** Has the GPU say where the vertices are. With `blocks`, that is known on return. */
  async readVertices(blocks: boolean): Promise<void> {
    const { backend, culler } = this.cutting.resources
    const list = { ...this.pass, objects: this.moved, lights: culler.lights.get(this.pass.scene) ?? [] }
    this.needsCapture = false
    const capture = (this.capture = new Capture(this.moved.map((listed) => ({ list, listed }))))
    const reads = capture.requests.map((request) => (blocks ? backend.readSync!(request) : backend.read(request)))
    // Only a shader that has been built tells what it reads.
    this.watchShaders()
    const results = blocks ? (reads as PassResult[]) : await Promise.all(reads)
    if (capture !== this.capture) return
    const shapes = new Map(Array.from(capture.shapesFrom(results), ([{ object }, shape]) => [object, shape]))
    this.setPieces(shapes)
  }

  /** Leaves it open until it changes again. */
  giveUp(): void {
    for (const plane of this.jobs.keys()) this.faces.set(plane, [])
    this.jobs.clear()
    this.pieces = []
  }

  private forget(): void {
    this.faces.clear()
    this.jobs.clear()
    this.pieces = this.capture = undefined
    this.changedAt = performance.now()
    this.needsCapture = this.moved.length > 0
    if (!this.needsCapture) this.setPieces(new Map())
  }

  private listed(object: Drawable): ListedObject {
    const variable = this.cutting.resources.sharedDraws.indexVariableOf(object)
    return { object, groupOrder: 0, ids: 1, indexSource: variable ? { variable } : undefined }
  }

  private watchShaders(): boolean {
    const { shader, cutting } = this
    for (const material of this.moved.flatMap(({ object }) => materialsOf(object))) {
      if (!material) continue
      const { displacementMap, displacementScale, displacementBias } = material as MeshStandardMaterial
      shader.contents([
        displacementMap,
        displacementScale,
        displacementBias,
        ...cutting.resources.backend.shaderInputsOf(material),
      ])
    }
    return shader.end()
  }

  private setPieces(captured: ReadonlyMap<Drawable, Shape>): void {
    const { cutting, pass } = this
    const { resources } = cutting
    this.pieces = this.meshes.flatMap((mesh) => {
      const isMoved = this.moved.some(({ object }) => object === mesh)
      const shape = isMoved ? captured.get(mesh) : new GeometryShape(this.listed(mesh), pass, resources)
      return shape?.corners === 3
        ? new Piece(shape, resources.looks?.itemSourceOf(mesh), cutItemsOf(mesh, cutting), this.shells)
        : []
    })
  }

  private *cut(plane: Plane): Generator<void, CutFace[]> {
    const pieces = this.pieces!
    // So that a flag or a sea is not read from the GPU on every frame.
    if (this.moved.length > 0 && !this.meshes[0]!.isBatchedMesh) this.isSheet = !(yield* hasInside(pieces))
    return this.isSheet ? [] : yield* cutFaces(pieces, new PlaneFrame(plane))
  }
}

function* hasInside(pieces: readonly Piece[]): Generator<void, boolean> {
  const drawn = pieces.filter(({ shape }) => shape.select(0) && shape.ranges.length > 0)
  for (const piece of drawn) {
    const { hasClosed, open } = yield* piece.shells()
    if (hasClosed) return true
    for (const feature of open.keys()) if (yield* closeTogether(drawn, feature)) return true
  }
  return drawn.length < pieces.length
}
