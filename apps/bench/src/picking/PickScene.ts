import type { ReactNode } from 'react'
import type { Scene } from 'three'
import type { Cast } from './rays.ts'

/** A scene as a user writes it, and what the peers must know to pick in it. */
export interface PickScene {
  /** What moves does so in `useFrame`, where the clock reads the number of the sample. */
  content: ReactNode
  moves?: boolean
  /** Milliseconds of idle time before the samples. With 0, no timer runs from the mount to the last sample. */
  rest?: number
  /** The width and height, in the middle of the canvas, that the pixels come from, so that most of them hit. */
  area?: readonly [number, number]
  /** Builds the three-mesh-bvh structure that suits the scene. Absent where none does. */
  bvh?(scene: Scene): Cast
  /** GLSL that changes `transformed` as the scene's own shader does, for the ID passes. */
  displacement?: string
  /** The peers that cannot draw this scene. */
  without?: readonly ('ID passes' | 'Babylon')[]
}

/** Ample idle time for our picker to sort that many triangles, points or instances. */
export function restFor(count: number): number {
  return 1500 + count * 0.0015
}
