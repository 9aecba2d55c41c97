import { MeshDistortMaterial, MeshWobbleMaterial } from '@react-three/drei'
import { useLayoutEffect, type ReactElement } from 'react'
import {
  Bone,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Skeleton,
  SkinnedMesh,
  Uint16BufferAttribute,
} from 'three'
import { NEEDS_HOOK, type Kind, type KindProps } from './Kind.ts'
import { HUES } from './legend.ts'
import { greyTexture, Lights, OnBackdrop, SUBJECT_ON_BACKDROP, useOnce } from './parts.tsx'

export function createLimb(): SkinnedMesh {
  const geometry = new PlaneGeometry(1, 5, 1, 10)
  const position = geometry.getAttribute('position')
  const bends = Array.from({ length: position.count }, (_, at) => Math.min(1, Math.max(0, position.getY(at) + 0.5)))
  geometry.setAttribute(
    'skinIndex',
    new Uint16BufferAttribute(
      bends.flatMap(() => [0, 1, 0, 0]),
      4,
    ),
  )
  geometry.setAttribute(
    'skinWeight',
    new Float32BufferAttribute(
      bends.flatMap((bend) => [1 - bend, bend, 0, 0]),
      4,
    ),
  )
  const bones = [new Bone(), new Bone()]
  const limb = new SkinnedMesh(geometry, new MeshBasicMaterial({ color: HUES.red })).add(...bones)
  limb.bind(new Skeleton(bones))
  return limb
}

function Skin({ changed }: KindProps): ReactElement {
  const limb = useOnce(createLimb)
  useLayoutEffect(() => {
    const tip = limb.skeleton.bones[1]!
    tip.rotation.z = changed ? -1.3 : 0
    tip.position.x = changed ? 1 : 0
  }, [limb, changed])
  return (
    <OnBackdrop>
      <primitive object={limb} />
    </OnBackdrop>
  )
}

export function createMorph(): Mesh {
  const geometry = new PlaneGeometry(2, 2).translate(-2, 0, 0)
  geometry.morphAttributes.position = [new PlaneGeometry(2, 4).translate(2, 0, 0).getAttribute('position')]
  return new Mesh(geometry, new MeshBasicMaterial({ color: HUES.red }))
}

function Morph({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop>
      <primitive object={useOnce(createMorph)} morphTargetInfluences={[changed ? 0.9 : 0.1]} />
    </OnBackdrop>
  )
}

function Displaced({ changed }: KindProps): ReactElement {
  const hill = useOnce(() => greyTexture(4, (column, row) => Number(column % 3 > 0 && row % 3 > 0), true))
  return (
    <OnBackdrop position-y={-1.2} rotation-x={-1.2}>
      <Lights />
      <mesh>
        <planeGeometry args={[5, 3, 8, 8]} />
        <meshLambertMaterial color={HUES.red} displacementMap={hill} displacementScale={changed ? 3 : 1.2} />
      </mesh>
    </OnBackdrop>
  )
}

function Distorted({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop>
      <Lights />
      <mesh>
        <sphereGeometry args={[1.5, 20, 14]} />
        <MeshDistortMaterial color={HUES.red} speed={0} distort={changed ? 0.8 : 0.4} radius={changed ? 1.4 : 0.8} />
      </mesh>
    </OnBackdrop>
  )
}

function Wobbled({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop>
      <Lights />
      <mesh>
        <boxGeometry args={[4, 4, 0.5, 2, 12]} />
        <MeshWobbleMaterial color={HUES.red} speed={0} factor={changed ? 3 : 1} />
      </mesh>
    </OnBackdrop>
  )
}

export const DEFORMED_KINDS: Kind[] = [
  { name: 'Skin', Scene: Skin, legend: SUBJECT_ON_BACKDROP },
  {
    name: 'Morph targets',
    notOnCompatibility: "The device refuses three's texture for one morph target.",
    Scene: Morph,
    legend: SUBJECT_ON_BACKDROP,
    raycastable: true,
  },
  { name: 'Displacement map', Scene: Displaced, legend: SUBJECT_ON_BACKDROP },
  { name: 'drei Distort', Scene: Distorted, legend: SUBJECT_ON_BACKDROP, notOnWebGpuRenderer: NEEDS_HOOK },
  { name: 'drei Wobble', Scene: Wobbled, legend: SUBJECT_ON_BACKDROP, notOnWebGpuRenderer: NEEDS_HOOK },
]
