import { useState, type ReactElement } from 'react'
import { PickingLayer, PickingProvider } from 'react-three-pickable'
import { Voxels, type VoxelsProps } from 'react-three-pickable/voxels'
import { BLOCK } from '../voxels/blocks.ts'
import { BuilderPanel } from '../voxels/BuilderPanel.tsx'
import { FirstPersonStage } from '../voxels/FirstPersonStage.tsx'
import { Flight } from '../voxels/Flight.tsx'
import { homestead, YARD_LEVEL } from '../voxels/homestead.ts'
import { useBlockAtlas } from '../voxels/useBlockAtlas.ts'
import { useEditHistory } from '../voxels/useEditHistory.ts'

export function FirstPersonWorld(props: Omit<VoxelsProps, 'grid'>): ReactElement {
  const [grid] = useState(homestead)
  const atlas = useBlockAtlas()
  const history = useEditHistory(grid)
  const hint = `W, A, S and D move; E rises and Q sinks. Click to ${props.tool}, right-click to ${props.secondaryTool}. Escape frees the pointer.`
  return (
    <PickingProvider>
      <FirstPersonStage
        camera={{ position: [13.5, YARD_LEVEL + 1.5, 22.5], rotation: [0, 0, 0], fov: 65 }}
        panels={<BuilderPanel grid={grid} history={history} hint={hint} />}
      >
        <PickingLayer hover />
        <Flight grid={grid} />
        <Voxels
          {...props}
          name="world"
          value={BLOCK.stone}
          method="ray"
          reach={12}
          grid={grid}
          atlas={atlas}
          onEdit={history.record}
        />
      </FirstPersonStage>
    </PickingProvider>
  )
}
