/** Cool colours only, so that the warm outline stands out against all of them. */
export const PALETTE = ['#38bdf8', '#818cf8', '#2dd4bf', '#c084fc', '#e2e8f0'] as const
export const BACKGROUND = '#0f172a'
export const OUTLINE = '#ffa62b'
