import { Detailed } from '@react-three/drei'
import { useLayoutEffect, type ReactElement } from 'react'
import { PlaneGeometry, Sphere, Vector3 } from 'three'
import type { Kind, KindProps } from './Kind.ts'
import { HUES } from './legend.ts'
import { Card, Lights, Named, OnBackdrop, SUBJECT_ON_BACKDROP, useOnce, WITH_OTHER } from './parts.tsx'

function Meshes({ changed }: KindProps): ReactElement {
  return (
    <>
      <Lights />
      <OnBackdrop position-x={changed ? 1.2 : -1.2} rotation={[0.6, changed ? 1 : 0.4, 0]}>
        <mesh>
          <boxGeometry args={[2, 2, 2]} />
          <meshLambertMaterial color={HUES.red} />
        </mesh>
      </OnBackdrop>
      <Named id="other">
        <mesh>
          <sphereGeometry args={[1.3]} />
          <meshLambertMaterial color={HUES.green} />
        </mesh>
      </Named>
      <Card hue="yellow" size={[5, 0.6]} position={[0, -0.8, 2]} />
    </>
  )
}

function Invisible({ changed }: KindProps): ReactElement {
  return (
    <>
      <OnBackdrop>
        <group visible={changed}>
          <Card size={[2, 3]} position-x={-2.2} />
        </group>
        <Card size={[2, 3]} visible={!changed} />
      </OnBackdrop>
      <Named id="other">
        <Card hue="green" size={[2, 3]} position-x={2.2} material={{ visible: changed }} />
      </Named>
    </>
  )
}

function Levels({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop>
      <Detailed distances={[0, 10]} position-z={changed ? -1 : 1}>
        <Card size={[4, 1.2]} />
        <Card size={[1.2, 4]} />
      </Detailed>
    </OnBackdrop>
  )
}

function MaterialArray({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop rotation={[0.6, 0.7, 0]}>
      <mesh>
        <boxGeometry args={[2.6, 2.6, 2.6]} />
        {[0, 1, 2, 3, 4, 5].map((face) => (
          <meshBasicMaterial
            key={face}
            attach={`material-${face}`}
            color={HUES.red}
            visible={face !== (changed ? 2 : 4)}
          />
        ))}
      </mesh>
    </OnBackdrop>
  )
}

function Mirrored({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop scale={changed ? [1, 1, -1] : [-1, 1, 1]}>
      <Card size={[2, 3]} position={[1.5, 1, 0]} />
      <Card size={[2, 3]} position={[-1.5, -1, 0]} rotation-y={Math.PI} />
    </OnBackdrop>
  )
}

function Wireframe({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop rotation={[0.5, changed ? 1 : 0.3, 0]}>
      <mesh>
        <octahedronGeometry args={[2.2]} />
        <meshBasicMaterial color={HUES.red} wireframe />
      </mesh>
    </OnBackdrop>
  )
}

function DrawRange({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop>
      <mesh>
        <circleGeometry args={[2.2, 12]} drawRange-start={changed ? 15 : 0} drawRange-count={changed ? 18 : 12} />
        <meshBasicMaterial color={HUES.red} />
      </mesh>
    </OnBackdrop>
  )
}

function EditedInPlace({ changed }: KindProps): ReactElement {
  const geometry = useOnce(() => Object.assign(new PlaneGeometry(), { boundingSphere: new Sphere(new Vector3(), 1) }))
  useLayoutEffect(() => {
    const position = geometry.getAttribute('position')
    const left = changed ? 1 : -3
    for (let at = 0; at < 4; at++) position.setXY(at, left + (at % 2) * 2, at < 2 ? 1.5 : -1.5)
    position.needsUpdate = true
  }, [geometry, changed])
  return (
    <OnBackdrop>
      <mesh geometry={geometry}>
        <meshBasicMaterial color={HUES.red} />
      </mesh>
    </OnBackdrop>
  )
}

export const MESH_KINDS: Kind[] = [
  { name: 'Meshes', Scene: Meshes, legend: { ...WITH_OTHER, yellow: null }, raycastable: true },
  { name: 'Invisible objects', Scene: Invisible, legend: WITH_OTHER },
  { name: 'LOD', Scene: Levels, legend: SUBJECT_ON_BACKDROP },
  { name: 'Material array', Scene: MaterialArray, legend: SUBJECT_ON_BACKDROP },
  { name: 'Negative scale', Scene: Mirrored, legend: SUBJECT_ON_BACKDROP, raycastable: true },
  { name: 'Wireframe', Scene: Wireframe, legend: SUBJECT_ON_BACKDROP, thin: true },
  { name: 'drawRange', Scene: DrawRange, legend: SUBJECT_ON_BACKDROP, raycastable: true },
  { name: 'Geometry edited in place', Scene: EditedInPlace, legend: SUBJECT_ON_BACKDROP },
]
