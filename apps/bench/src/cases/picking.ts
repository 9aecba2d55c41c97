import type { Case } from '../Case.ts'
import { onFiberStage } from '../fiberStage.tsx'
import { counted } from '../figures.ts'
import { comparePickers } from '../picking/compare.tsx'
import type { PickScene } from '../picking/PickScene.ts'
import { pickingRows, skippedRow } from '../picking/rows.ts'
import { dreiInstances, lines } from '../scenes/drei.tsx'
import { batchItems, instances, triangles } from '../scenes/large.tsx'
import {
  movingSpheres,
  onMesh,
  onPickable,
  spheres,
  staticSpheres,
  underWrappers,
  unshared,
} from '../scenes/meshes.tsx'
import { model } from '../scenes/model.tsx'
import { changingPoints, stillPoints, unrestedPoints } from '../scenes/points.tsx'
import { displacingShader, fragmentHook, plainShader } from '../scenes/shaders.ts'
import { skin } from '../scenes/skin.tsx'

/** A string in place of a scene says why it is skipped. */
type Build = (count: number) => PickScene | Promise<PickScene | string>
type Series = [name: string, noun: string, build: Build, counts: readonly number[], large?: number]

const SERIES: readonly Series[] = [
  ['on-pickable', 'meshes, `position` on the Pickable', (count) => spheres(count, onPickable), [30_000]],
  ['on-mesh', 'meshes, `position` on the mesh', (count) => spheres(count, onMesh), [30_000]],
  ['static', 'meshes in `<PickStatic>`', staticSpheres, [3000, 30_000]],
  ['wrapped', 'meshes, each under three groups', (count) => spheres(count, underWrappers), [10_000]],
  ['unshared', 'meshes that share no geometry or material', (count) => spheres(count, unshared), [3000]],
  ['moving', 'moving meshes', movingSpheres, [30, 300, 3000, 30_000]],
  ['shader', 'meshes of a plain `ShaderMaterial`', plainShader, [10_000]],
  ['fragment-hook', 'meshes with a fragment-only `onBeforeCompile`', fragmentHook, [10_000]],
  ['displaced', 'meshes that a shader displaces, no `pickPadding`', displacingShader, [10_000]],
  ['padded', 'meshes that a shader displaces, with `pickPadding`', (count) => displacingShader(count, 0.05), [10_000]],
  ['drei-lines', 'drei `<Line>`s', lines, [1000]],
  ['drei-instances', 'drei `<Instance>`s', dreiInstances, [2000]],
  ['gltf', 'parts of a glTF model', model, [123]],
  ['instanced', 'instances', instances, [1e5], 1e6],
  ['batched', 'batch items', batchItems, [1e5]],
  ['triangles', 'triangles', triangles, [1e6], 1e7],
  ['skinned', 'skinned triangles', skin, [51_000]],
  ['points', 'points', stillPoints, [1e6], 1e7],
  ['unrested', 'points, before any idle time', unrestedPoints, [1e6]],
  ['changing', 'points that change each frame', changingPoints, [1e6]],
]

export function pickingCases(): Case[] {
  return SERIES.flatMap(([name, noun, build, counts, large]) =>
    [...counts, ...(large ? [large] : [])].map((count) => ({
      name: `pick/${name}-${count}`,
      large: count === large,
      async run(options) {
        const [label, scene] = [`${counted(count)} ${noun}`, await build(count)]
        if (typeof scene === 'string') return [skippedRow(label, scene)]
        return pickingRows(label, await onFiberStage((stage) => comparePickers(stage, scene, options)), options.peers)
      },
    })),
  )
}
