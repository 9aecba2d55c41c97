import { useMemo, type ReactElement, type RefObject } from 'react'
import { LatheGeometry, Vector2, type WebGLProgramParametersWithUniforms } from 'three'

interface StalkShape {
  name: string
  color: string
  x: number
  height: number
}

export const STALKS: StalkShape[] = [
  { name: 'Pink', color: '#f472b6', x: -1.6, height: 2.7 },
  { name: 'Yellow', color: '#fbbf24', x: -0.8, height: 3.1 },
  { name: 'Green', color: '#34d399', x: 0, height: 3.3 },
  { name: 'Blue', color: '#38bdf8', x: 0.8, height: 2.9 },
  { name: 'Violet', color: '#a78bfa', x: 1.6, height: 2.6 },
]

const SWAY = `transformed.x += 0.3 * position.y * sin(1.3 * seconds - 1.1 * position.y + 0.3 * position.x);`

/** Where `SWAY` puts the middle of a stalk at this height. */
export function pointOnStalk({ x }: StalkShape, y: number, seconds: number): Vector2 {
  return new Vector2(x + 0.3 * y * Math.sin(1.3 * seconds - 1.1 * y + 0.3 * x), y)
}

/** A blade that ends in a point. */
function bladeOf({ x, height }: StalkShape): LatheGeometry {
  const shares = Array.from({ length: 41 }, (_, at) => at / 40)
  const profile = shares.map((up) => new Vector2(0.3 * Math.sin(Math.PI * (0.12 + 0.88 * up)), up * height))
  return new LatheGeometry(profile, 16).translate(x, 0, 0)
}

/** A faint shape where a stalk's vertices are before the shader moves them. */
export function StillStalk({ stalk }: { stalk: StalkShape }): ReactElement {
  const blade = useMemo(() => bladeOf(stalk), [stalk])
  return (
    <mesh geometry={blade} position-z={-1} raycast={() => {}}>
      <meshBasicMaterial color={stalk.color} transparent opacity={0.2} />
    </mesh>
  )
}

/** A stalk that only its vertex shader bends. */
export function Stalk({ stalk, seconds }: { stalk: StalkShape; seconds: RefObject<number> }): ReactElement {
  const blade = useMemo(() => bladeOf(stalk), [stalk])
  const sway = useMemo(
    () => (shader: WebGLProgramParametersWithUniforms) => {
      shader.uniforms.seconds = {
        get value() {
          return seconds.current
        },
      }
      shader.vertexShader = `uniform float seconds;\n${shader.vertexShader.replace('#include <begin_vertex>', `$&\n${SWAY}`)}`
    },
    [seconds],
  )
  return (
    <mesh name={stalk.name} geometry={blade}>
      <meshStandardMaterial color={stalk.color} roughness={0.6} onBeforeCompile={sway} />
    </mesh>
  )
}
