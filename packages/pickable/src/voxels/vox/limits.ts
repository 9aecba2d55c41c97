export const MAX_BYTES: number = 128 * 2 ** 20
/** One full 256 x 256 x 256 model. A model counts each time that it is placed. */
export const MAX_VOXELS: number = 2 ** 24
/** For models, and for scene nodes. A shared node counts each time that it is reached. */
export const MAX_PARTS: number = 100_000
export const MAX_DEPTH: number = 128
/** In one dictionary. */
export const MAX_ATTRIBUTES: number = 256
