import { useMemo, type ReactElement } from 'react'
import { DataTexture, LinearFilter, RedFormat } from 'three'

const SIZE = 128

function hills(): DataTexture {
  const heights = new Uint8Array(SIZE * SIZE).map((_, at) => {
    const x = ((at % SIZE) / SIZE) * 9
    const y = (Math.floor(at / SIZE) / SIZE) * 9
    return 128 + 80 * Math.sin(x) * Math.cos(y * 0.8) + 40 * Math.sin(x * 1.9 + y * 1.3)
  })
  const texture = new DataTexture(heights, SIZE, SIZE, RedFormat)
  texture.magFilter = texture.minFilter = LinearFilter
  texture.needsUpdate = true
  return texture
}

/** A flat plane that its material lifts into hills, so a CPU ray would hit it in the wrong place. */
export function Terrain(): ReactElement {
  const heights = useMemo(() => hills(), [])
  return (
    <mesh name="terrain" rotation-x={-Math.PI / 2}>
      <planeGeometry args={[12, 12, 48, 48]} />
      <meshStandardMaterial color="#2dd4bf" displacementMap={heights} displacementScale={2.2} flatShading />
    </mesh>
  )
}
