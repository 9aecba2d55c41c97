import type { Box3 } from 'three'
import type { Model } from '../things/Thing.ts'

export type Axis = 'x' | 'y' | 'z'

/** A plane across one of the world's axes. What lies above `position` is cut away. */
export interface Section {
  axis: Axis
  position: number
  /** Cuts away what lies below instead. */
  isFlipped: boolean
  /** Closes each solid with a cut face. Without it, the inner walls show. */
  isFilled: boolean
  /** Round all that is neither hidden nor outside an isolation. */
  bounds: Box3
}

export interface Playback {
  model: Model
  /** Its place in the model's `clips`. */
  clip: number
  /** In seconds. */
  time: number
  /** When it is stopped, the model stands as the document has it. */
  status: 'playing' | 'paused' | 'stopped'
}

/** How the document is looked at. None of it is saved or undone. */
export interface ViewState {
  showsIds: boolean
  isXRay: boolean
  /** The part that a click would select in x-ray. */
  xRayHover: string | null
  section: Section | null
  playback: Playback | null
}

export const PLAIN_VIEW: ViewState = { showsIds: false, isXRay: false, xRayHover: null, section: null, playback: null }
