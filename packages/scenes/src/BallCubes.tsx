import { useMemo, type ReactElement } from 'react'
import { Joint } from 'react-three-pickable'
import { DataTexture, SRGBColorSpace, type Texture } from 'three'
import { CUBE_JOINTS } from './CubeChain.tsx'

export const BALL_LIMITS = [-Math.PI / 2, Math.PI / 2] as const

function checks(): Texture {
  const pixels = new Uint8Array(4 * 4 * 4).map((_, at) => (at % 4 === 3 || ((at >> 2) + (at >> 4)) % 2 ? 255 : 170))
  return Object.assign(new DataTexture(pixels, 4, 4), { colorSpace: SRGBColorSpace, needsUpdate: true })
}

/** Four chequered cubes, each on a ball joint at the far corner of the one before. */
export function BallCubes(): ReactElement | null {
  const map = useMemo(() => checks(), [])
  return CUBE_JOINTS.reduceRight<ReactElement | null>(
    (child, { id, color }, index) => (
      <Joint id={id} type="ball" limits={BALL_LIMITS} position={index === 0 ? 0 : 1}>
        <mesh name={id} position={0.5}>
          <boxGeometry />
          <meshStandardMaterial color={color} map={map} />
        </mesh>
        {child}
      </Joint>
    ),
    null,
  )
}
