import { Box3, Vector3 } from 'three'
import type { Material } from 'three'
import { materialsOf } from '../drawables.ts'
import type { Drawable } from '../drawables.ts'
import type { PackageAdapter } from './PackageAdapter.ts'

interface TextShape {
  textRenderInfo?: { blockBounds: number[]; visibleBounds: number[]; parameters: { fontSize: number } }
  fontSize: number
  curveRadius?: number
  orientation?: string
  outlineWidth?: number | string
  outlineBlur?: number | string
  outlineOffsetX?: number | string
  outlineOffsetY?: number | string
}

const isText = (object: Drawable): boolean => object.geometry.hasAttribute('aTroikaGlyphIndex')

/** `troika-three-text`, which draws drei's `<Text>`. */
export const troika: PackageAdapter = {
  isOneThing: isText,
  changesShape: isText,
  shapeOf(object) {
    const text = object as Drawable & TextShape
    const info = text.textRenderInfo
    if (!info || 'addText' in text) return undefined
    const derived = materialsOf(object).at(-1) as Material & { baseMaterial?: Material }
    // A hook that the app gives the derived material is kept under such a name.
    if (!derived.baseMaterial || Object.keys(derived).join().includes('_onBeforeCompile')) return undefined
    const box = new Box3()
    for (const [left, bottom, right, top] of [info.blockBounds, info.visibleBounds])
      if (left! <= right!) box.expandByPoint(new Vector3(left, bottom)).expandByPoint(new Vector3(right, top))
    // A glyph's quad is a little larger than its ink.
    let padding = info.parameters.fontSize / 2
    for (const length of [text.outlineWidth, text.outlineBlur, text.outlineOffsetX, text.outlineOffsetY])
      padding += Math.abs(typeof length === 'string' ? (Number.parseFloat(length) / 100) * text.fontSize : length!) || 0
    // Bending or turning it takes nothing further from its origin.
    if (text.curveRadius || (text.orientation || '+x+y') !== '+x+y') {
      padding = 2 * padding + box.min.length() + box.max.length()
      box.set(new Vector3(), new Vector3())
    }
    return { material: derived.baseMaterial, box: box.expandByScalar(padding) }
  },
}
