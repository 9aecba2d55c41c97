import { useThree } from '@react-three/fiber'
import { useLayoutEffect, type ReactElement } from 'react'
import { ShaderMaterial, type PerspectiveCamera } from 'three'
import { WAVE_GLSL1 } from './glsl.ts'
import { NEEDS_GLSL, REVERSED_DEPTH, type Kind, type KindProps } from './Kind.ts'
import { HUES } from './legend.ts'
import { Card, Lights, Named, OnBackdrop, SUBJECT_ON_BACKDROP, useOnce, WITH_OTHER } from './parts.tsx'

function ViewOffset({ changed }: KindProps): ReactElement {
  const camera = useThree((state) => state.camera) as PerspectiveCamera
  const { width, height } = useThree((state) => state.size)
  useLayoutEffect(() => {
    camera.setViewOffset(width * 1.5, height * 1.5, changed ? width / 2 : 0, changed ? 0 : height / 2, width, height)
    return () => camera.clearViewOffset()
  }, [camera, width, height, changed])
  return (
    <OnBackdrop rotation-z={0.4}>
      <Card size={[2, 2]} />
    </OnBackdrop>
  )
}

function CameraLayers({ changed }: KindProps): ReactElement {
  const camera = useThree((state) => state.camera)
  useLayoutEffect(() => {
    camera.layers.enable(changed ? 2 : 1)
    return () => camera.layers.set(0)
  }, [camera, changed])
  return (
    <>
      <OnBackdrop>
        <Card position-x={-1} layers-mask={0b010} />
        <Card size={[1, 1]} position={[2, 2, 0]} />
      </OnBackdrop>
      <Named id="other">
        <Card hue="green" position={[1, -0.5, 1]} layers-mask={0b100} />
      </Named>
    </>
  )
}

function Overridden({ changed }: KindProps): ReactElement {
  const material = useOnce(() => new ShaderMaterial({ ...WAVE_GLSL1, uniforms: { phase: { value: 0 } } }))
  return (
    <>
      <primitive object={material} attach="overrideMaterial" uniforms-phase-value={Number(changed)} />
      <Named>
        <mesh>
          <planeGeometry args={[5, 2, 24, 1]} />
          <meshBasicMaterial color={HUES.yellow} />
        </mesh>
      </Named>
      <Named id="backdrop">
        <Card hue="blue" size={[8, 5.6]} position-z={-3} material={{ allowOverride: false }} />
      </Named>
    </>
  )
}

function Shadowed({ changed }: KindProps): ReactElement {
  return (
    <>
      <Lights />
      <directionalLight position={[-2, 2, 6]} castShadow shadow-mapSize={128} />
      <Named position-x={changed ? 1.2 : -1.2}>
        <mesh castShadow>
          <sphereGeometry args={[1.2, 16, 12]} />
          <meshLambertMaterial color={HUES.red} />
        </mesh>
      </Named>
      <Named id="backdrop" position-z={-3}>
        <mesh receiveShadow>
          <planeGeometry args={[8, 5.6]} />
          <HookedLambert />
        </mesh>
      </Named>
    </>
  )
}

/** A hook makes the pass run the whole lit shader, shadow samplers included. */
function HookedLambert(): ReactElement {
  return <meshLambertMaterial color={HUES.blue} onBeforeCompile={() => {}} />
}

function Crossing({ changed }: KindProps): ReactElement {
  return (
    <>
      <OnBackdrop rotation-y={changed ? 0.5 : -0.5}>
        <Card size={[5, 2]} />
      </OnBackdrop>
      <Named id="other">
        <mesh>
          <circleGeometry args={[2]} />
          <meshBasicMaterial color={HUES.green} />
        </mesh>
      </Named>
    </>
  )
}

export const VIEW_KINDS: Kind[] = [
  { name: 'Camera view offset', Scene: ViewOffset, legend: SUBJECT_ON_BACKDROP, raycastable: true },
  { name: 'Camera layers', Scene: CameraLayers, legend: WITH_OTHER, raycastable: true },
  { name: 'overrideMaterial', Scene: Overridden, legend: SUBJECT_ON_BACKDROP, notOnWebGpuRenderer: NEEDS_GLSL },
  {
    name: 'Shadows',
    Scene: Shadowed,
    legend: SUBJECT_ON_BACKDROP,
    canvas: { shadows: 'percentage' },
    raycastable: true,
  },
  {
    name: 'Logarithmic depth',
    Scene: Crossing,
    legend: WITH_OTHER,
    canvas: { gl: { logarithmicDepthBuffer: true } },
    raycastable: true,
  },
  { name: 'Reversed depth', Scene: Crossing, legend: WITH_OTHER, canvas: { gl: REVERSED_DEPTH }, raycastable: true },
]
