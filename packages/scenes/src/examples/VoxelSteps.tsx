import { useState, type ReactElement } from 'react'
import { Outline, PickingLayer } from 'react-three-pickable'
import { VoxelGrid, Voxels, type VoxelsProps } from 'react-three-pickable/voxels'

const COLORS = { 1: '#38bdf8', 2: '#818cf8', 3: '#2dd4bf', 4: '#c084fc', 5: '#e2e8f0' }

function steps(): VoxelGrid {
  const grid = new VoxelGrid()
  for (let y = 0; y < 4; y++) {
    for (let x = y - 4; x < 4 - y; x++) {
      for (let z = y - 4; z < 4 - y; z++) grid.set(x, y, z, y + 1)
    }
  }
  return grid
}

export function VoxelSteps(props: Omit<VoxelsProps, 'grid'>): ReactElement {
  const [grid] = useState(steps)
  return (
    <>
      <PickingLayer hover />
      <Voxels name="steps" grid={grid} palette={COLORS} {...props} />
      <Outline color="#ffa62b" width={3} />
    </>
  )
}
