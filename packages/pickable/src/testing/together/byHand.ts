import { findPickable } from 'react-three-pickable'
import { Color, InstancedMesh, Material, Matrix4, MeshBasicMaterial, Plane, SRGBColorSpace } from 'three'
import { IDS, valueFor } from './steps.ts'

// The scene as an app would draw it with no Appearance: by swapping materials, and with a mesh for each instance.

const LOOK_PROPS = ['opacity', 'color', 'hidden', 'pickThrough', 'castShadow']

function covers(target, { path, index }, state) {
  if (target === 'all') return true
  const { hovered, selection } = state
  const hover = hovered ? [{ id: hovered.id, indices: hovered.index === undefined ? undefined : [hovered.index] }] : []
  const entries = target === 'selection' ? selection : target === 'hover' ? hover : (target ?? [])
  return entries.some(({ id, indices }) => path.includes(id) && (!indices || indices.includes(index)))
}

export function lookOf(piece, state) {
  const look = { opacity: 1, castShadow: true }
  for (const rule of state.rules.filter(({ of, except }) => covers(of, piece, state) && !covers(except, piece, state)))
    for (const name of LOOK_PROPS)
      look[name] =
        (Array.isArray(rule[name]) ? valueFor(rule[name], piece.path[0], piece.index) : rule[name]) ?? look[name]
  return look
}

/** The Section's plane, if it cuts the piece. */
export function planeOf(piece, state) {
  const { of, except, plane } = state.section ?? {}
  return plane && covers(of, piece, state) && !covers(except, piece, state) ? plane : undefined
}

export const toPlane = (numbers) => new Plane().setComponents(...numbers).normalize()

export const isSelected = (piece, state) => covers('selection', piece, state)

/** A piece's name, as a colour that survives the canvas. */
export const colorOf = ({ path, index }) => [(IDS.indexOf(path[0]) + 1) * 12, ((index ?? -1) + 1) * 40, 255]

export function nameIn([red, green, , alpha]) {
  if (alpha === 0) return 'nothing'
  return `${IDS[Math.round(red / 12) - 1]}${green > 20 ? ` ${Math.round(green / 40) - 1}` : ''}`
}

export class ByHand {
  /** Where each model's arm is to be drawn, if it has been moved. */
  arms = {}
  /** The plane that cuts a piece, if any does. */
  planeOf = () => undefined
  materials = new Map()
  singles = new Map()

  constructor(stage) {
    this.stage = stage
  }

  /**
   * Draws the scene with each piece as `styleOf` says, and puts everything back. A style has `hidden`, `castShadow`,
   * `flat` for a colour that no light changes, and properties for the material.
   */
  draw(styleOf) {
    const { scene } = this.stage.three()
    const ids = new Map(IDS.map((id) => [findPickable(this.stage.store, id)?.object, id]))
    const undo = []
    const set = (object, changes) => {
      const before = Object.fromEntries(Object.keys(changes).map((name) => [name, object[name]]))
      undo.push(() => Object.assign(object, before))
      Object.assign(object, changes)
    }
    for (const [arm, id] of ids) {
      const [place, rest] = [this.arms[id.replace(/\/arm$/, '')], arm?.position.clone()]
      if (!place || !arm || !id.endsWith('/arm')) continue
      arm.position.set(...place)
      undo.push(() => arm.position.copy(rest))
    }
    const meshes = []
    scene.traverseVisible((object) => object.isMesh && meshes.push(object))
    for (const mesh of meshes) {
      const path = []
      for (let node = mesh; node; node = node.parent) if (ids.has(node)) path.push(ids.get(node))
      if (path.length === 0) continue
      const restyle = (object, index) => {
        const style = (material) => styleOf({ path, index, material })
        const material = [mesh.material]
          .flat()
          .map((one) => this.materialFor(one, style(one), this.planeOf({ path, index })))
        const castShadow = mesh.castShadow && style([mesh.material].flat()[0]).castShadow !== false
        set(object, { castShadow, material: Array.isArray(mesh.material) ? material : material[0] })
      }
      if (!mesh.isInstancedMesh) restyle(mesh)
      else {
        for (const [index, single] of this.singlesOf(mesh).entries()) {
          restyle(single, index)
          mesh.parent.add(single)
          undo.push(() => single.removeFromParent())
        }
        set(mesh, { visible: false })
      }
    }
    try {
      return this.stage.draw()
    } finally {
      for (const one of undo) one()
    }
  }

  materialFor(own, { hidden, flat, color, opacity, transparent, depthWrite }, plane) {
    const changes = { color, opacity, transparent, depthWrite }
    const key = JSON.stringify([own.uuid, own.version, hidden, flat, changes, plane])
    if (!this.materials.has(key))
      this.materials.set(key, flat && !own.isMeshBasicMaterial ? new MeshBasicMaterial() : own.clone())
    const material = this.materials.get(key)
    if (material.type === own.type) material.copy(own)
    else Material.prototype.copy.call(material, own)
    material.visible &&= !hidden
    material.alphaTest *= changes.opacity ?? 1
    material.setValues(Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)))
    if (flat) material.color = new Color().setRGB(...flat.map((value) => value / 255), SRGBColorSpace)
    if (plane) this.stage.backend.clip(material, toPlane(plane), this.stage.three().gl)
    return material
  }

  /** They are sorted as the whole mesh is. */
  singlesOf(mesh) {
    if (!mesh.boundingSphere) mesh.computeBoundingSphere()
    if (!this.singles.has(mesh)) {
      const singles = Array.from({ length: mesh.count }, (_, index) => {
        const single = new InstancedMesh(mesh.geometry, mesh.material, 1)
        single.setMatrixAt(0, new Matrix4().fromArray(mesh.instanceMatrix.array, index * 16))
        return Object.assign(single, { boundingSphere: mesh.boundingSphere })
      })
      this.singles.set(mesh, singles)
    }
    return this.singles.get(mesh)
  }
}
