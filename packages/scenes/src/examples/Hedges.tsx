import { useState, type ReactElement } from 'react'
import { PickingLayer, PickingProvider } from 'react-three-pickable'
import { Voxels, type VoxelHit, type VoxelsProps } from 'react-three-pickable/voxels'
import { Stage } from '../stage/Stage.tsx'
import { hedge } from '../voxels/hedge.ts'
import { useBlockAtlas } from '../voxels/useBlockAtlas.ts'
import { VoxelReadout } from '../voxels/VoxelReadout.tsx'

export const SPACING = 2.6

export function Hedges(props: Omit<VoxelsProps, 'grid'>): ReactElement {
  const [grid] = useState(hedge)
  const atlas = useBlockAtlas()
  const [byDepth, setByDepth] = useState<VoxelHit | null>(null)
  const [byRay, setByRay] = useState<VoxelHit | null>(null)
  const panels = (
    <>
      <VoxelReadout title="Left: by depth" voxel={byDepth} hint="It sees through the gaps in leaves and glass." />
      <VoxelReadout title="Right: by ray" voxel={byRay} hint="It takes every voxel as solid." />
    </>
  )
  const shared = { ...props, grid, atlas, selectable: false }
  return (
    <PickingProvider>
      <Stage frameloop="demand" camera={{ position: [0, 2.5, 14], fov: 40 }} target={[0, 1.5, 0]} panels={panels}>
        <PickingLayer hover />
        <Voxels {...shared} name="depth" method="depth" position-x={-SPACING} onVoxelHover={setByDepth} />
        <Voxels {...shared} name="ray" method="ray" position-x={SPACING} onVoxelHover={setByRay} />
      </Stage>
    </PickingProvider>
  )
}
