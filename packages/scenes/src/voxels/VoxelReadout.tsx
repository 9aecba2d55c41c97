import type { ReactElement } from 'react'
import type { VoxelHit } from 'react-three-pickable/voxels'
import { BLOCK, BLOCK_NAMES } from './blocks.ts'

export function VoxelReadout({
  title,
  voxel,
  hint,
}: {
  title: string
  voxel: VoxelHit | null
  hint: string
}): ReactElement {
  return (
    <section className="panel" aria-label={title}>
      <h2>{title}</h2>
      {voxel ? (
        <p>
          <strong>{BLOCK_NAMES.find((name) => BLOCK[name] === voxel.value)}</strong> at {voxel.cell.join(', ')}
        </p>
      ) : (
        <p>Nothing under the pointer</p>
      )}
      <p className="panel-hint">{hint}</p>
    </section>
  )
}
