import { Matrix4, Quaternion, Vector3 } from 'three'
import { assertFinite } from '../core/store/pose.ts'

/**
 * `revolute` turns about the axis, and `prismatic` slides along it. `ball` turns any way, `planar` moves in a plane,
 * and `floating` moves freely.
 */
export type JointType = 'revolute' | 'prismatic' | 'fixed' | 'ball' | 'planar' | 'floating'
/** A slide (`t`) along the x, y or z axis, or a turn (`r`) about it. */
export type CoordinateName = 'tx' | 'ty' | 'tz' | 'rx' | 'ry' | 'rz'
/** A point or a direction, as an array of three numbers. */
export type Triple = readonly [x: number, y: number, z: number]
/** An axis by its name, or any direction. */
export type JointAxis = 'x' | 'y' | 'z' | Triple
/** The least and the greatest value: radians for a turn, and scene units for a slide. */
export type JointRange = readonly [min: number, max: number]
/** A value for some coordinates of a joint that has several, as `{ rx: 0.5, rz: 0 }`. */
export type PerCoordinate<Value> = { readonly [Name in CoordinateName]?: Value }

export interface JointShapeOptions {
  /** How the joint moves. A revolute joint without `limits` can turn endlessly. @default 'revolute' */
  type?: JointType
  /**
   * The axis to turn about or slide along, in the joint's local space: `'x'`, `'y'`, `'z'` or a vector. A planar joint
   * slides across it and turns about it.
   * @default 'z'
   */
  axis?: JointAxis
  /** The point that the joint turns about, in its local space. @default [0, 0, 0] */
  pivot?: Triple
  /**
   * How far the joint may move, in radians or scene units. Give one `[min, max]` for all its coordinates, or one for
   * each, as in `{ rx: [min, max] }`.
   */
  limits?: JointRange | PerCoordinate<JointRange>
}

/** One degree of freedom: a turn about an axis or a slide along it, with its limits. */
export interface Coordinate {
  /** `null` for the only coordinate of a revolute or prismatic joint. */
  name: CoordinateName | null
  kind: 'rotation' | 'translation'
  /** A unit vector, in the frame that the coordinates before this one leave. */
  axis: Vector3
  min: number
  max: number
}

/** How a joint can move: its props, checked and turned into coordinates. */
export interface JointShape {
  type: JointType
  pivot: Vector3
  coordinates: readonly Coordinate[]
}

const AXES = ['x', 'y', 'z'] as const
const unitAlong = (axis: string): Vector3 => new Vector3().setComponent(AXES.indexOf(axis as 'x'), 1)

function vectorOf(id: string, prop: string, value: Triple): Vector3 {
  const given = ((value as unknown as Vector3)?.toArray?.() ?? value) as number[]
  if (!Array.isArray(given) || given.length !== 3 || !given.every(Number.isFinite)) {
    throw new RangeError(`The ${prop} of joint "${id}" must be three finite numbers, not ${String(given)}.`)
  }
  return new Vector3().fromArray(given)
}

function axisOf(id: string, axis: JointAxis): Vector3 {
  if (AXES.includes(axis as 'x')) return unitAlong(axis as string)
  const vector = vectorOf(id, 'axis', axis as Triple)
  if (vector.lengthSq() === 0) throw new RangeError(`The axis of joint "${id}" is zero. Give it a direction.`)
  return vector.normalize()
}

type UnlimitedCoordinate = Omit<Coordinate, 'min' | 'max'>

function namedCoordinates(names: readonly string[], turn: Quaternion = new Quaternion()): UnlimitedCoordinate[] {
  return names.map((name) => ({
    name: name as CoordinateName,
    kind: name[0] === 't' ? 'translation' : 'rotation',
    axis: unitAlong(name[1]!).applyQuaternion(turn),
  }))
}

/** Named after the nearest principal axis: `tx`, `ty`, `rz` for z, and `tx`, `tz`, `ry` for y. */
function planarCoordinates(axis: Vector3): UnlimitedCoordinate[] {
  const normal = AXES.reduce((best, name) => (Math.abs(axis[name]) > Math.abs(axis[best]) ? name : best))
  const turn = new Quaternion().setFromUnitVectors(unitAlong(normal).multiplyScalar(Math.sign(axis[normal])), axis)
  const slides = AXES.filter((name) => name !== normal).map((name) => `t${name}`)
  return [...namedCoordinates(slides, turn), { name: `r${normal}`, kind: 'rotation', axis }]
}

function coordinatesOf(id: string, type: JointType, axis: JointAxis): UnlimitedCoordinate[] {
  switch (type) {
    case 'fixed':
      return []
    case 'revolute':
      return [{ name: null, kind: 'rotation', axis: axisOf(id, axis) }]
    case 'prismatic':
      return [{ name: null, kind: 'translation', axis: axisOf(id, axis) }]
    case 'planar':
      return planarCoordinates(axisOf(id, axis))
    case 'ball':
      return namedCoordinates(['rx', 'ry', 'rz'])
    case 'floating':
      return namedCoordinates(['tx', 'ty', 'tz', 'rx', 'ry', 'rz'])
    default:
      throw new RangeError(
        `Joint "${id}" has the unknown type "${String(type)}". Use revolute, prismatic, fixed, ball, planar or floating.`,
      )
  }
}

function assertKnownNames(id: string, prop: string, given: object, coordinates: readonly UnlimitedCoordinate[]): void {
  const unknown = Object.keys(given).find((name) => !coordinates.some((coordinate) => coordinate.name === name))
  if (unknown === undefined) return
  const names = coordinates.map(({ name }) => name).join(', ')
  throw new RangeError(
    `The ${prop} of joint "${id}" names "${unknown}", but ${names ? `it has ${names}` : 'it has no named coordinates'}.`,
  )
}

export function shapeOf(
  id: string,
  { type = 'revolute', axis = 'z', pivot = [0, 0, 0], limits }: JointShapeOptions,
): JointShape {
  const unlimited = coordinatesOf(id, type, axis)
  if (limits && !Array.isArray(limits)) assertKnownNames(id, 'limits', limits, unlimited)
  const coordinates = unlimited.map((coordinate) => {
    const range = Array.isArray(limits)
      ? limits
      : coordinate.name && (limits as PerCoordinate<JointRange>)?.[coordinate.name]
    const [min, max] = (range ?? [-Infinity, Infinity]) as JointRange
    if (typeof min !== 'number' || typeof max !== 'number' || !(min <= max) || min === Infinity || max === -Infinity) {
      throw new RangeError(`The limits of joint "${id}" must be [min, max] with min <= max, not [${min}, ${max}].`)
    }
    return { ...coordinate, min, max }
  })
  return { type, pivot: vectorOf(id, 'pivot', pivot), coordinates }
}

export function poseKeyOf(id: string, { name }: Coordinate): string {
  return name === null ? id : `${id}:${name}`
}

export function clampTo({ min, max }: Coordinate, value: number): number {
  return value < min ? min : value > max ? max : value
}

/** One number for a revolute or prismatic joint, and named coordinates for the others. */
export type JointValue = number | PerCoordinate<number>

/** A `value` or `defaultValue`, by coordinate. */
export function valuesFrom(
  id: string,
  { coordinates }: JointShape,
  value: JointValue | undefined,
): (number | undefined)[] {
  if (value === undefined || coordinates.length === 0) return []
  if (coordinates.length === 1) {
    assertFinite(id, value)
    return [value]
  }
  if (typeof value !== 'object' || value === null) {
    throw new TypeError(`Joint "${id}" has several coordinates: give its value as { ${coordinates[0]!.name}: 0, ... }.`)
  }
  assertKnownNames(id, 'value', value, coordinates)
  return coordinates.map((coordinate) => {
    const given = value[coordinate.name!]
    if (given !== undefined) assertFinite(poseKeyOf(id, coordinate), given)
    return given
  })
}

export function valueFrom({ coordinates }: JointShape, values: readonly number[]): JointValue {
  return coordinates.length === 1
    ? values[0]!
    : Object.fromEntries(coordinates.map(({ name }, at) => [name, values[at]]))
}

/** The motion of one coordinate at this value. */
export function stepMatrix({ kind, axis }: Coordinate, value: number, into: Matrix4): Matrix4 {
  return kind === 'rotation'
    ? into.makeRotationAxis(axis, value)
    : into.makeTranslation(axis.x * value, axis.y * value, axis.z * value)
}

/** Multiplies an affine matrix by `Motion(values) T(-pivot)`, in place: this runs for every joint in every frame. */
export function applyMotion({ coordinates, pivot }: JointShape, values: readonly number[], matrix: Matrix4): Matrix4 {
  const m = matrix.elements
  for (let at = 0; at < coordinates.length; at++) {
    const { kind, axis } = coordinates[at]!
    const { x, y, z } = axis
    const value = values[at]!
    const turns = kind === 'rotation'
    const sine = turns ? Math.sin(value) : 0
    const cosine = turns ? Math.cos(value) : 1
    for (let row = 0; row < 3; row++) {
      const a = m[row]!
      const b = m[row + 4]!
      const c = m[row + 8]!
      const along = a * x + b * y + c * z
      if (turns) {
        // Rodrigues' formula, applied to the row.
        const kept = along * (1 - cosine)
        m[row] = a * cosine + (b * z - c * y) * sine + x * kept
        m[row + 4] = b * cosine + (c * x - a * z) * sine + y * kept
        m[row + 8] = c * cosine + (a * y - b * x) * sine + z * kept
      } else m[row + 12]! += along * value
    }
  }
  for (let row = 0; row < 3; row++) m[row + 12]! -= m[row]! * pivot.x + m[row + 4]! * pivot.y + m[row + 8]! * pivot.z
  return matrix
}
