import { useMemo, type ReactElement, type RefObject } from 'react'
import { CapsuleGeometry, EdgesGeometry, PlaneGeometry, Vector2, type WebGLProgramParametersWithUniforms } from 'three'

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

const STALK_RADIUS = 0.24
const SWAY = `transformed.x += 0.3 * position.y * sin(1.3 * seconds - 1.1 * position.y + 0.3 * position.x);`

/** Where `SWAY` puts the middle of a stalk at this height. */
export function pointOnStalk({ x }: StalkShape, y: number, seconds: number): Vector2 {
  return new Vector2(x + 0.3 * y * Math.sin(1.3 * seconds - 1.1 * y + 0.3 * x), y)
}

interface StalkProps extends StalkShape {
  seconds: RefObject<number>
  /** Draws a faint box where the vertices are before the shader moves them. */
  showsGeometry: boolean
}

/** A stalk that only its vertex shader bends. */
export function Stalk({ name, color, x, height, seconds, showsGeometry }: StalkProps): ReactElement {
  const [body, box] = useMemo(
    () =>
      [
        new CapsuleGeometry(STALK_RADIUS, height, 6, 16, 40).translate(x, height / 2 - STALK_RADIUS, 0),
        new EdgesGeometry(new PlaneGeometry(2 * STALK_RADIUS, height)).translate(x, height / 2, -1),
      ] as const,
    [x, height],
  )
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
    <>
      <mesh name={name} geometry={body}>
        <meshStandardMaterial color={color} roughness={0.45} onBeforeCompile={sway} />
      </mesh>
      {showsGeometry && (
        <lineSegments name={name} geometry={box} raycast={() => {}}>
          <lineBasicMaterial color={color} />
        </lineSegments>
      )}
    </>
  )
}
