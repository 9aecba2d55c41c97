import benchArm from '@pickable/scenes/models/bench-arm.urdf?raw'
import { BLOCK_NAMES, type BlockName } from '@pickable/scenes/voxels/blocks.ts'
import { homestead } from '@pickable/scenes/voxels/homestead.ts'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { standing } from '../actions/addThings.ts'
import { emptyDoc } from '../document/Doc.ts'
import type { Triple } from '../document/Placement.ts'
import type { OpenedDocument } from '../document/readDocument.ts'
import { HOME_VIEW } from '../state/Viewpoint.ts'
import { loadModel } from '../things/loadModel.ts'
import { loadRobot } from '../things/loadRobot.ts'
import type { Source, Thing } from '../things/Thing.ts'
import { voxelPatch } from '../things/voxelPatch.ts'
import { gears } from './gears.ts'
import { pump } from './pump.ts'

const COLORS: Record<BlockName, string> = {
  grass: '#7cb850',
  earth: '#8a6242',
  stone: '#8d96a3',
  wood: '#6b4a2f',
  leaves: '#3e8f4a',
  glass: '#a8dcf0',
  planks: '#dcb277',
}
const POSE = {
  'arm/waist': -2.75,
  'arm/shoulder': -0.15,
  'arm/elbow': 1.3,
  'arm/wrist': 0.9,
  'arm/twist': 0.9,
  'arm/grip': 0.05,
}

function sourceOf(entry: string, contents: BlobPart): Source {
  return { entry, files: new Map([[entry, new Blob([contents])]]) }
}

/** Made of files like any other document, so it saves and restores in the same way. */
export async function starterDocument(): Promise<OpenedDocument> {
  const [pumpFile, gearsFile] = await Promise.all(
    [pump(), gears()].map((parts) => new GLTFExporter().parseAsync(parts, { binary: true }) as Promise<ArrayBuffer>),
  )
  const palette = ['#000000', ...BLOCK_NAMES.map((name) => COLORS[name])]
  const layout: [Thing, Triple][] = [
    [voxelPatch({ id: 'cabin', name: 'Cabin' }, homestead(), palette), [-2.05, 0, -2.1]],
    [await loadRobot({ id: 'arm', name: 'Arm' }, sourceOf('bench-arm.urdf', benchArm)), [1.1, 0, -0.55]],
    [await loadModel({ id: 'gears', name: 'Gears' }, sourceOf('gears.glb', gearsFile!)), [1.1, 0, 0.9]],
    [await loadModel({ id: 'pump', name: 'Pump' }, sourceOf('pump.glb', pumpFile!)), [-0.45, 0, 1.2]],
  ]
  const placements = new Map(layout.map(([thing, position]) => [thing.id, standing(thing, position)]))
  return { doc: { ...emptyDoc(POSE), things: layout.map(([thing]) => thing), placements }, view: HOME_VIEW }
}
