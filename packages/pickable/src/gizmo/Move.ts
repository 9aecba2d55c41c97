import { Matrix4, Quaternion, Vector3 } from 'three'
import { constrained, isSameTransform } from './constrained.ts'
import type { GizmoConstraint } from './constrained.ts'
import { parentOf, readTransform, sharesTransform, worldMatrixOf, writeTransform } from './Movable.ts'
import { refreshMoved } from './refreshMoved.ts'
import type { PickableTransform } from './setTransforms.ts'
import { isThere, middleOf } from './Targets.ts'
import type { Held } from './Targets.ts'
import { matrixOf, movedTo, transformOf } from './Transform.ts'
import type { Transform } from './Transform.ts'

/** Whether the handles move, turn or resize things. */
export type GizmoMode = 'translate' | 'rotate' | 'scale'

/** One thing as it was when the move began. */
interface Start extends Held {
  transform: Transform
  world: Matrix4
  toParent: Matrix4
  /** The place of an earlier thing whose matrix is this one's too. */
  sharesWith?: number
  /** The place of the same item in an earlier mesh of its Pickable. */
  pieceOf?: number
}

function linkItems(starts: readonly Start[]): void {
  const bySlot = new Map<number, number[]>()
  const byItem = new Map<string, number>()
  for (const [at, start] of starts.entries()) {
    const { target, slot } = start.movable
    if (target.index === undefined) continue
    const item = `${target.index} ${target.id}`
    start.pieceOf = byItem.get(item)
    if (start.pieceOf === undefined) byItem.set(item, at)
    if (slot === undefined) continue
    if (!bySlot.has(slot)) bySlot.set(slot, [])
    const earlier = bySlot.get(slot)!
    start.sharesWith = earlier.find((other) => sharesTransform(starts[other]!.movable, start.movable))
    earlier.push(at)
  }
}

/** Where a direction goes. `Vector3.transformDirection` would lose its length. */
function mapped(direction: Vector3, matrix: Matrix4): Vector3 {
  return direction.clone().applyMatrix4(matrix.clone().setPosition(0, 0, 0))
}

/** Leaves the rotation and the scale as they are, to the last digit. */
function shifted({ transform, toParent }: Start, change: Matrix4): Transform {
  const shift = mapped(new Vector3().setFromMatrixPosition(change), toParent)
  return movedTo(transform, shift.add(new Vector3(...transform.position)).toArray())
}

/** Stretches a thing along its own axes, each by as much as the change lengthens it, so that nothing is skewed. */
function stretched({ world, anchor }: Start, change: Matrix4): Matrix4 {
  const factors = [0, 1, 2].map((column) => {
    const axis = new Vector3().setFromMatrixColumn(world, column)
    return mapped(axis, change).length() / axis.length() || 1
  })
  const scaled = world.clone().scale(new Vector3(...factors))
  const goal = anchor.clone().applyMatrix4(world).applyMatrix4(change)
  return scaled.setPosition(goal.sub(mapped(anchor, scaled)))
}

function changed(start: Start, mode: GizmoMode, change: Matrix4): Transform {
  if (mode === 'translate') return shifted(start, change)
  const { movable, transform: before, world, toParent } = start
  const placed = mode === 'rotate' ? change.clone().multiply(world) : stretched(start, change)
  const pivot = movable.slot === undefined ? movable.object.pivot : null
  const after = transformOf(placed.premultiply(toParent), before.scale, pivot)
  // What has only been rounded is kept as it was, so that a scale of 1 does not turn into 0.9999999999999999.
  const isNear = (now: number, was: number): boolean => Math.abs(now - was) <= 1e-12 * Math.abs(was)
  if (after.scale.every((now, axis) => isNear(now, before.scale[axis]!))) after.scale = before.scale
  if (new Quaternion(...after.quaternion).angleTo(new Quaternion(...before.quaternion)) < 1e-7)
    after.quaternion = before.quaternion
  return after
}

/** Keeps a piece of an item with the item's first piece, which `constrain` has taken `from` one transform `to` another. */
function carried(piece: Start, transform: Transform, first: Start, from: Transform, to: Transform): Transform {
  const inWorld = ({ toParent }: Start, local: Transform): Matrix4 =>
    toParent.clone().invert().multiply(matrixOf(local))
  const back = inWorld(first, from).invert()
  if (isSameTransform(from, to) || back.determinant() === 0) return transform
  if (isSameTransform(to, first.transform)) return piece.transform
  const placed = inWorld(first, to).multiply(back).multiply(inWorld(piece, transform))
  return transformOf(placed.premultiply(piece.toParent), transform.scale)
}

/** One drag's effect on some things. Each step starts from where they first stood, so no error builds up. */
export class Move {
  readonly before: PickableTransform[]
  private readonly mode: GizmoMode
  private readonly starts: Start[]

  /** The things' matrices must be up to date. */
  constructor(mode: GizmoMode, things: readonly Held[]) {
    this.mode = mode
    // Under a parent that is scaled to nothing, no transform puts a thing where it is dragged.
    this.starts = things
      .filter(({ movable }) => parentOf(movable)!.matrixWorld.determinant() !== 0)
      .map(({ movable, anchor }) => ({
        movable,
        transform: readTransform(movable),
        world: worldMatrixOf(movable, new Matrix4()),
        toParent: parentOf(movable)!.matrixWorld.clone().invert(),
        anchor,
      }))
    this.before = this.starts.map(({ movable, transform }) => ({ ...movable.target, ...transform }))
    linkItems(this.starts)
  }

  /** The mean of their anchors, as they stand now. */
  middle(): Vector3 {
    return middleOf(this.starts.filter(isThere))
  }

  /** Where the things would go. `change` is in world space, and counts from the start. */
  plan(change: Matrix4, constrain?: GizmoConstraint): PickableTransform[] {
    const { starts, before } = this
    const free = starts.map((start) => changed(start, this.mode, change))
    const limited: Transform[] = []
    for (const [at, start] of starts.entries()) {
      const { movable, sharesWith, pieceOf } = start
      if (sharesWith !== undefined) limited.push(limited[sharesWith]!)
      else if (!constrain) limited.push(free[at]!)
      else if (pieceOf !== undefined)
        limited.push(carried(start, free[at]!, starts[pieceOf]!, free[pieceOf]!, limited[pieceOf]!))
      else limited.push(constrained(constrain, { ...movable.target, ...free[at]! }, before[at]!))
    }
    return limited.map(({ position, quaternion, scale, matrix }, at) => ({
      ...starts[at]!.movable.target,
      position,
      quaternion,
      scale,
      ...(matrix && { matrix }),
    }))
  }

  /** Takes a plan, or `before`. */
  write(transforms: readonly Transform[]): void {
    for (const [at, start] of this.starts.entries()) if (isThere(start)) writeTransform(start.movable, transforms[at]!)
    refreshMoved(this.starts.filter(isThere).map(({ movable }) => movable))
  }
}
