import type { Anchor, Hit } from 'react-three-pickable'
import type { Doc } from '../document/Doc.ts'
import type { ViewState } from './ViewState.ts'

export type Tool =
  | 'select'
  | 'box'
  | 'move'
  | 'rotate'
  | 'scale'
  | 'measure'
  | 'pose'
  | 'reach'
  | 'add'
  | 'remove'
  | 'paint'

export function isVoxelTool(tool: Tool): tool is 'add' | 'remove' | 'paint' {
  return tool === 'add' || tool === 'remove' || tool === 'paint'
}

/** One gesture. */
export interface Step {
  label: string
  /** Only the selection changed, so there is nothing new to save. */
  isSelection?: true
  undo: () => void
  redo: () => void
}

export interface Progress {
  label: string
  /** From 0 to 1. Left out when it is not known. */
  share?: number
}

export interface Notice {
  /** A notice replaces an earlier one on the same topic. */
  topic: string
  tone: 'error' | 'note'
  text: string
  actions?: readonly { label: string; run(): void }[]
}

export interface EditorState extends ViewState {
  doc: Doc
  done: readonly Step[]
  undone: readonly Step[]
  tool: Tool
  /** `#rrggbb`, for the voxel tools. */
  brush: string
  /** The first point of a measurement. */
  anchor: Anchor | null
  /** The ends of rulers that are neither hidden nor cut away, and whether something is in front of each. */
  rulerEnds: ReadonlyMap<Anchor, 'visible' | 'covered'>
  /** Where a click of the Measure tool would land. */
  aim: Hit | null
  /** The Box tool also takes what is inside or behind other parts. */
  boxTakesCovered: boolean
  /** The ids of the things that have been selected or edited, the latest last. */
  touched: readonly string[]
  showsShortcuts: boolean
  /** What is loading, by who loads it. */
  progress: ReadonlyMap<object, Progress>
  notices: readonly Notice[]
  storage: 'stored' | 'pending' | 'failed'
}
