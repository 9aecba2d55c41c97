import { Instance, Instances } from '@react-three/drei'
import { useLayoutEffect, type ReactElement } from 'react'
import {
  BatchedMesh,
  CircleGeometry,
  Color,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  REVISION,
} from 'three'
import { NEEDS_GLSL, type Kind, type KindProps } from './Kind.ts'
import { HUES, type Legend } from './legend.ts'
import { Backdrop, ITEM_HUES, itemPosition, ITEMS_ON_BACKDROP, Named, OnBackdrop, useOnce } from './parts.tsx'

export function placeItems(mesh: InstancedMesh | BatchedMesh, changed: boolean): void {
  ITEM_HUES.forEach((hue, index) => {
    mesh.setMatrixAt(index, new Matrix4().setPosition(...itemPosition(index, changed)))
    mesh.setColorAt(index, new Color(HUES[hue]))
  })
}

function Instanced({ changed }: KindProps): ReactElement {
  const mesh = useOnce(() => new InstancedMesh(new PlaneGeometry(1.6, 1.6), new MeshBasicMaterial(), 4))
  useLayoutEffect(() => {
    mesh.count = changed ? 4 : 3
    placeItems(mesh, changed)
    mesh.instanceMatrix.needsUpdate = true
  }, [mesh, changed])
  return (
    <OnBackdrop indexed>
      <primitive object={mesh} />
    </OnBackdrop>
  )
}

export function createBatch(): BatchedMesh {
  const batch = new BatchedMesh(4, 64, 128, new MeshBasicMaterial())
  const shapes = [new PlaneGeometry(1.6, 1.6), new CircleGeometry(0.9, 16)].map((shape) => batch.addGeometry(shape))
  for (const index of ITEM_HUES.keys()) batch.addInstance(shapes[index % 2]!)
  return batch
}

function Batched({ changed, culls }: KindProps & { culls?: boolean }): ReactElement {
  const batch = useOnce(createBatch)
  useLayoutEffect(() => {
    placeItems(batch, changed)
    if (!culls) return
    batch.setMatrixAt(changed ? 3 : 0, new Matrix4().setPosition(40, 0, 0))
    batch.setVisibleAt(1, changed)
  }, [batch, changed, culls])
  return (
    <OnBackdrop indexed>
      <primitive object={batch} />
    </OnBackdrop>
  )
}

const PLACED_VERTEX = /* glsl */ `
attribute vec3 offset;
attribute vec3 tint;
varying vec3 vTint;
void main() {
  vTint = tint;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position + offset, 1.0);
}`

const TINTED_FRAGMENT = /* glsl */ `
varying vec3 vTint;
void main() {
  gl_FragColor = vec4(vTint, 1.0);
  #include <colorspace_fragment>
}`

function createPlacedCards(): InstancedBufferGeometry {
  const card = new PlaneGeometry(1.6, 1.6)
  const tints = ITEM_HUES.flatMap((hue) => new Color(HUES[hue]).toArray())
  const geometry = new InstancedBufferGeometry()
    .setIndex(card.index)
    .setAttribute('position', card.getAttribute('position'))
    .setAttribute('offset', new InstancedBufferAttribute(new Float32Array(12), 3))
    .setAttribute('tint', new InstancedBufferAttribute(new Float32Array(tints), 3))
  geometry.instanceCount = 4
  return geometry
}

function PlacedByShader({ changed }: KindProps): ReactElement {
  const geometry = useOnce(createPlacedCards)
  useLayoutEffect(() => {
    const offset = geometry.getAttribute('offset')
    for (const index of ITEM_HUES.keys()) offset.setXYZ(index, ...itemPosition(index, changed))
    offset.needsUpdate = true
  }, [geometry, changed])
  return (
    <OnBackdrop indexed>
      <mesh geometry={geometry}>
        <shaderMaterial vertexShader={PLACED_VERTEX} fragmentShader={TINTED_FRAGMENT} />
      </mesh>
    </OnBackdrop>
  )
}

const INSTANCE_IDS = ['subject', 'second', 'third', 'fourth']
const INSTANCES_LEGEND: Legend = {
  ...Object.fromEntries(ITEM_HUES.map((hue, index) => [hue, { id: INSTANCE_IDS[index], index }])),
  blue: { id: 'backdrop' },
}

function DreiInstances({ changed }: KindProps): ReactElement {
  return (
    <>
      <Backdrop />
      <Instances limit={4} frustumCulled={false}>
        <planeGeometry args={[1.6, 1.6]} />
        <meshBasicMaterial />
        {ITEM_HUES.map((hue, index) => (
          <Named key={hue} id={INSTANCE_IDS[index]} position={itemPosition(index, changed)}>
            <Instance color={HUES[hue]} />
          </Named>
        ))}
      </Instances>
    </>
  )
}

export const INSTANCE_KINDS: Kind[] = [
  { name: 'InstancedMesh', Scene: Instanced, legend: ITEMS_ON_BACKDROP },
  {
    name: 'BatchedMesh, sorted',
    Scene: Batched,
    legend: ITEMS_ON_BACKDROP,
    // From r188 a ray first tests the batch's bounding sphere, which is stale once the items have moved.
    raycastable: Number.parseInt(REVISION, 10) < 188,
  },
  {
    name: 'BatchedMesh, culled',
    Scene: (props) => <Batched {...props} culls />,
    legend: ITEMS_ON_BACKDROP,
    raycastable: true,
  },
  {
    name: 'InstancedBufferGeometry',
    Scene: PlacedByShader,
    legend: ITEMS_ON_BACKDROP,
    notOnWebGpuRenderer: NEEDS_GLSL,
  },
  { name: 'drei Instance', Scene: DreiInstances, legend: INSTANCES_LEGEND, lags: true, raycastable: true },
]
