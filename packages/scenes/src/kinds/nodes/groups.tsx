import { useLayoutEffect, type ReactElement, type ReactNode } from 'react'
import { BundleGroup, ClippingGroup, Plane, Vector3 } from 'three/webgpu'
import type { Kind, KindProps } from '../Kind.ts'
import { Backdrop, Card, Named, OnBackdrop, SUBJECT_ON_BACKDROP, useOnce, WITH_OTHER } from '../parts.tsx'

type PlaneValues = [x: number, y: number, constant: number]

interface ClippedProps {
  planes: PlaneValues[]
  clipIntersection?: boolean
  enabled?: boolean
  children: ReactNode
}

/** Its planes are changed in place. */
function Clipped({ planes, ...props }: ClippedProps): ReactElement {
  const group = useOnce(() => Object.assign(new ClippingGroup(), { clippingPlanes: planes.map(() => new Plane()) }))
  useLayoutEffect(() => {
    planes.forEach(([x, y, constant], at) => group.clippingPlanes[at]!.set(new Vector3(x, y, 0), constant))
  }, [group, planes])
  return <primitive object={group} {...props} />
}

function OnePlane({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop>
      <Clipped planes={[[changed ? -0.8 : 0.8, 0.6, 0.5]]}>
        <Card size={[4, 4]} />
      </Clipped>
    </OnBackdrop>
  )
}

/** The groups are above the Pickables, and the inner one is switched off by the change. */
function Nested({ changed }: KindProps): ReactElement {
  return (
    <>
      <Backdrop />
      <Clipped planes={[[0, -1, 1]]}>
        <Clipped planes={[[0.8, 0.6, 1.2]]} enabled={!changed}>
          <Named position-x={-1.5}>
            <Card size={[3.6, 4]} />
          </Named>
        </Clipped>
        <Named id="other" position-x={2.6}>
          <Card hue="green" size={[1.2, 4]} />
        </Named>
      </Clipped>
    </>
  )
}

function Intersection({ changed }: KindProps): ReactElement {
  const side = changed ? -1 : 1
  return (
    <OnBackdrop>
      <Clipped
        planes={[
          [side, 0, 0],
          [0, side, 0],
        ]}
        clipIntersection
      >
        <Card size={[4, 4]} />
      </Clipped>
    </OnBackdrop>
  )
}

function Bundled({ changed }: KindProps): ReactElement {
  const bundle = useOnce(() => new BundleGroup())
  useLayoutEffect(() => void (bundle.needsUpdate = true), [bundle, changed])
  return (
    <>
      <Backdrop />
      <primitive object={bundle}>
        <Named position-x={changed ? 1.5 : -1.5}>
          <Card />
        </Named>
        <Named id="other" position-z={-1}>
          <Card hue="green" size={[2, 2]} />
        </Named>
      </primitive>
    </>
  )
}

export const GROUP_KINDS: Kind[] = [
  { name: 'ClippingGroup', Scene: OnePlane, legend: SUBJECT_ON_BACKDROP },
  { name: 'ClippingGroup, nested', Scene: Nested, legend: WITH_OTHER },
  { name: 'ClippingGroup, intersection', Scene: Intersection, legend: SUBJECT_ON_BACKDROP },
  { name: 'BundleGroup', Scene: Bundled, legend: WITH_OTHER },
]
