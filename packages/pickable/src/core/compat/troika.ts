import type { PackageAdapter } from './PackageAdapter.ts'

/** `troika-three-text`, which draws drei's `<Text>`. */
export const troika: PackageAdapter = {
  isOneThing: (object) => object.geometry.hasAttribute('aTroikaGlyphIndex'),
}
