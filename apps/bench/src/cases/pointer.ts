import type { Case } from '../Case.ts'
import { counted } from '../figures.ts'
import { timeClicks, timeMoves } from '../pointer/answers.tsx'
import { timeFrames } from '../pointer/frames.tsx'
import { onPointerStage } from '../pointer/PointerStage.tsx'
import type { Api } from '../pointer/PointerStage.tsx'
import { movingSpheres } from '../scenes/meshes.tsx'
import type { Hierarchy } from '../scenes/meshes.tsx'

const MEASURES = { click: timeClicks, hover: timeMoves, frame: timeFrames }
const PREFIXES: Record<Api, string> = { WebGL: 'pointer/', WebGPU: 'webgpu/pointer-' }
const NOUNS: Record<Hierarchy, string> = {
  flat: 'meshes',
  nested: 'meshes, each under three groups',
  tree: 'meshes in a binary tree',
}

const ROWS: readonly [keyof typeof MEASURES, Hierarchy, count: number][] = [
  ['click', 'flat', 30_000],
  ['click', 'nested', 10_000],
  ['click', 'tree', 30_000],
  ['click', 'flat', 30],
  ['hover', 'flat', 30_000],
  ['hover', 'flat', 3000],
  ['frame', 'flat', 30_000],
  ['frame', 'flat', 3000],
]

export function pointerCases(): Case[] {
  return (['WebGL', 'WebGPU'] as const).flatMap((api) =>
    ROWS.map(([measure, hierarchy, count]): Case => ({
      name: `${PREFIXES[api]}${measure}-${hierarchy}-${count}`,
      async run(options) {
        const { content } = movingSpheres(count, hierarchy)
        const { table, cells } = await onPointerStage(api, content, (stage) => MEASURES[measure](stage, options))
        return [{ table, cells: { Scene: `${counted(count)} ${NOUNS[hierarchy]}, ${api}`, ...cells } }]
      },
    })),
  )
}
