import { Matrix4, Quaternion, Vector3 } from 'three'
import { parentOf, readTransform, worldMatrixOf, writeTransform } from './Movable.ts'
import { refreshMoved } from './refreshMoved.ts'
import type { PickableTransform } from './setTransforms.ts'
import { isThere } from './Targets.ts'
import type { Held } from './Targets.ts'
import { movedTo, transformOf } from './Transform.ts'
import type { Transform } from './Transform.ts'

/** Whether the handles move, turn or resize things. */
export type GizmoMode = 'translate' | 'rotate' | 'scale'

/** One thing as it was when the move began. */
interface Start extends Held {
  transform: Transform
  world: Matrix4
  toParent: Matrix4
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
  }

  /** `change` is in world space, and counts from the start. Returns where the things now stand. */
  apply(change: Matrix4): PickableTransform[] {
    return this.write((start) => changed(start, this.mode, change))
  }

  revert(): void {
    this.write(({ transform }) => transform)
  }

  private write(transformFor: (start: Start) => Transform): PickableTransform[] {
    const written = this.starts.map((start) => {
      const transform = transformFor(start)
      if (isThere(start)) writeTransform(start.movable, transform)
      return { ...start.movable.target, ...transform }
    })
    refreshMoved(this.starts.filter(isThere).map(({ movable }) => movable))
    return written
  }
}
