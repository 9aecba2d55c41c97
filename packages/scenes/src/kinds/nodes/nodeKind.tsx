import { useLayoutEffect, type ReactElement } from 'react'
import { uniform } from 'three/tsl'
import { Mesh, PlaneGeometry, type Material, type Object3D, type UniformNode } from 'three/webgpu'
import type { Kind, KindProps } from '../Kind.ts'
import { OnBackdrop, SUBJECT_ON_BACKDROP, useOnce } from '../parts.tsx'

/** A uniform that is 0 in the first state and 1 in the second. */
export type Phase = UniformNode<'float', number>

/** Makes something once from a phase, which then follows `changed`. */
export function usePhased<Value>(changed: boolean, create: (phase: Phase) => Value): Value {
  const phase = useOnce(() => uniform(0))
  useLayoutEffect(() => void (phase.value = Number(changed)), [phase, changed])
  return useOnce(() => create(phase))
}

type Traits = Partial<Omit<Kind, 'name' | 'Scene'>>

/** A kind whose subject is one object. It is indexed if its legend is. */
export function objectKind(name: string, create: (phase: Phase) => Object3D, traits: Traits = {}): Kind {
  function Scene({ changed }: KindProps): ReactElement {
    return (
      <OnBackdrop indexed={traits.legend?.red?.index !== undefined}>
        <primitive object={usePhased(changed, create)} />
      </OnBackdrop>
    )
  }
  return { name, Scene, legend: SUBJECT_ON_BACKDROP, ...traits }
}

/** A kind whose subject is a card, fine enough to bend, in one material. */
export function materialKind(name: string, create: (phase: Phase) => Material, traits?: Traits): Kind {
  return objectKind(name, (phase) => new Mesh(new PlaneGeometry(5, 3, 24, 1), create(phase)), traits)
}
