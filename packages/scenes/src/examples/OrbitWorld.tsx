import { useState, type ReactElement } from 'react'
import { PickingLayer, PickingProvider } from 'react-three-pickable'
import { Voxels, type VoxelsProps } from 'react-three-pickable/voxels'
import { Stage } from '../stage/Stage.tsx'
import { BuilderPanel } from '../voxels/BuilderPanel.tsx'
import { homestead } from '../voxels/homestead.ts'
import { useBlockAtlas } from '../voxels/useBlockAtlas.ts'
import { useEditHistory } from '../voxels/useEditHistory.ts'

export function OrbitWorld(props: Omit<VoxelsProps, 'grid'>): ReactElement {
  const [grid] = useState(homestead)
  const atlas = useBlockAtlas()
  const history = useEditHistory(grid)
  const hint = `Click to ${props.tool}, right-click to ${props.secondaryTool}. Drag to orbit.`
  return (
    <PickingProvider>
      <Stage
        frameloop="demand"
        camera={{ position: [43, 32, 54], fov: 36 }}
        target={[14, 2, 14]}
        panels={<BuilderPanel grid={grid} history={history} hint={hint} />}
      >
        <PickingLayer hover />
        <Voxels {...props} name="world" grid={grid} atlas={atlas} onEdit={history.record} />
      </Stage>
    </PickingProvider>
  )
}
