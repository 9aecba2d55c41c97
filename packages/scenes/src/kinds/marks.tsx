import font from '@pmndrs/assets/fonts/inter_black.woff.js'
import { Line, Text } from '@react-three/drei'
import { Suspense, useLayoutEffect, type ReactElement } from 'react'
import {
  AdditiveBlending,
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  LineDashedMaterial,
  LineLoop,
  Vector3,
} from 'three'
import { NEEDS_GLSL, NEEDS_HOOK, type Kind, type KindProps } from './Kind.ts'
import { HUES, type Legend } from './legend.ts'
import {
  checkers,
  ITEM_HUES,
  itemPosition,
  ITEMS_ON_BACKDROP,
  Named,
  OnBackdrop,
  SUBJECT_ON_BACKDROP,
  useOnce,
} from './parts.tsx'

function useCloud(changed: boolean): BufferGeometry {
  const geometry = useOnce(() =>
    new BufferGeometry().setAttribute('position', new Float32BufferAttribute(12, 3)).setAttribute(
      'color',
      new Float32BufferAttribute(
        ITEM_HUES.flatMap((hue) => new Color(HUES[hue]).toArray()),
        3,
      ),
    ),
  )
  useLayoutEffect(() => {
    const position = geometry.getAttribute('position')
    for (const index of ITEM_HUES.keys()) position.setXYZ(index, ...itemPosition(index, changed))
    position.needsUpdate = true
  }, [geometry, changed])
  return geometry
}

function Points({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop indexed>
      <points geometry={useCloud(changed)}>
        <pointsMaterial vertexColors size={changed ? 4.5 : 3} />
      </points>
    </OnBackdrop>
  )
}

const { blue: _backdrop, ...ITEMS_ALONE }: Legend = ITEMS_ON_BACKDROP

/** Where the map is black a point adds nothing, although its alpha is 1. */
function AdditivePoints({ changed }: KindProps): ReactElement {
  const map = useOnce(() => {
    const texture = checkers(2)
    const { data } = texture.image
    for (let at = 3; at < data!.length; at += 4) data![at] = 255
    return texture
  })
  return (
    <Named indexed scale={[1.6, 1, 0]}>
      <points geometry={useCloud(changed)}>
        <pointsMaterial vertexColors size={5} map={map} blending={AdditiveBlending} depthWrite={false} transparent />
      </points>
    </Named>
  )
}

export const STAR: Vector3[] = [0, 2, 4, 1, 3, 0].map((at) =>
  new Vector3(Math.sin(at * 0.4 * Math.PI), Math.cos(at * 0.4 * Math.PI), 0).multiplyScalar(2.4),
)

function Lines({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop rotation={[0.4, 0, changed ? 0.7 : 0.1]}>
      <lineLoop geometry={useOnce(() => new BufferGeometry().setFromPoints(STAR.slice(1)))}>
        <lineBasicMaterial color={HUES.red} />
      </lineLoop>
    </OnBackdrop>
  )
}

function DashedLines({ changed }: KindProps): ReactElement {
  const line = useOnce(() => {
    const material = new LineDashedMaterial({ color: HUES.red, gapSize: 0.6 })
    return new LineLoop(new BufferGeometry().setFromPoints(STAR), material).computeLineDistances()
  })
  return (
    <OnBackdrop rotation-z={0.1}>
      <primitive object={line} material-dashSize={changed ? 0.4 : 1.1} />
    </OnBackdrop>
  )
}

function FatLines({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop rotation={[0.4, 0, changed ? 0.7 : 0.1]}>
      <Line points={STAR} color={HUES.red} lineWidth={changed ? 9 : 6} />
    </OnBackdrop>
  )
}

function FatDashedLines({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop>
      <Line points={STAR} color={HUES.red} lineWidth={7} dashed dashSize={1} gapSize={1} dashOffset={Number(changed)} />
    </OnBackdrop>
  )
}

function Sprites({ changed }: KindProps): ReactElement {
  const alphaMap = useOnce(() => checkers(2))
  return (
    <OnBackdrop rotation-y={0.5}>
      <sprite position-x={-1.5} scale={[3, 2, 1]}>
        <spriteMaterial color={HUES.red} alphaMap={alphaMap} rotation={changed ? 1 : 0} />
      </sprite>
      <sprite position-x={2} scale={0.12} center-y={changed ? 1.5 : -0.5}>
        <spriteMaterial color={HUES.red} sizeAttenuation={false} />
      </sprite>
    </OnBackdrop>
  )
}

function Lettering({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop>
      <Suspense>
        <Text font={font} fontSize={4} color={HUES.red}>
          {changed ? 'HA' : 'Oh'}
        </Text>
      </Suspense>
    </OnBackdrop>
  )
}

export const MARK_KINDS: Kind[] = [
  {
    name: 'Points',
    Scene: Points,
    legend: ITEMS_ON_BACKDROP,
    notOnWebGpuRenderer: 'A point is one pixel, whatever its size.',
  },
  {
    name: 'Additive points',
    Scene: AdditivePoints,
    legend: ITEMS_ALONE,
    notOnWebGpuRenderer: 'A point is one pixel, whatever its size.',
  },
  {
    name: 'Lines',
    Scene: Lines,
    legend: SUBJECT_ON_BACKDROP,
    thin: true,
    notOnWebGpuRenderer: 'LineLoop is not supported.',
  },
  {
    name: 'Dashed lines',
    Scene: DashedLines,
    legend: SUBJECT_ON_BACKDROP,
    thin: true,
    notOnWebGpuRenderer: 'LineLoop is not supported.',
  },
  {
    name: 'Fat lines',
    Scene: FatLines,
    legend: SUBJECT_ON_BACKDROP,
    raycastable: true,
    notOnWebGpuRenderer: NEEDS_GLSL,
  },
  { name: 'Fat dashed lines', Scene: FatDashedLines, legend: SUBJECT_ON_BACKDROP, notOnWebGpuRenderer: NEEDS_GLSL },
  { name: 'Sprites', Scene: Sprites, legend: SUBJECT_ON_BACKDROP },
  {
    name: 'troika text',
    Scene: Lettering,
    legend: SUBJECT_ON_BACKDROP,
    lags: true,
    // Letters have soft edges, whose hue turns at about half alpha.
    outline: { alphaThreshold: 0.5 },
    notOnWebGpuRenderer: NEEDS_HOOK,
  },
]
