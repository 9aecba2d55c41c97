import type { ScenePass } from '../backend/RenderList.ts'
import type { Rect } from '../rect.ts'

type Gap = (pass: ScenePass) => Rect | null

/** Where outlines are left out. They are painted over the finished frame, and would strike through a label in it. */
export class OutlineGaps {
  private readonly gaps = new Set<Gap>()

  /** Returns the function that takes it out again. */
  add(gap: Gap): () => void {
    this.gaps.add(gap)
    return () => void this.gaps.delete(gap)
  }

  rectsIn(passes: readonly ScenePass[]): Rect[] {
    return [...this.gaps].flatMap((gap) => passes.flatMap((pass) => gap(pass) ?? []))
  }
}
