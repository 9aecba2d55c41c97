import type { ReactElement } from 'react'
import { useSelection } from 'react-three-pickable'
import { clearMeasurements } from '../actions/measure.ts'
import { activeRobot, thingOf } from '../document/Doc.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { isVoxelTool } from '../state/EditorState.ts'
import { BrushSection } from './BrushSection.tsx'
import { RobotMeshesSection } from './RobotMeshesSection.tsx'
import { RobotSection } from './RobotSection.tsx'
import { SelectionSection } from './SelectionSection.tsx'
import { ViewSections } from './ViewSections.tsx'
import { Welcome } from './Welcome.tsx'

/** What the tool and the selection call for. */
export function DetailsPanel(): ReactElement {
  const editor = useEditor()
  const doc = useEditorState((state) => state.doc)
  const tool = useEditorState((state) => state.tool)
  const selected = thingOf(doc, useSelection().at(-1)?.id ?? '')
  const robot = (selected?.kind === 'robot' || tool === 'pose' || tool === 'reach') && activeRobot(doc)
  const patch = [...doc.things, selected].findLast((thing) => thing?.kind === 'voxels')
  return (
    <>
      <ViewSections />
      {(isVoxelTool(tool) || selected?.kind === 'voxels') && <BrushSection patch={patch} />}
      {robot && <RobotSection robot={robot} />}
      {robot && <RobotMeshesSection robot={robot} />}
      <SelectionSection />
      {!selected && !robot && !isVoxelTool(tool) && <Welcome />}
      {doc.measurements.length > 0 && (
        <section>
          <h2>Measurements</h2>
          <p className="muted">In the units of the files: metres for glTF and URDF.</p>
          <div className="row">
            <button type="button" className="button outlined" onClick={() => clearMeasurements(editor)}>
              Clear measurements
            </button>
          </div>
        </section>
      )}
    </>
  )
}
