import { Mask, useMask } from '@react-three/drei'
import { useThree } from '@react-three/fiber'
import { useLayoutEffect, type ReactElement } from 'react'
import { DoubleSide, Plane, Vector3 } from 'three'
import type { Kind, KindProps } from './Kind.ts'
import {
  Card,
  checkers,
  Named,
  OnBackdrop,
  SUBJECT_ON_BACKDROP,
  useOnce,
  WITH_OTHER,
  type CardProps,
} from './parts.tsx'

function Checkered({ changed, material }: KindProps & Pick<CardProps, 'material'>): ReactElement {
  const alphaMap = useOnce(() => checkers(4))
  useLayoutEffect(() => void alphaMap.offset.setX(changed ? 0.25 : 0), [alphaMap, changed])
  return (
    <OnBackdrop>
      <Card size={[4, 4]} material={{ ...material, alphaMap }} />
    </OnBackdrop>
  )
}

function AlphaHash({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop>
      <Card size={[4, 4]} material={{ alphaHash: true, opacity: changed ? 0.7 : 0.3 }} />
    </OnBackdrop>
  )
}

function Blended({ changed, faint }: KindProps & { faint: number }): ReactElement {
  return (
    <>
      <OnBackdrop>
        <Card size={[2.4, 3]} position-x={-1.4} material={{ transparent: true, opacity: changed ? faint : 0.85 }} />
        <Card size={[4, 0.6]} position-y={2.1} material={{ transparent: true, opacity: 0.85 }} />
      </OnBackdrop>
      <Named id="other">
        <Card
          hue="green"
          size={[2.4, 3]}
          position-x={1.4}
          material={{ transparent: true, side: DoubleSide, depthWrite: false, opacity: changed ? 0.9 : faint }}
        />
      </Named>
    </>
  )
}

/** The clear squares write depth too, and so cut holes in what is blended after them. */
function ClearButDeep({ changed }: KindProps): ReactElement {
  const alphaMap = useOnce(() => checkers(2))
  return (
    <>
      <OnBackdrop>
        <Card size={[4, 4]} material={{ transparent: true, alphaMap, depthWrite: !changed }} />
      </OnBackdrop>
      <Named id="other">
        <Card hue="green" size={[6, 3]} position-z={-1} renderOrder={1} material={{ transparent: true }} />
      </Named>
    </>
  )
}

function useClippingPlanes(changed: boolean): Plane[] {
  const planes = useOnce(() => [new Plane()])
  useLayoutEffect(() => {
    planes[0]!.set(new Vector3(changed ? -0.8 : 0.8, 0.6, 0), 0.5)
  }, [planes, changed])
  return planes
}

function MaterialClipping({ changed }: KindProps): ReactElement {
  const renderer = useThree((state) => state.gl)
  useLayoutEffect(() => {
    renderer.localClippingEnabled = true
    return () => void (renderer.localClippingEnabled = false)
  }, [renderer])
  return (
    <OnBackdrop>
      <Card size={[4, 4]} material={{ clippingPlanes: useClippingPlanes(changed) }} />
    </OnBackdrop>
  )
}

function RendererClipping({ changed }: KindProps): ReactElement {
  const renderer = useThree((state) => state.gl)
  const planes = useClippingPlanes(changed)
  useLayoutEffect(() => {
    renderer.clippingPlanes = planes
    return () => void (renderer.clippingPlanes = [])
  }, [renderer, planes])
  return (
    <OnBackdrop>
      <Card />
    </OnBackdrop>
  )
}

function Stencil({ changed }: KindProps): ReactElement {
  return (
    <>
      <Mask id={1} position={[changed ? 1 : -1, 0, 1]}>
        <circleGeometry args={[1.3]} />
      </Mask>
      <OnBackdrop>
        <Card size={[5, 4]} material={useMask(1)} />
      </OnBackdrop>
      <Named id="other">
        <Card hue="green" size={[6, 1]} position-z={0.5} material={useMask(1, true)} />
      </Named>
    </>
  )
}

function DepthMask({ changed }: KindProps): ReactElement {
  return (
    <>
      <Card size={[2, 2]} position={[changed ? 1 : -1, 0, 1]} renderOrder={-1} material={{ colorWrite: false }} />
      <OnBackdrop>
        <Card />
      </OnBackdrop>
    </>
  )
}

export const CUTOUT_KINDS: Kind[] = [
  {
    name: 'alphaTest',
    Scene: (props) => <Checkered {...props} material={{ alphaTest: 0.5 }} />,
    legend: SUBJECT_ON_BACKDROP,
  },
  { name: 'alphaHash', Scene: AlphaHash, legend: SUBJECT_ON_BACKDROP, thin: true },
  {
    name: 'alphaToCoverage',
    notOnCompatibility: 'three turns multisampling off.',
    Scene: (props) => <Checkered {...props} material={{ alphaToCoverage: true }} />,
    legend: SUBJECT_ON_BACKDROP,
    canvas: { gl: { antialias: true } },
  },
  { name: 'Blended', Scene: (props) => <Blended {...props} faint={0.05} />, legend: WITH_OTHER },
  {
    name: 'Blended, alphaThreshold 0.5',
    Scene: (props) => <Blended {...props} faint={0.2} />,
    legend: WITH_OTHER,
    layer: { alphaThreshold: 0.5 },
  },
  { name: 'Clear pixels that write depth', Scene: ClearButDeep, legend: WITH_OTHER, outline: { coveredByOrder: true } },
  {
    name: 'Material clipping planes',
    Scene: MaterialClipping,
    legend: SUBJECT_ON_BACKDROP,
    notOnWebGpuRenderer: 'Only a ClippingGroup clips.',
  },
  {
    name: 'Renderer clipping planes',
    Scene: RendererClipping,
    legend: SUBJECT_ON_BACKDROP,
    notOnWebGpuRenderer: 'Only a ClippingGroup clips.',
  },
  { name: 'Stencil mask', Scene: Stencil, legend: WITH_OTHER, canvas: { gl: { stencil: true } } },
  {
    name: 'Depth mask',
    Scene: DepthMask,
    legend: SUBJECT_ON_BACKDROP,
    raycastable: true,
    outline: { coveredUnseen: true },
  },
]
