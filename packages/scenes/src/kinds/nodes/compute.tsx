import { useFrame, useThree } from '@react-three/fiber'
import { useLayoutEffect, type ReactElement } from 'react'
import {
  attributeArray,
  Fn,
  instancedArray,
  instanceIndex,
  mix,
  positionLocal,
  sin,
  storage,
  uniform,
  vec2,
  vec3,
  vertexIndex,
} from 'three/tsl'
import {
  IndirectStorageBufferAttribute,
  Mesh,
  MeshBasicNodeMaterial,
  PlaneGeometry,
  Sprite,
  SpriteNodeMaterial,
  StorageBufferAttribute,
  type ComputeNode,
  type Node,
  type Object3D,
  type WebGPURenderer,
} from 'three/webgpu'
import type { Kind, KindProps } from '../Kind.ts'
import { ITEMS_ON_BACKDROP, OnBackdrop, SUBJECT_ON_BACKDROP, useOnce } from '../parts.tsx'
import { ITEM_COUNT, itemColor, itemPositions } from './items.ts'
import { usePhased, type Phase } from './nodeKind.tsx'
import { redMaterial } from './shapes.ts'

/** An object whose shape is known only to the GPU, and the step that writes it there. */
interface Computed {
  object: Object3D
  step: ComputeNode
}

function computedKind(name: string, create: (phase: Phase) => Computed, traits: Partial<Kind> = {}): Kind {
  function Scene({ changed }: KindProps): ReactElement {
    const renderer = useThree((state) => state.gl) as unknown as WebGPURenderer
    const { object, step } = usePhased(changed, create)
    useLayoutEffect(() => void renderer.compute(step), [renderer, step, changed])
    return (
      <OnBackdrop indexed={traits.legend === ITEMS_ON_BACKDROP}>
        <primitive object={object} />
      </OnBackdrop>
    )
  }
  return { name, Scene, legend: SUBJECT_ON_BACKDROP, ...traits }
}

function placingItems(phase: Phase): { place: Node<'vec3'>; step: ComputeNode } {
  const placeIn = (changed: boolean): Node<'vec3'> =>
    instancedArray(itemPositions(changed), 'vec3').element(instanceIndex)
  const places = instancedArray(ITEM_COUNT, 'vec3')
  const step = Fn(() => {
    places.element(instanceIndex).assign(mix(placeIn(false), placeIn(true), phase))
  })().compute(ITEM_COUNT)
  return { place: places.toAttribute(), step }
}

function instances(phase: Phase): Computed {
  const { place, step } = placingItems(phase)
  const material = new MeshBasicNodeMaterial({ colorNode: itemColor(), positionNode: positionLocal.add(place) })
  return { object: Object.assign(new Mesh(new PlaneGeometry(1.6, 1.6), material), { count: ITEM_COUNT }), step }
}

function particles(phase: Phase): Computed {
  const { place, step } = placingItems(phase)
  const material = new SpriteNodeMaterial({ colorNode: itemColor(), positionNode: place })
  material.scaleNode = uniform(1.6)
  return { object: Object.assign(new Sprite(material), { count: ITEM_COUNT }), step }
}

function wavingCard(phase: Phase): { geometry: PlaneGeometry; moved: StorageBufferAttribute; step: ComputeNode } {
  const geometry = new PlaneGeometry(5, 3, 24, 1)
  const { array, count } = geometry.getAttribute('position')
  const rest = attributeArray(Float32Array.from(array), 'vec3')
  const moved = new StorageBufferAttribute(Float32Array.from(array), 3)
  const step = Fn(() => {
    const vertex = rest.element(instanceIndex)
    const lift = vec3(0, sin(vertex.x.mul(1.5).add(phase.mul(3))), 0)
    storage(moved, 'vec3').element(instanceIndex).assign(vertex.add(lift))
  })().compute(count)
  return { geometry, moved, step }
}

function verticesByNode(phase: Phase): Computed {
  const { geometry, moved, step } = wavingCard(phase)
  const positionNode = storage(moved, 'vec3').toReadOnly().element(vertexIndex)
  return { object: new Mesh(geometry, redMaterial({ positionNode })), step }
}

/** The material has no node: only the attribute's class says that its array is not what is drawn. */
function verticesByAttribute(phase: Phase): Computed {
  const { geometry, moved, step } = wavingCard(phase)
  return { object: new Mesh(geometry.setAttribute('position', moved), redMaterial()), step }
}

/** Compute says which half of the card's triangles to draw. */
function indirectDraw(phase: Phase): Computed {
  const geometry = new PlaneGeometry(5, 3, 2, 1)
  const draw = new IndirectStorageBufferAttribute(new Uint32Array([6, 1, 0, 0, 0]), 1)
  geometry.setIndirect(draw)
  const step = Fn(() => {
    storage(draw, 'uint').element(2).assign(phase.mul(6).toUint())
  })().compute(1)
  return { object: new Mesh(geometry, redMaterial()), step }
}

/** The compute notes when it is run twice for one of the app's frames, which moves the card aside for good. */
function AttachedCompute({ changed }: KindProps): ReactElement {
  const frames = useOnce(() => uniform(0))
  useFrame(() => void frames.value++)
  const material = usePhased(changed, (phase) => {
    const log = instancedArray(1, 'vec2')
    const positionNode = Fn(() => {
      const { x: lastFrame, y: repeats } = log.element(instanceIndex)
      log.element(instanceIndex).assign(vec2(frames, repeats.add(lastFrame.step(frames))))
      return positionLocal.add(vec3(mix(-1.5, 1.5, phase), log.toAttribute().y.min(1), 0))
    })().compute(1) as unknown as Node<'vec3'>
    return redMaterial({ positionNode })
  })
  return (
    <OnBackdrop>
      <mesh material={material}>
        <planeGeometry args={[2.5, 2.5]} />
      </mesh>
    </OnBackdrop>
  )
}

const NEEDS_VERTEX_STORAGE = 'A vertex shader has no storage buffers.'

export const COMPUTE_KINDS: Kind[] = [
  computedKind('Instances moved by compute', instances, { legend: ITEMS_ON_BACKDROP }),
  computedKind('Particles moved by compute', particles, { legend: ITEMS_ON_BACKDROP }),
  computedKind('Vertices read from a storage buffer', verticesByNode, {
    notOnCompatibility: NEEDS_VERTEX_STORAGE,
    notOnWebGl2Fallback: 'A vertex shader that reads the buffer by index does not see what compute wrote.',
  }),
  computedKind('A storage buffer as the position attribute', verticesByAttribute, {
    notOnCompatibility: NEEDS_VERTEX_STORAGE,
  }),
  computedKind('Indirect draw', indirectDraw, { notOnWebGl2Fallback: 'WebGL2 has no indirect draws.' }),
  { name: 'Compute attached to a node', Scene: AttachedCompute, legend: SUBJECT_ON_BACKDROP, lags: true },
]
