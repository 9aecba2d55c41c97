import type { ReactElement, ReactNode } from 'react'
import { PickThrough } from 'react-three-pickable'
import type { WebGLRenderer } from 'three'
import type { Kind, KindProps } from './Kind.ts'
import { Card, Named, OnBackdrop, WITH_OTHER } from './parts.tsx'

/** The subject is the further of two overlapping things. */
function Behind({ children, cover }: { children: ReactNode; cover?: ReactNode }): ReactElement {
  return (
    <>
      <OnBackdrop position={[-0.8, 0.5, -1]}>{children}</OnBackdrop>
      <Named id="other" position={[0.8, -0.5, 0]}>
        {cover ?? <Card hue="green" />}
      </Named>
    </>
  )
}

function RenderOrder({ changed }: KindProps): ReactElement {
  const material = { transparent: true, depthWrite: false }
  return (
    <Behind cover={<Card hue="green" material={material} />}>
      <Card renderOrder={changed ? -1 : 1} material={material} />
    </Behind>
  )
}

function NoDepthTest({ changed }: KindProps): ReactElement {
  return (
    <Behind>
      <group renderOrder={1}>
        <Card material={{ depthTest: changed }} />
      </group>
    </Behind>
  )
}

function clearDepth(renderer: WebGLRenderer): void {
  renderer.clearDepth()
}

function ClearedDepth({ changed }: KindProps): ReactElement {
  return (
    <Behind>
      <Card renderOrder={changed ? -1 : 1} onBeforeRender={clearDepth} />
    </Behind>
  )
}

function ClearedByHelper({ changed }: KindProps): ReactElement {
  return (
    <Behind>
      <PickThrough visible={!changed}>
        <Card renderOrder={1} onBeforeRender={clearDepth} material={{ colorWrite: false, depthWrite: false }} />
      </PickThrough>
      <Card renderOrder={2} />
    </Behind>
  )
}

function Decal({ changed }: KindProps): ReactElement {
  const polygonOffsetUnits = changed ? 64 : -64
  return (
    <Behind cover={<Card hue="green" position-z={-1} />}>
      <Card material={{ polygonOffset: true, polygonOffsetUnits }} />
    </Behind>
  )
}

export const ORDERING_KINDS: Kind[] = [
  { name: 'renderOrder', Scene: RenderOrder, legend: WITH_OTHER, outline: { coveredByOrder: true } },
  { name: 'depthTest off', Scene: NoDepthTest, legend: WITH_OTHER },
  {
    name: 'clearDepth hook',
    Scene: ClearedDepth,
    legend: WITH_OTHER,
    notOnWebGpu: 'A clear from inside a render pass has no effect on that pass.',
  },
  {
    name: 'clearDepth hook in PickThrough',
    Scene: ClearedByHelper,
    legend: WITH_OTHER,
    notOnWebGpu: 'A clear from inside a render pass has no effect on that pass.',
  },
  { name: 'polygonOffset', Scene: Decal, legend: WITH_OTHER },
]
