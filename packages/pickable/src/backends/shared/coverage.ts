import { AdditiveBlending, CustomBlending, NoBlending, NormalBlending } from 'three'
import type { Material, MeshPhysicalMaterial } from 'three'
import { askPackages } from '../../core/compat/packages.ts'

const ALWAYS = -1
const NEVER = 2
/** The least alpha that an 8-bit canvas shows as fully opaque. */
const OPAQUE = 254.5 / 255

export function addsLight(material: Material): boolean {
  return material.blending === AdditiveBlending
}

/** Whether three draws it from a copy of what is behind it. */
export function showsBackdrop(material: Material): boolean {
  const { transmission, transmissionNode, backdropNode } = material as MeshPhysicalMaterial & Record<string, unknown>
  return transmission > 0 || Boolean(transmissionNode ?? backdropNode)
}

function isGlass(material: Material): boolean {
  return showsBackdrop(material) || askPackages('isTransmissive', material) === true
}

export function isBlended({ blending, transparent }: Material): boolean {
  return blending === NormalBlending ? transparent : blending !== NoBlending
}

/** Whether fragments too faint to be picked still write the depth or stencil that later draws are tested against. */
export function faintPartsMask(material: Material): boolean {
  const masks = (material.depthWrite && material.depthTest) || material.stencilWrite
  return masks && material.colorWrite && isBlended(material)
}

/** The least alpha at which a fragment of this material can be picked, and at which it hides what is behind it. */
export function leastAlphas(material: Material, alphaThreshold: number): [picked: number, hiding: number] {
  const { blending } = material
  const solid = material.alphaToCoverage ? 0.5 : ALWAYS
  // Something that writes no colour is there for its depth or stencil, which alpha does not affect.
  if (!material.colorWrite) return [solid, solid]
  if (!isBlended(material)) return [solid, isGlass(material) ? NEVER : solid]
  const canCover = (blending === NormalBlending || blending === CustomBlending) && !isGlass(material)
  return [alphaThreshold, canCover ? OPAQUE : NEVER]
}

/** Whether every fragment counts, whatever its alpha. */
export function isOpaque(material: Material): boolean {
  return leastAlphas(material, 0)[1] === ALWAYS
}

/** Whether its fragments cover what is behind them by their alpha, so that many faint ones can look solid. */
export function canStack(material: Material): boolean {
  return leastAlphas(material, 0)[1] === OPAQUE
}
