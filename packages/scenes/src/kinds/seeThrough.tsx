import { ContactShadows, Grid } from '@react-three/drei'
import { useThree } from '@react-three/fiber'
import { useLayoutEffect, type ReactElement } from 'react'
import { DoubleSide } from 'three'
import { NEEDS_GLSL, type Kind, type KindProps } from './Kind.ts'
import { HUES } from './legend.ts'
import { Card, Named, OnBackdrop, SUBJECT_ON_BACKDROP, WITH_OTHER } from './parts.tsx'

// Each helper is a darker red and lies over the red subject, which is what a pick must find through it.
const DARK_RED = '#801010'

function UnderGrid({ changed }: KindProps): ReactElement {
  return (
    <group position-x={changed ? 1 : -1}>
      <OnBackdrop>
        <Card size={[4.4, 4.4]} />
      </OnBackdrop>
      <Grid
        args={[4, 4]}
        position-z={0.1}
        rotation-x={Math.PI / 2}
        side={DoubleSide}
        cellColor={DARK_RED}
        sectionColor={DARK_RED}
        sectionThickness={3}
      />
    </group>
  )
}

function UnderShadow({ changed }: KindProps): ReactElement {
  // The camera moves, because ContactShadows works only when it lies flat.
  const camera = useThree((state) => state.camera)
  useLayoutEffect(() => {
    camera.position.set(0, 6, 9)
    camera.lookAt(0, 0, 0)
  }, [camera])
  return (
    <group>
      <OnBackdrop>
        <Card size={[5, 5]} position-y={-0.02} rotation-x={-Math.PI / 2} />
      </OnBackdrop>
      <ContactShadows scale={4.5} resolution={64} far={3} color={DARK_RED} />
      <Named id="other" position={[changed ? 1 : -1, 1.2, 0]}>
        <mesh>
          <sphereGeometry args={[0.9, 16, 12]} />
          <meshBasicMaterial color={HUES.green} />
        </mesh>
      </Named>
    </group>
  )
}

function UnderVeil({ changed }: KindProps): ReactElement {
  return (
    <group position-x={changed ? 1 : -1}>
      <OnBackdrop>
        <Card size={[4.4, 4.4]} />
      </OnBackdrop>
      <Card position-z={0.5} material={{ color: DARK_RED, transparent: true, opacity: 0.6 }} />
    </group>
  )
}

export const SEE_THROUGH_KINDS: Kind[] = [
  {
    name: 'drei Grid',
    Scene: UnderGrid,
    legend: SUBJECT_ON_BACKDROP,
    lags: true,
    raycastable: true,
    notOnWebGpuRenderer: NEEDS_GLSL,
  },
  { name: 'drei ContactShadows', Scene: UnderShadow, legend: WITH_OTHER, notOnWebGpuRenderer: NEEDS_GLSL },
  { name: 'Translucent helper', Scene: UnderVeil, legend: SUBJECT_ON_BACKDROP },
]
