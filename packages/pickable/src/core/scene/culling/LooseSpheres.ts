import { Object3D } from 'three'
import type { BufferGeometry, Material, MeshStandardMaterial } from 'three'
import type { Drawable } from '../../drawables.ts'
import type { Bounds } from './Bounds.ts'
import { isReadable } from './boxes.ts'

const { updateMatrix, updateMatrixWorld, onBeforeRender, onAfterRender } = Object3D.prototype

/** A moving subtree that is larger than this is opened instead, or each level would measure it again. */
const MOST_CHILDREN = 8
const MOST_LEVELS = 3
/** For the GPU's single precision. */
const MARGIN = 1.0001

/** Whether the object's world matrix is its parent's times its own, and nothing else happens when that is updated. */
export function hasBuiltInTransform(object: Object3D): boolean {
  return (
    object.updateMatrixWorld === updateMatrixWorld &&
    object.matrixWorldAutoUpdate &&
    object.updateMatrix === updateMatrix
  )
}

/**
 * Spheres round small subtrees, from positions and scales alone. They need no matrix, which is most of what it
 * costs to bring a moved scene up to date. Use one for one pick.
 */
export class LooseSpheres {
  /** The centre of the last object measured, in its parent's frame. */
  x: number = 0
  y: number = 0
  z: number = 0
  private readonly bounds: Bounds
  private plainMaterial: unknown = null
  private geometry: BufferGeometry | null = null
  private geometryRadius = 0

  constructor(bounds: Bounds) {
    this.bounds = bounds
  }

  /** Infinite for whatever has to be looked at closely: lights, bones, points, shaders of the app's own. */
  radiusOf(object: Object3D, isStatic: boolean, level: number = 1): number {
    const { children } = object
    if (!isStatic && (children.length > MOST_CHILDREN || level > MOST_LEVELS)) return Infinity
    if (!hasBuiltInTransform(object)) return Infinity
    let radius = 0
    if (object.type === 'Mesh') radius = this.meshRadius(object as Drawable)
    // What is empty now may be waiting for a model.
    else if ((object.type !== 'Group' && object.type !== 'Object3D') || children.length === 0) return Infinity
    for (let at = 0; at < children.length && radius < Infinity; at++) {
      const inner = this.radiusOf(children[at]!, isStatic, level + 1)
      radius = Math.max(radius, inner + Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z))
    }
    return radius * this.place(object) * MARGIN
  }

  /** Sets the centre, and returns the most that the object stretches anything. */
  private place(object: Object3D): number {
    if (!object.matrixAutoUpdate) {
      const m = object.matrix.elements
      this.x = m[12]
      this.y = m[13]
      this.z = m[14]
      if (m[3] !== 0 || m[7] !== 0 || m[11] !== 0 || m[15] !== 1) return Infinity
      let squares = 0
      for (let at = 0; at < 11; at++) squares += m[at]! * m[at]!
      return Math.sqrt(squares)
    }
    const { position, scale, quaternion } = object
    this.x = position.x
    this.y = position.y
    this.z = position.z
    if (object.pivot) return Infinity
    // A quaternion that is too long stretches as well as turns.
    return (
      Math.max(Math.abs(scale.x), Math.abs(scale.y), Math.abs(scale.z)) * Math.max(1, 2 * quaternion.lengthSq() - 1)
    )
  }

  private meshRadius(mesh: Drawable): number {
    const { geometry, material } = mesh
    if (mesh.isInstancedMesh || mesh.isBatchedMesh || mesh.isSkinnedMesh) return Infinity
    if (mesh.onBeforeRender !== onBeforeRender || mesh.onAfterRender !== onAfterRender) return Infinity
    if (material !== this.plainMaterial) {
      if (!(Array.isArray(material) ? material.every((one) => this.isPlain(mesh, one)) : this.isPlain(mesh, material)))
        return Infinity
      this.plainMaterial = material
    }
    if (geometry !== this.geometry) {
      const { position } = geometry.attributes
      this.geometry = geometry
      this.geometryRadius =
        isReadable(position) && !geometry.morphAttributes.position ? this.bounds.boxes.radiusOf(position) : Infinity
    }
    return this.geometryRadius
  }

  private isPlain(mesh: Drawable, material: Material | undefined): boolean {
    if (!material || !this.bounds.isBuiltIn(mesh, material) || 'isSpriteMaterial' in material) return false
    return !(material as MeshStandardMaterial).displacementMap && !(material as MeshStandardMaterial).wireframe
  }
}
