import { AdditiveBlending, BackSide } from 'three'
import type { Camera, InstancedMesh, Material, MeshBasicMaterial, Object3D, Plane } from 'three'
import type { Cut } from '../core/backend/Cut.ts'
import { isCap } from '../core/caps.ts'
import type { SolidGroup } from '../core/caps.ts'
import { askPackages } from '../core/compat/packages.ts'
import { materialsOf } from '../core/drawables.ts'
import type { Drawable } from '../core/drawables.ts'
import { hasCopies } from '../core/picking/drawn/Shape.ts'
import type { PickIds } from '../core/pickIds.ts'
import { forEachDrawn } from '../core/scene/traverse.ts'
import type { ViewResources } from '../core/scene/ViewResources.ts'
import { standIn } from '../core/standIn.ts'
import type { Registry } from '../core/store/registry.ts'
import { straddles } from './geometry/PlaneFrame.ts'

/** A group with more meshes than this holds parts, and not the materials of one part. */
const MOST_PIECES = 64

/** What cuts, and where. */
export interface Cutting {
  cut: Cut
  resources: ViewResources
  registry: Registry
}

/** 1 for the items of the mesh that the Section cuts, or for all of it. */
export function cutItemsOf(mesh: Drawable, { cut, resources }: Cutting): PickIds {
  const looks = resources.looks?.looksOf(mesh)
  return looks && (looks.hasSolid || looks.hasGhosts) ? looks.where(({ cuts }) => cuts.includes(cut)) : 0
}

/** A room or a sky is drawn from its back, and is there to be looked into. A glow has no substance. */
function showsOutside(material: Material | undefined): boolean {
  if (!material?.visible || !material.colorWrite || (material as MeshBasicMaterial).wireframe) return false
  return material.side !== BackSide && material.blending !== AdditiveBlending
}

function mayBeSolid(object: Object3D): object is Drawable {
  const mesh = object as Drawable
  if (!mesh.isMesh || !mesh.visible || mesh.isLineSegments2 || isCap(mesh)) return false
  return materialsOf(mesh).some(showsOutside) && !askPackages('isOneThing', mesh)
}

function mayCross(mesh: Drawable, planes: readonly Plane[], { culler: { bounds } }: ViewResources): boolean {
  const { geometry, matrixWorld } = mesh
  const isRigid = !mesh.isSkinnedMesh && !geometry.morphAttributes.position && !hasCopies(mesh)
  const box =
    isRigid && materialsOf(mesh).every((one) => one && bounds.isPlain(mesh, one)) && bounds.boxes.restBoxOf(geometry)
  return !box || planes.some((plane) => straddles(plane, box, matrixWorld))
}

/** A loader makes a mesh for each material of a part. They stand side by side in one place, and are closed only together. */
function piecesOf(mesh: Drawable, registry: Registry): Drawable[] {
  const siblings = mesh.parent!.children
  if ((mesh.parent as Partial<SolidGroup>).holdsOneSolid) return siblings.filter(mayBeSolid)
  if (siblings.length > MOST_PIECES || mesh.isBatchedMesh || registry.at(mesh)) return [mesh]
  const isAlike = (other: Drawable): boolean =>
    other.type === mesh.type &&
    (other as InstancedMesh).count === (mesh as InstancedMesh).count &&
    hasCopies(other) === hasCopies(mesh) &&
    other.matrixWorld.equals(mesh.matrixWorld)
  return siblings.filter(
    (other): other is Drawable => other === mesh || (mayBeSolid(other) && !registry.at(other) && isAlike(other)),
  )
}

/** The meshes of each solid that the planes may open, by the first of them. The matrices must be up to date. */
export function findSolids(
  scene: Object3D,
  camera: Camera,
  planes: readonly Plane[],
  cutting: Cutting,
): Map<Drawable, Drawable[]> {
  const solids = new Map<Drawable, Drawable[]>()
  const found = new Set<Drawable>()
  // A cap is on the layers of its solid, so that it is right for every camera.
  forEachDrawn(scene, standIn(camera, { layers: { mask: -1 } }), (mesh) => {
    if (
      found.has(mesh) ||
      !mayBeSolid(mesh) ||
      !mayCross(mesh, planes, cutting.resources) ||
      cutItemsOf(mesh, cutting) === 0
    )
      return
    const pieces = piecesOf(mesh, cutting.registry)
    solids.set(pieces[0]!, pieces)
    for (const piece of pieces) found.add(piece)
  })
  return solids
}
