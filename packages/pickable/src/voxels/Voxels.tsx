'use client'

import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useMemo, useRef, useState } from 'react'
import type { ReactNode } from 'react'
import type { ColorRepresentation } from 'three'
import { Pickable, usePickingBackend } from '../index.ts'
import type { Hit, OutlineProps, PickableProps, PickEvent } from '../index.ts'
import type { Cell } from './cells.ts'
import { ChunkMesh, ChunkMeshes } from './ChunkMeshes.ts'
import { SelectedCells } from './SelectedCells.tsx'
import { useStyleOptions } from './useStyleOptions.ts'
import { editFor, voxelAt } from './voxelAt.ts'
import type { VoxelHit, VoxelTool } from './voxelAt.ts'
import { VoxelCursor } from './VoxelCursor.tsx'
import type { VoxelCursorHandle } from './VoxelCursor.tsx'
import type { VoxelEdit, VoxelGrid } from './VoxelGrid.ts'
import { voxelMaterial } from './voxelMaterial.ts'
import { VoxelStyle } from './VoxelStyle.ts'
import type { VoxelAtlas, VoxelPalette } from './VoxelStyle.ts'

export interface VoxelsProps extends Omit<PickableProps, 'proxy' | 'indexed'> {
  /** The `VoxelGrid` to draw. Changes to it show without a React render. */
  grid: VoxelGrid
  /** The colour of each voxel value. With an `atlas`, it tints the tiles. */
  palette?: VoxelPalette
  /** Textures the voxels: one image that holds a grid of tiles, and which tiles each voxel value uses. */
  atlas?: VoxelAtlas
  /**
   * How a pick finds its cell. `'depth'` sees through the transparent parts of tiles and works at any distance; `'ray'`
   * treats every voxel as solid.
   * @default 'depth'
   */
  method?: 'depth' | 'ray'
  /** How far `method="ray"` looks, in cells. @default 4096 */
  reach?: number
  /** The edit that a click makes. Without a tool, a click selects the whole grid like any Pickable. */
  tool?: VoxelTool
  /** The edit that a right click or a long press makes. */
  secondaryTool?: VoxelTool
  /** The voxel value that the `add` and `paint` tools write. @default 1 */
  value?: number
  /** Called after a tool has changed the grid. `grid.revert(edits)` undoes it. */
  onEdit?: (edits: VoxelEdit[]) => void
  /**
   * Whether to draw a wire box on the hovered cell, or the colour to draw it in. It is on by default when there is a
   * tool, and needs `<PickingLayer hover>`.
   */
  highlight?: boolean | ColorRepresentation
  /** Cells to outline. */
  selected?: readonly Cell[]
  /** How `selected` is drawn: the props of an `<Outline>`. */
  selectedOutline?: Omit<OutlineProps, 'of'>
  /** Called on a click on a voxel, before `tool` acts. Call `event.preventDefault()` to stop the tool. */
  onVoxelPick?: (voxel: VoxelHit, event: PickEvent) => void
  /** Called when the cell or face under the pointer changes. Needs `<PickingLayer hover>`. */
  onVoxelHover?: (voxel: VoxelHit | null) => void
}

/** Draws a grid of cubes, with neighbouring faces merged, and lets the user pick and edit its cells. */
export function Voxels(props: VoxelsProps): ReactNode {
  const {
    grid,
    palette,
    atlas,
    method = 'depth',
    reach = 4096,
    tool,
    secondaryTool,
    value = 1,
    onEdit,
    ...more
  } = props
  const {
    highlight = Boolean(tool ?? secondaryTool),
    selected,
    selectedOutline,
    onVoxelPick,
    onVoxelHover,
    ...rest
  } = more
  const { castShadow = false, receiveShadow = false, children, ...pickable } = rest
  const invalidate = useThree((state) => state.invalidate)
  const offered = usePickingBackend()
  const backend = useThree(({ gl }) => (offered?.supports(gl) ? offered : undefined))
  const [meshes] = useState(() => new ChunkMeshes())
  const styleOptions = useStyleOptions({ palette, atlas })
  const style = useMemo(() => new VoxelStyle(styleOptions.palette, styleOptions.atlas), [styleOptions])
  const texture = atlas?.texture
  const material = useMemo(() => voxelMaterial(texture, backend), [texture, backend])
  useLayoutEffect(() => () => material.dispose(), [material])
  useLayoutEffect(() => {
    meshes.setStyle(style, material)
    invalidate()
  }, [meshes, style, material, invalidate])
  useLayoutEffect(() => meshes.show(grid, () => invalidate()), [meshes, grid, invalidate])
  useLayoutEffect(() => {
    meshes.pickOptions = { method, reach }
  }, [meshes, method, reach])

  const ownVoxelAt = (hit: Hit | null): VoxelHit | null =>
    hit?.object instanceof ChunkMesh && hit.object.owner === meshes ? voxelAt(hit) : null
  const actOn = (chosen: VoxelTool, voxel: VoxelHit, { cap }: Hit): void => {
    // The new voxel would be on the side that is cut away.
    if (cap && chosen === 'add') return
    const edit = editFor(grid, chosen, voxel, value)
    if (!edit) return
    grid.apply([edit])
    onEdit?.([edit])
  }
  const onPick = (event: PickEvent): void => {
    let prevented = false
    const preventDefault = (): void => {
      prevented = true
      event.preventDefault()
    }
    const voxel = ownVoxelAt(event.hit)
    pickable.onPick?.({ ...event, preventDefault })
    if (voxel) onVoxelPick?.(voxel, { ...event, preventDefault })
    if (!voxel || !tool || prevented) return
    event.preventDefault()
    actOn(tool, voxel, event.hit)
  }
  const onContextPick = (event: PickEvent): void => {
    const voxel = ownVoxelAt(event.hit)
    pickable.onContextPick?.(event)
    if (voxel) actOn(secondaryTool!, voxel, event.hit)
  }

  const cursor = useRef<VoxelCursorHandle>(null)
  const hovered = useRef('null')
  const hover = (hit: Hit | null): void => {
    if (hit) pickable.onHoverMove?.(hit)
    else pickable.onHoverEnd?.()
    const voxel = ownVoxelAt(hit)
    if (hovered.current === JSON.stringify(voxel)) return
    hovered.current = JSON.stringify(voxel)
    cursor.current?.show(voxel)
    onVoxelHover?.(voxel)
  }

  return (
    <Pickable
      {...pickable}
      // As its own proxy, the grid is drawn solid in the pass, which still decides what is in front of it.
      proxy={method === 'ray' ? meshes : null}
      onPick={onPick}
      onContextPick={secondaryTool ? onContextPick : pickable.onContextPick}
      onHoverMove={hover}
      onHoverEnd={() => hover(null)}
    >
      <primitive object={meshes} castShadow={castShadow} receiveShadow={receiveShadow} />
      {highlight !== false && <VoxelCursor ref={cursor} color={highlight === true ? 'white' : highlight} />}
      {selected && selected.length > 0 && <SelectedCells cells={selected} outline={selectedOutline} />}
      {children as ReactNode}
    </Pickable>
  )
}
