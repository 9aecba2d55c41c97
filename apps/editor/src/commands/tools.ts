import {
  Bone,
  Box,
  Crosshair,
  Eraser,
  MousePointer2,
  Move,
  Paintbrush,
  Rotate3d,
  Ruler,
  Scaling,
  SquareDashed,
  type LucideIcon,
} from 'lucide-react'
import type { Tool } from '../state/EditorState.ts'
import type { Command } from './Command.ts'

export interface ToolCommand extends Command {
  hint: string
}

function tool(name: Tool, label: string, icon: LucideIcon, key: string, hint: string): ToolCommand {
  return {
    label,
    icon,
    keys: [key],
    hint,
    run: (editor) => editor.set({ tool: name, anchor: null, aim: null }),
    isOn: ({ state }) => state.tool === name,
  }
}

export const TOOLS: Readonly<Record<Tool, ToolCommand>> = {
  select: tool('select', 'Select', MousePointer2, 'V', 'Click a part to select it. Drag to orbit.'),
  box: tool('box', 'Box select', SquareDashed, 'B', 'Drag a box round the parts to select.'),
  move: tool('move', 'Move', Move, 'G', 'Select a part, then drag an arrow.'),
  rotate: tool('rotate', 'Rotate', Rotate3d, 'R', 'Select a part, then drag a ring.'),
  scale: tool('scale', 'Scale', Scaling, 'S', 'Select a part, then drag a handle.'),
  measure: tool('measure', 'Measure', Ruler, 'M', 'Click two points. They snap to corners, midpoints and edges.'),
  pose: tool('pose', 'Pose a joint', Bone, 'J', "Drag a robot's link, or its ring, to move its joint."),
  reach: tool('reach', 'Reach with IK', Crosshair, 'K', 'Drag a link, or select one and move its target.'),
  add: tool('add', 'Add voxels', Box, '1', 'Click a face to add a voxel.'),
  remove: tool('remove', 'Remove voxels', Eraser, '2', 'Click a voxel to remove it.'),
  paint: tool('paint', 'Paint voxels', Paintbrush, '3', 'Click a voxel to paint it.'),
}
