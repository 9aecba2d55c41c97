import { useEffect, useState } from 'react'
import type { VoxelAtlas } from 'react-three-pickable/voxels'
import { blockAtlas } from './blockAtlas.ts'

export function useBlockAtlas(): VoxelAtlas {
  const [atlas] = useState(blockAtlas)
  useEffect(() => () => atlas.texture.dispose(), [atlas])
  return atlas
}
