export type Triple = [number, number, number]

/** Relative to the parent part; for a whole thing, to the world. */
export interface Placement {
  position: Triple
  quaternion: [number, number, number, number]
  scale: Triple
  /** Only for a part that is turned inside a stretched one, and keeps its shape by a shear. It overrides the rest. */
  matrix?: number[]
}
