import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshStandardMaterial,
  Plane,
  Vector3,
} from 'three'
import type { BatchedMesh, InstancedMesh, Material, MeshPhysicalMaterial, ShaderMaterial, Texture } from 'three'
import { isReadable } from '../core/attributes.ts'
import type { Cap } from '../core/caps.ts'
import type { Drawable } from '../core/drawables.ts'
import type { CutFace } from './cutFaces.ts'
import type { PlaneFrame } from './geometry/PlaneFrame.ts'

const FEATURES = { attribute: 'r3p_capped' }
/** For a shader that has no colour to ask for. */
const GREY = new Color(0.5, 0.5, 0.5)
/** How much of what is behind clear glass shows through its cap. */
const GLASS_CLEARNESS = 0.7

const BLACK = new Color(0, 0, 0)
/** What a cap's material takes from its solid's as it is. */
const SHARED = [
  ...'roughness metalness envMap envMapIntensity emissiveIntensity fog toneMapped depthTest depthWrite'.split(' '),
  ...'clippingPlanes clipIntersection clipShadows stencilWrite stencilFunc stencilRef stencilFuncMask'.split(' '),
]

type CapMaterial = MeshBasicMaterial | MeshLambertMaterial | MeshStandardMaterial
type AnyMaterial = Material &
  Partial<Pick<MeshPhysicalMaterial, 'color' | 'map' | 'transmission'> & Pick<ShaderMaterial, 'uniforms'>>

/** What a cap's shaders depend on. */
export interface CapKind {
  Material: new () => CapMaterial
  map: Texture | null
  transparent: boolean
}

/** A cap is lit as its solid is. */
export function capKindOf(material: AnyMaterial, hasOwnColor: boolean): CapKind {
  const isUnlit = /^(MeshBasic|Node|(Raw)?Shader)/.test(material.type)
  return {
    Material: 'roughness' in material ? MeshStandardMaterial : isUnlit ? MeshBasicMaterial : MeshLambertMaterial,
    map: hasOwnColor && material.map?.isTexture && material.map.channel === 0 ? material.map : null,
    transparent: (material.transparent && material.opacity < 1) || material.transmission! > 0,
  }
}

function baseColorOf({ color, uniforms }: AnyMaterial): Color {
  const candidates = [color, ...Object.values(uniforms ?? {}).map((uniform) => uniform?.value as Color | undefined)]
  return candidates.find((one) => one?.isColor) ?? GREY
}

/** What the vertex and the instance add to the material's colour. */
function tintOf({ mesh, material, copy, vertex }: CutFace): Color {
  const { color } = mesh.geometry.attributes
  const tint =
    material.vertexColors && isReadable(color)
      ? new Color().fromBufferAttribute(color, 'meshPerAttribute' in color ? copy : vertex)
      : new Color()
  const hasColors = (mesh as InstancedMesh).instanceColor ?? (mesh as { _colorsTexture?: Texture })._colorsTexture
  if (!hasColors) return tint
  const own = new Color()
  ;(mesh as BatchedMesh).getColorAt(copy, own)
  return tint.multiply(own)
}

/** The faces in one plane that close one mesh, and share a material and a rank. */
export class CapMesh extends Mesh<BufferGeometry, CapMaterial> implements Cap {
  readonly isCap = true
  solid: Drawable = this
  plane: Plane = new Plane()
  features: Cap['features']
  /** What its geometry was made of. */
  faces: readonly CutFace[] = []

  constructor({ Material: OwnMaterial, map, transparent }: CapKind) {
    super(
      new BufferGeometry(),
      Object.assign(new OwnMaterial(), { map, transparent, vertexColors: true, polygonOffset: true }),
    )
    this.name = 'Section cap'
  }

  /** The app's own rays know nothing of the cut. */
  override raycast(): void {}

  /** Its parent must stand at the world's origin. With `hasOwnColor`, the faces take that of their solid. */
  fill(faces: readonly CutFace[], frame: PlaneFrame, hasOwnColor: boolean): void {
    const count = faces.reduce((sum, { points }) => sum + points.length, 0)
    const [position, normal, color, uv] = [3, 3, 3, 2].map(
      (size) => new BufferAttribute(new Float32Array(count * size), size),
    ) as [BufferAttribute, BufferAttribute, BufferAttribute, BufferAttribute]
    const items = faces.some(({ item }) => item! > 2 ** 24) ? new Uint32Array(count) : new Float32Array(count)
    const index: number[] = []
    const {
      mesh,
      points: [origin],
      item,
    } = faces[0]!
    const { x, y, z } = frame.plane.normal
    const uvs = mesh.geometry.attributes.uv
    const point = new Vector3()
    // Near its vertices, which single precision could not place far from the origin.
    frame.toWorld(origin!.x, origin!.y, this.position)
    let at = 0
    for (const face of faces) {
      const { r, g, b } = hasOwnColor ? tintOf(face) : new Color()
      for (const corner of face.triangles) index.push(at + corner)
      for (const corner of face.points) {
        frame.toWorld(corner.x, corner.y, point).sub(this.position)
        position.setXYZ(at, point.x, point.y, point.z)
        normal.setXYZ(at, -x, -y, -z)
        color.setXYZ(at, r, g, b)
        // All of a face has the colour that the texture has at one point of its rim.
        if (isReadable(uvs)) uv.setXY(at, uvs.getX(face.vertex), uvs.getY(face.vertex))
        items[at++] = face.item ?? 0
      }
    }
    this.geometry.dispose()
    this.geometry = new BufferGeometry().setIndex(index)
    for (const [name, attribute] of Object.entries({ position, normal, color, uv }))
      this.geometry.setAttribute(name, attribute)
    this.geometry.setAttribute(FEATURES.attribute, new BufferAttribute(items, 1))
    Object.assign(this, { faces, solid: mesh, plane: frame.plane, features: item === undefined ? undefined : FEATURES })
    this.updateMatrixWorld(true)
  }

  /** A higher rank is drawn over a lower one in the same plane, and any over the solids' own faces there. */
  setRank(rank: number): void {
    this.material.polygonOffsetFactor = -0.25 * (rank + 1)
    this.material.polygonOffsetUnits = -2 * (rank + 1)
  }

  /** Takes on what may change from frame to frame. */
  follow(color: Color | undefined): void {
    const { solid, material } = this
    const source = this.faces[0]!.material as AnyMaterial & Record<string, unknown>
    const { castShadow, receiveShadow, renderOrder } = solid
    Object.assign(this, { castShadow, receiveShadow, renderOrder })
    this.layers.mask = solid.layers.mask
    for (const name of SHARED) if (name in material && name in source) Object.assign(material, { [name]: source[name] })
    material.color.copy(color ?? baseColorOf(source))
    if ('emissive' in material)
      material.emissive.copy((!color && !source.emissiveMap && (source.emissive as Color)) || BLACK)
    if (material.transparent) material.opacity = source.opacity * (1 - GLASS_CLEARNESS * (source.transmission ?? 0))
  }

  /** Lets go of the solid, and keeps the shaders. */
  empty(): void {
    this.removeFromParent()
    this.geometry.dispose()
    Object.assign(this, { faces: [], solid: this, features: undefined })
  }
}
