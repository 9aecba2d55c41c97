import { useFrame } from '@react-three/fiber'
import { useMemo, type ReactElement } from 'react'
import {
  Bone,
  CapsuleGeometry,
  Float32BufferAttribute,
  MathUtils,
  Skeleton,
  SkinnedMesh,
  Uint16BufferAttribute,
  type BufferGeometry,
  type Texture,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

/** The body, the head, two arms and two legs: radius, length, x, y and lean. */
const PARTS = [
  [0.6, 1, 0, 0, 0],
  [0.5, 0.05, 0, 1.5, 0],
  [0.22, 1.5, -1.3, 0.55, Math.PI / 2],
  [0.22, 1.5, 1.3, 0.55, Math.PI / 2],
  [0.26, 1.2, -0.32, -1.5, 0],
  [0.26, 1.2, 0.32, -1.5, 0],
] as const

/** Each part has a cell of the texture to itself. The arms follow their bones more the further out they are. */
function partAt([radius, length, x, y, lean]: (typeof PARTS)[number], cell: number): BufferGeometry {
  const geometry = new CapsuleGeometry(radius, length, 6, 16, 8).rotateZ(lean).translate(x, y, 0)
  const { position, uv } = geometry.attributes
  const [bones, weights]: [number[], number[]] = [[], []]
  for (let at = 0; at < position!.count; at++) {
    uv!.setXY(at, ((cell % 3) + uv!.getX(at)) / 3, (Math.floor(cell / 3) + uv!.getY(at)) / 2)
    const share = lean ? MathUtils.smoothstep(Math.abs(position!.getX(at)), 0.6, 1.4) : 0
    bones.push(0, x < 0 ? 1 : 2, 0, 0)
    weights.push(1 - share, share, 0, 0)
  }
  geometry.setAttribute('skinIndex', new Uint16BufferAttribute(bones, 4))
  return geometry.setAttribute('skinWeight', new Float32BufferAttribute(weights, 4))
}

/** A skinned figure that waves both arms. */
export function WavingFigure({ map }: { map?: Texture }): ReactElement {
  const figure = useMemo(() => {
    const bones = [0, -0.9, 0.9].map((x) => new Bone().translateX(x).translateY(0.55))
    const mesh = new SkinnedMesh(mergeGeometries(PARTS.map(partAt))).add(...bones)
    mesh.updateMatrixWorld()
    mesh.bind(new Skeleton(bones))
    return mesh
  }, [])
  useFrame(({ clock }) => {
    const [, left, right] = figure.skeleton.bones
    left!.rotation.z = -0.3 - 0.6 * Math.sin(clock.elapsedTime * 1.3)
    right!.rotation.z = 0.3 + 0.6 * Math.cos(clock.elapsedTime)
  })
  return (
    <primitive object={figure} name="figure" frustumCulled={false}>
      <meshStandardMaterial attach="material" map={map} />
    </primitive>
  )
}
