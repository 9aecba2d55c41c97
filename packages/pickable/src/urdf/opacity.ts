import type { BufferGeometry, Material, Mesh, MeshStandardMaterial, Object3D, Texture } from 'three'
import { materialsOf } from './resources.ts'

export type ReadPixels = (image: CanvasImageSource, width: number, height: number) => ArrayLike<number>

/** An opacity below this cannot be told from none. */
const FAINTEST = 0.01
const [GREEN, ALPHA] = [1, 3]
const THUMBNAIL_SIDE = 32

/** Exporters often write an opacity of 0 where they mean opaque. */
export function usableOpacity(opacity: number): number {
  return opacity >= FAINTEST ? opacity : 1
}

function peakOf(rgba: ArrayLike<number>, channel: number): number {
  let peak = 0
  for (let at = channel; at < rgba.length && peak < 255; at += 4) peak = Math.max(peak, rgba[at]!)
  return peak / 255
}

/** Whether any texel has `least` in a channel. A texture that cannot be read, such as a compressed one, is trusted. */
function reaches(texture: Texture | null | undefined, channel: number, least: number, readPixels: ReadPixels): boolean {
  if (!texture) return true
  const image = texture.image as ImageBitmap & { data?: Uint8Array }
  if (image.data) return peakOf(image.data, channel) >= least
  try {
    // The thumbnail settles nearly every image, but can miss a thin line.
    if (peakOf(readPixels(image, THUMBNAIL_SIDE, THUMBNAIL_SIDE), channel) >= least) return true
    return peakOf(readPixels(image, image.width, image.height), channel) >= least
  } catch {
    return true
  }
}

function peakVertexAlpha({ attributes: { color } }: BufferGeometry): number {
  if (color?.itemSize !== 4) return 1
  let peak = 0
  for (let at = 0; at < color.count; at++) peak = Math.max(peak, color.getW(at))
  return peak
}

function drawsNothing(material: Material, readPixels: ReadPixels, geometry?: BufferGeometry): boolean {
  const { opacity, transparent, alphaTest, vertexColors, map, alphaMap } = material as MeshStandardMaterial
  if (usableOpacity(opacity) !== opacity) return true
  if (!transparent && alphaTest === 0) return false
  const needed = Math.max(FAINTEST, alphaTest) / (opacity * (vertexColors && geometry ? peakVertexAlpha(geometry) : 1))
  return needed > 1 || !reaches(map, ALPHA, needed, readPixels) || !reaches(alphaMap, GREEN, needed, readPixels)
}

/** Makes a material opaque if it would draw nothing, by its opacity, its cut-off, its textures or vertex colours. */
export function revealMaterial(material: Material, readPixels: ReadPixels, geometry?: BufferGeometry): void {
  if (drawsNothing(material, readPixels, geometry))
    material.setValues({ opacity: 1, transparent: false, alphaTest: 0, depthWrite: true })
}

export function revealInvisible(root: Object3D, readPixels: ReadPixels): void {
  root.traverse((object) => {
    for (const material of materialsOf(object)) revealMaterial(material, readPixels, (object as Mesh).geometry)
  })
}
