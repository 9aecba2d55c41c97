import { MeshReflectorMaterial, MeshTransmissionMaterial } from '@react-three/drei'
import { useEffect, type ReactElement, type ReactNode } from 'react'
import { CircleGeometry } from 'three'
import { Reflector } from 'three/addons/objects/Reflector.js'
import { NEEDS_GLSL, NEEDS_HOOK, type Kind, type KindProps } from './Kind.ts'
import { HUES, type Legend } from './legend.ts'
import { Backdrop, Card, Lights, Named, OnBackdrop, SUBJECT_ON_BACKDROP, useOnce } from './parts.tsx'

// Red glass passes the red in yellow, where blue would turn black.
export const GLASS_ON_YELLOW: Legend = { red: { id: 'subject' }, yellow: { id: 'backdrop' } }

export function Glass({ changed, children }: KindProps & { children: ReactNode }): ReactElement {
  return (
    <>
      <Backdrop hue="yellow" />
      <Named position-x={changed ? 1 : -1}>
        <mesh>
          <sphereGeometry args={[1.5, 20, 14]} />
          {children}
        </mesh>
      </Named>
    </>
  )
}

function Transmission({ changed }: KindProps): ReactElement {
  return (
    <Glass changed={changed}>
      {/* WebGPURenderer leaves out transmission where there is no light. */}
      <ambientLight intensity={0.1} />
      <meshPhysicalMaterial color={HUES.red} transmission={1} roughness={0} thickness={0.3} />
    </Glass>
  )
}

function DreiTransmission({ changed }: KindProps): ReactElement {
  return (
    <Glass changed={changed}>
      <MeshTransmissionMaterial color={HUES.red} thickness={0.3} samples={1} resolution={64} />
    </Glass>
  )
}

function DreiReflector({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop rotation-x={changed ? -0.3 : -1}>
      <Lights />
      <mesh>
        <planeGeometry args={[4, 4]} />
        <MeshReflectorMaterial color={HUES.red} mirror={0.3} resolution={64} />
      </mesh>
    </OnBackdrop>
  )
}

function ThreeReflector({ changed }: KindProps): ReactElement {
  const mirror = useOnce(
    () => new Reflector(new CircleGeometry(1.8), { textureWidth: 64, textureHeight: 64, multisample: 0 }),
  )
  useEffect(() => () => mirror.dispose(), [mirror])
  return (
    <>
      <OnBackdrop position-x={changed ? 1.2 : -1.2}>
        <primitive object={mirror} />
      </OnBackdrop>
      {/* Behind the camera: it shows only in the mirror. */}
      <Named id="reflected">
        <Card size={[60, 60]} position-z={12} rotation-y={Math.PI} />
      </Named>
    </>
  )
}

export const OPTICAL_KINDS: Kind[] = [
  { name: 'Transmission', Scene: Transmission, legend: GLASS_ON_YELLOW, raycastable: true },
  {
    name: 'drei Transmission',
    Scene: DreiTransmission,
    legend: GLASS_ON_YELLOW,
    raycastable: true,
    notOnWebGpuRenderer: NEEDS_GLSL,
  },
  {
    name: 'drei Reflector',
    Scene: DreiReflector,
    legend: SUBJECT_ON_BACKDROP,
    raycastable: true,
    notOnWebGpuRenderer: NEEDS_HOOK,
  },
  {
    name: 'three Reflector',
    Scene: ThreeReflector,
    legend: SUBJECT_ON_BACKDROP,
    raycastable: true,
    notOnWebGpuRenderer: NEEDS_GLSL,
  },
]
