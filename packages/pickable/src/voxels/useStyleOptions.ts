import { useState } from 'react'
import type { VoxelAtlas, VoxelPalette } from './VoxelStyle.ts'

interface StyleOptions {
  palette: VoxelPalette | undefined
  atlas: VoxelAtlas | undefined
}

/** Keeps its identity while the colours and tiles stay equal, so that inline props do not ask for a frame. */
export function useStyleOptions(options: StyleOptions): StyleOptions {
  const { palette, atlas } = options
  const texture = atlas?.texture
  const text = JSON.stringify([palette, atlas && [atlas.columns, atlas.rows, atlas.blocks]])
  const [kept, keep] = useState({ text, texture, options })
  if (kept.text === text && kept.texture === texture) return kept.options
  keep({ text, texture, options })
  return options
}
