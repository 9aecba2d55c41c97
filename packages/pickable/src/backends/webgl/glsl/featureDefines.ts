import type { InstancedMesh, Material, MeshStandardMaterial, PointsMaterial, WebGLProgramParameters } from 'three'
import { askPackages } from '../../../core/compat/packages.ts'
import type { Drawable } from '../../../core/drawables.ts'
import type { Defined } from './preprocess.ts'

/** The defines by which three switches on a way of placing vertices, each with its bit in a set of features. */
export const FEATURE_DEFINES = {
  USE_INSTANCING: 1,
  USE_BATCHING: 2,
  USE_SKINNING: 4,
  USE_MORPHTARGETS: 8,
  USE_INSTANCING_MORPH: 16,
  USE_DISPLACEMENTMAP: 32,
  USE_SIZEATTENUATION: 64,
} as const

/** The features that three's own shader would have for this draw. */
export function featuresOf(object: Drawable, material: Material): number {
  return (
    (object.isInstancedMesh ? FEATURE_DEFINES.USE_INSTANCING : 0) |
    (object.isBatchedMesh ? FEATURE_DEFINES.USE_BATCHING : 0) |
    (object.isSkinnedMesh ? FEATURE_DEFINES.USE_SKINNING : 0) |
    (object.geometry.morphAttributes.position ? FEATURE_DEFINES.USE_MORPHTARGETS : 0) |
    (object.isInstancedMesh && (object as InstancedMesh).morphTexture ? FEATURE_DEFINES.USE_INSTANCING_MORPH : 0) |
    ((material as MeshStandardMaterial).displacementMap ? FEATURE_DEFINES.USE_DISPLACEMENTMAP : 0) |
    ((material as PointsMaterial).sizeAttenuation === true ? FEATURE_DEFINES.USE_SIZEATTENUATION : 0)
  )
}

/** The features of a program that three is about to build. */
export function featuresOfProgram(program: WebGLProgramParameters): number {
  return (
    (program.instancing ? FEATURE_DEFINES.USE_INSTANCING : 0) |
    (program.batching ? FEATURE_DEFINES.USE_BATCHING : 0) |
    (program.skinning ? FEATURE_DEFINES.USE_SKINNING : 0) |
    (program.morphTargets ? FEATURE_DEFINES.USE_MORPHTARGETS : 0) |
    (program.instancingMorph ? FEATURE_DEFINES.USE_INSTANCING_MORPH : 0) |
    (program.displacementMap ? FEATURE_DEFINES.USE_DISPLACEMENTMAP : 0) |
    (program.sizeAttenuation ? FEATURE_DEFINES.USE_SIZEATTENUATION : 0)
  )
}

export function definedBy(features: number): Defined {
  return (name) => {
    if (name in FEATURE_DEFINES) return (features & FEATURE_DEFINES[name as keyof typeof FEATURE_DEFINES]) !== 0
    return askPackages('ownsDefine', name) ? false : undefined
  }
}

/** The directives for those of a material's `defines` that are more than a number or a switch of its own. */
export function macrosOf(defines: Record<string, unknown> | undefined): string {
  let directives = ''
  for (const name in defines) {
    const value = defines[name]
    if (value === false) continue
    const isPlain = value === '' || value === true || !Number.isNaN(Number(value))
    if (!isPlain || name in FEATURE_DEFINES) directives += `#define ${name} ${String(value)}\n`
  }
  return directives
}
