import type { ThreeElements } from '@react-three/fiber'
import { useState, type ReactElement, type ReactNode } from 'react'
import { Pickable, type PickableProps } from 'react-three-pickable'
import { DataTexture, LinearFilter } from 'three'
import { HUE_NAMES, HUES, type Hue, type Legend } from './legend.ts'

export const SUBJECT_ON_BACKDROP: Legend = { red: { id: 'subject' }, blue: { id: 'backdrop' } }
export const WITH_OTHER: Legend = { ...SUBJECT_ON_BACKDROP, green: { id: 'other' } }

/** Items 0 to 3 of the subject have the first four hues. */
export const ITEM_HUES: readonly Hue[] = HUE_NAMES.slice(0, 4)
export const ITEMS_ON_BACKDROP: Legend = {
  ...Object.fromEntries(ITEM_HUES.map((hue, index) => [hue, { id: 'subject', index }])),
  blue: { id: 'backdrop' },
}

/** Four overlapping places in a row. The change reverses their depths and moves them out of their old bounds. */
export function itemPosition(index: number, changed: boolean): [number, number, number] {
  const along = index - 1.5
  return changed
    ? [along * -1.2, 1.3 - (index % 2) * 0.5, along * -0.5]
    : [along * 1.2, (index % 2) * 0.5 - 1.3, along * 0.5]
}

/** Makes an object once, for the life of the component. */
export function useOnce<Value>(make: () => Value): Value {
  return useState(make)[0]
}

/** A Pickable whose group bears its id as its name, by which a Raycaster's hit is traced back to it. */
export function Named({ id = 'subject', ...props }: PickableProps): ReactElement {
  return <Pickable id={id} name={id} {...props} />
}

export type CardProps = Omit<ThreeElements['mesh'], 'material'> & {
  hue?: Hue
  size?: [number, number]
  material?: ThreeElements['meshBasicMaterial']
}

export function Card({ hue = 'red', size = [3, 3], material, ...props }: CardProps): ReactElement {
  return (
    <mesh {...props}>
      <planeGeometry args={size} />
      <meshBasicMaterial color={HUES[hue]} {...material} />
    </mesh>
  )
}

/** What shows through a hole, so that a hole is told from a miss. */
export function Backdrop({ hue = 'blue' }: { hue?: Hue }): ReactElement {
  return (
    <Named id="backdrop">
      <Card hue={hue} size={[8, 5.6]} position-z={-3} />
    </Named>
  )
}

/** The subject in front of the backdrop. */
export function OnBackdrop({ children, ...props }: PickableProps & { children: ReactNode }): ReactElement {
  return (
    <>
      <Backdrop />
      <Named {...props}>{children}</Named>
    </>
  )
}

export function Lights(): ReactElement {
  return (
    <>
      <ambientLight intensity={1.8} />
      <directionalLight position={[3, 5, 6]} intensity={1.2} />
    </>
  )
}

/** A square texture with the same value, from 0 to 1, in all four channels. */
export function greyTexture(
  size: number,
  valueAt: (column: number, row: number) => number,
  smooth = false,
): DataTexture {
  const data = Uint8Array.from(
    { length: size * size * 4 },
    (_, at) => 255 * valueAt((at >> 2) % size, Math.floor(at / 4 / size)),
  )
  const texture = new DataTexture(data, size, size)
  if (smooth) texture.magFilter = LinearFilter
  texture.needsUpdate = true
  return texture
}

export function checkers(size: number): DataTexture {
  return greyTexture(size, (column, row) => (column + row) % 2)
}
