/** The voxel values of the example worlds. */
export const BLOCK = { grass: 1, earth: 2, stone: 3, wood: 4, leaves: 5, glass: 6, planks: 7 } as const

export type BlockName = keyof typeof BLOCK

export const BLOCK_NAMES = Object.keys(BLOCK) as BlockName[]
