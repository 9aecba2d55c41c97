import type { Case } from '../Case.ts'
import { appearanceCases } from './appearance.tsx'
import { recolorCases } from './recolor.tsx'
import { sectionCases } from './sections.tsx'
import { belowCases } from './below.tsx'
import { firstClickCases } from './firstClick.tsx'
import { headsetCases } from './headset.tsx'
import { hoverCases } from './hover.tsx'
import { jointCases } from './joints.tsx'
import { keyboardCases } from './keyboard.tsx'
import { mountingCases } from './mounting.tsx'
import { outlineCases } from './outline.tsx'
import { pickingCases } from './picking.ts'
import { pinCases } from './pins.tsx'
import { pointerCases } from './pointer.ts'
import { treeCases } from './tree.tsx'
import { treeSearchCases } from './treeSearch.tsx'
import { voxelCases } from './voxels.tsx'
import { webGpuCases } from './webgpu.ts'

export function allCases(): Case[] {
  return [
    pickingCases,
    webGpuCases,
    pointerCases,
    firstClickCases,
    hoverCases,
    headsetCases,
    keyboardCases,
    belowCases,
    outlineCases,
    appearanceCases,
    recolorCases,
    sectionCases,
    pinCases,
    jointCases,
    voxelCases,
    mountingCases,
    treeCases,
    treeSearchCases,
  ].flatMap((list) => list())
}
