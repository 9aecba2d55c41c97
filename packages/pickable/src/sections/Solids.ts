import type { Plane } from 'three'
import type { ScenePass } from '../core/backend/RenderList.ts'
import type { Drawable } from '../core/drawables.ts'
import { warn } from '../core/errors.ts'
import { Memo } from '../core/scene/culling/Memo.ts'
import type { CutFace } from './cutFaces.ts'
import { findSolids } from './findSolids.ts'
import type { Cutting } from './findSolids.ts'
import type { KnownShells } from './Piece.ts'
import { Solid } from './Solid.ts'

/** How long a frame, or a task between frames, may spend on cut faces. */
const BUDGET_MS = 20
/** So few vertices are read from the GPU within the frame, and then keep their caps while a shader moves them. */
const MOST_READ_AT_ONCE = 2 ** 17
/** Any others are read once they have been still for this long. */
const SETTLE_MS = 100
/** A solid that each frame changes again, as one that follows the clock, asks for no more frames than this. */
const MOST_FRAMES_IN_VAIN = 2

/** The solids that one Section opens. It finds their cut faces within a budget, and goes on between frames. */
export class Solids {
  private readonly cutting: Cutting
  private readonly requestFrame: () => void
  private readonly shells: KnownShells = new Memo()
  private all = new Map<Drawable, Solid>()
  /** For each, how often in a row its faces were finished late, and were out of date by the next frame. */
  private readonly misses = new WeakMap<Solid, number>()
  private readonly finishedLate = new Set<Solid>()
  private timer: ReturnType<typeof setTimeout> | undefined
  private hasWarned = false

  constructor(cutting: Cutting, requestFrame: () => void) {
    this.cutting = cutting
    this.requestFrame = requestFrame
  }

  /** Afterwards `facesIn` has only faces that are right for the scene as it stands. With `finishes`, it takes its time. */
  update(pass: ScenePass, planes: readonly Plane[], finishes: boolean): void {
    const { cutting, misses, all: before } = this
    const deadline = finishes ? Infinity : performance.now() + BUDGET_MS
    this.all = new Map()
    for (const [first, meshes] of planes.length > 0 ? findSolids(pass.scene, pass.camera, planes, cutting) : []) {
      const solid = before.get(first) ?? new Solid(cutting, this.shells)
      this.all.set(first, solid)
      if (!solid.update(meshes, planes, pass)) misses.delete(solid)
      else if (this.finishedLate.has(solid)) misses.set(solid, (misses.get(solid) ?? 0) + 1)
    }
    this.finishedLate.clear()
    let room = !cutting.resources.backend.readSync ? -1 : finishes ? Infinity : MOST_READ_AT_ONCE
    for (const solid of this.smallestFirst(({ needsCapture }) => needsCapture)) {
      if ((room -= solid.size) >= 0 && performance.now() < deadline) void this.read(solid, true)
    }
    this.work(deadline)
    this.goOnLater()
  }

  /** A list for each solid, which is the same for as long as it holds. */
  facesIn(plane: Plane): (readonly CutFace[])[] {
    return [...this.all.values()].map(({ faces }) => faces.get(plane)).filter((faces) => !!faces?.length) as CutFace[][]
  }

  dispose(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    this.all.clear()
  }

  /** So that one large solid that keeps moving does not keep the others open. */
  private smallestFirst(test: (solid: Solid) => boolean): Solid[] {
    return [...this.all.values()].filter(test).sort((a, b) => a.size - b.size)
  }

  private async read(solid: Solid, blocks: boolean): Promise<void> {
    try {
      await solid.readVertices(blocks)
    } catch (error) {
      this.fail(solid, error)
    }
    this.goOnLater()
  }

  /** Returns those that it has finished. */
  private work(deadline: number): Solid[] {
    return this.smallestFirst(({ hasWork }) => hasWork).filter((solid) => {
      try {
        while (solid.hasWork && performance.now() < deadline) solid.step()
      } catch (error) {
        this.fail(solid, error)
      }
      return !solid.hasWork
    })
  }

  private goOnLater(): void {
    const waiting = [...this.all.values()].filter(({ hasWork, needsCapture }) => hasWork || needsCapture)
    if (waiting.length > 0) this.timer ??= setTimeout(this.goOn, waiting.some(({ hasWork }) => hasWork) ? 0 : SETTLE_MS)
  }

  private readonly goOn = (): void => {
    const now = performance.now()
    this.timer = undefined
    if (this.cutting.resources.backend.isLost()) return
    for (const solid of this.all.values())
      if (solid.needsCapture && now >= solid.changedAt + SETTLE_MS) void this.read(solid, false)
    const finished = this.work(now + BUDGET_MS)
    for (const solid of finished) this.finishedLate.add(solid)
    if (finished.some((solid) => (this.misses.get(solid) ?? 0) < MOST_FRAMES_IN_VAIN)) this.requestFrame()
    this.goOnLater()
  }

  /** One bad solid spoils no other, nor the app's frame. */
  private fail(solid: Solid, error: unknown): void {
    if (this.cutting.resources.backend.isLost() || this.all.size === 0) return void (solid.needsCapture = true)
    solid.giveUp()
    if (!this.hasWarned) warn(`A Section cannot close the mesh "${solid.meshes[0]!.name}", and leaves it open.`, error)
    this.hasWarned = true
  }
}
