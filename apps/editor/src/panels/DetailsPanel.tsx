import type { ReactElement } from 'react'
import { useSelection } from 'react-three-pickable'
import { thingOf } from '../document/Doc.ts'
import { useEditorState } from '../state/context.ts'
import { isVoxelTool } from '../state/EditorState.ts'
import { lastTouched } from '../state/lastTouched.ts'
import { BrushSection } from './BrushSection.tsx'
import { MeasurementsSection } from './MeasurementsSection.tsx'
import { RobotMeshesSection } from './RobotMeshesSection.tsx'
import { RobotSection } from './RobotSection.tsx'
import { SelectionSection } from './SelectionSection.tsx'
import { ViewSections } from './ViewSections.tsx'
import { Welcome } from './Welcome.tsx'

/** What the tool and the selection call for. */
export function DetailsPanel(): ReactElement {
  const doc = useEditorState((state) => state.doc)
  const tool = useEditorState((state) => state.tool)
  const selected = thingOf(doc, useSelection().at(-1)?.id ?? '')
  const lastRobot = useEditorState((state) => lastTouched(state, 'robot'))
  const robot = (selected?.kind === 'robot' || tool === 'pose' || tool === 'reach') && lastRobot
  const patch = useEditorState((state) => lastTouched(state, 'voxels'))
  return (
    <>
      {tool === 'measure' && <MeasurementsSection />}
      <ViewSections />
      {(isVoxelTool(tool) || selected?.kind === 'voxels') && <BrushSection patch={patch} />}
      {robot && <RobotSection robot={robot} />}
      {robot && <RobotMeshesSection robot={robot} />}
      <SelectionSection />
      {tool !== 'measure' && doc.measurements.length > 0 && <MeasurementsSection />}
      {!selected && !robot && !isVoxelTool(tool) && tool !== 'measure' && <Welcome />}
    </>
  )
}
