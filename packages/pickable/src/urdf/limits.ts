export const MAX_CHARACTERS = 5_000_000
export const MAX_LINKS = 5000
/** React and three both walk a tree by recursion. */
export const MAX_DEPTH = 256
export const MAX_MESH_BYTES = 256_000_000
