import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useMemo, type ReactElement } from 'react'
import {
  color,
  Fn,
  hash,
  instancedArray,
  instanceIndex,
  mix,
  rotate,
  uniform,
  uv,
  vec2,
  vec3,
  vertexIndex,
} from 'three/tsl'
import { AdditiveBlending, PointsNodeMaterial, SpriteNodeMaterial } from 'three/webgpu'
import type { ComputeNode, Node, WebGPURenderer } from 'three/webgpu'

const STARS = 100_000
const GLOWING = 1500
const ZEROS = new Float32Array(STARS * 3)
const LIGHT = { blending: AdditiveBlending, transparent: true, depthWrite: false }

type Index = Node<'uint'>
const random = (star: Index, salt: number): Node<'float'> => hash(star.add(salt * STARS))
const radiusOf = (star: Index): Node<'float'> => random(star, 0).pow(1.2).mul(5).add(random(star, 1).pow(8).mul(1.2))

function colorOf(star: Index): Node<'vec3'> {
  const outer = mix(color('#3b82f6'), color('#e879f9'), random(star, 2).pow(3))
  return mix(color('#cffafe'), outer, radiusOf(star).smoothstep(0, 2.5))
}

function createGalaxy(): {
  points: PointsNodeMaterial
  glow: SpriteNodeMaterial
  move: ComputeNode
  seconds: { value: number }
} {
  const star = instanceIndex
  const positions = instancedArray(STARS, 'vec3').setPBO(true)
  const seconds = uniform(0)

  // Each orbit is an ellipse, turned a little further than the one inside it. The arms are where they crowd.
  const move = Fn(() => {
    const radius = radiusOf(star)
    const angle = random(star, 3)
      .mul(2 * Math.PI)
      .add(seconds.mul(0.3).div(radius.add(1)))
    const turn = radius.mul(1.1).add(random(star, 4).mul(0.3))
    const { x, y } = rotate(vec2(angle.cos(), angle.sin().mul(0.68)).mul(radius), turn)
    const height = random(star, 5).sub(random(star, 6)).div(radius.mul(radius).add(3))
    positions.element(star).assign(vec3(x, height, y))
  })().compute(STARS)

  const points = new PointsNodeMaterial(LIGHT)
  points.positionNode = positions.element(vertexIndex)
  points.colorNode = colorOf(vertexIndex).mul(random(vertexIndex, 7).pow(3).mul(0.8).add(0.2)).toVarying()

  const glow = new SpriteNodeMaterial(LIGHT)
  glow.positionNode = positions.element(star)
  glow.scaleNode = random(star, 7).pow(6).mul(0.3).add(0.1)
  glow.colorNode = colorOf(star).toVarying()
  glow.opacityNode = uv().distance(0.5).mul(-14).exp().sub(0.001).mul(2).saturate()
  return { points, glow, move, seconds }
}

/** A point for each star, and a sprite over the first few. Only the GPU knows where they are. */
export function Galaxy({ speed }: { speed: number }): ReactElement {
  const { points, glow, move, seconds } = useMemo(() => createGalaxy(), [])
  useEffect(() => () => [points, glow, move].forEach((owned) => owned.dispose()), [points, glow, move])

  const invalidate = useThree((state) => state.invalidate)
  useEffect(() => void (speed > 0 && invalidate()), [speed, invalidate])
  useFrame(({ gl }, delta) => {
    seconds.value += Math.min(delta, 0.05) * speed
    void (gl as unknown as WebGPURenderer).compute(move)
    if (speed > 0) invalidate()
  })

  return (
    <>
      <points name="stars" material={points} frustumCulled={false}>
        <bufferGeometry>
          <bufferAttribute attach="attributes-position" args={[ZEROS, 3]} />
        </bufferGeometry>
      </points>
      <sprite material={glow} count={GLOWING} frustumCulled={false} />
    </>
  )
}
