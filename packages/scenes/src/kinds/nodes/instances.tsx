import { useLayoutEffect, type ReactElement } from 'react'
import { float, instancedBufferAttribute, mix, positionLocal, uv, vec3 } from 'three/tsl'
import {
  InstancedBufferAttribute,
  InstancedMesh,
  Mesh,
  MeshBasicNodeMaterial,
  PlaneGeometry,
  PointsNodeMaterial,
  Sprite,
  SpriteNodeMaterial,
  type BatchedMesh,
} from 'three/webgpu'
import { createBatch, placeItems } from '../instances.tsx'
import type { Kind, KindProps } from '../Kind.ts'
import { ITEMS_ON_BACKDROP, OnBackdrop, useOnce } from '../parts.tsx'
import { ITEM_COUNT, itemColor, itemPlace, itemPositions } from './items.ts'
import { objectKind, type Phase } from './nodeKind.tsx'

function meshWithCount(phase: Phase): Mesh {
  const material = new MeshBasicNodeMaterial({
    colorNode: itemColor(),
    positionNode: positionLocal.add(itemPlace(phase)),
  })
  return Object.assign(new Mesh(new PlaneGeometry(1.6, 1.6), material), { count: ITEM_COUNT })
}

function spriteWithCount(phase: Phase): Sprite {
  const material = new SpriteNodeMaterial({
    colorNode: itemColor(),
    positionNode: itemPlace(phase),
    scaleNode: float(1.6),
    rotationNode: phase.mul(0.5),
    transparent: false,
  })
  return Object.assign(new Sprite(material), { count: ITEM_COUNT })
}

/** Points wider than a pixel are sprites, since WebGPU has no point size. */
function roundPoints(phase: Phase): Sprite {
  const material = new PointsNodeMaterial({
    colorNode: itemColor(),
    positionNode: itemPlace(phase),
    sizeNode: mix(18, 22, phase),
    sizeAttenuation: false,
    maskNode: uv().distance(0.5).lessThan(0.5),
  })
  return Object.assign(new Sprite(material as unknown as SpriteNodeMaterial), { count: ITEM_COUNT })
}

/** The node raises the items after their own matrices have placed them. */
function raised<Items extends InstancedMesh | BatchedMesh>(items: Items, phase: Phase): Items {
  placeItems(items, false)
  items.material = new MeshBasicNodeMaterial({ positionNode: positionLocal.add(vec3(0, mix(0.4, 2.4, phase), 0)) })
  return items
}

function EditedAttribute({ changed }: KindProps): ReactElement {
  const offsets = useOnce(() => new InstancedBufferAttribute(itemPositions(false), 3))
  const material = useOnce(() => {
    const positionNode = positionLocal.add(instancedBufferAttribute<'vec3'>(offsets))
    return new MeshBasicNodeMaterial({ colorNode: itemColor(), positionNode })
  })
  useLayoutEffect(() => void (offsets.set(itemPositions(changed)).needsUpdate = true), [offsets, changed])
  return (
    <OnBackdrop indexed>
      <mesh material={material} count={changed ? 4 : 3}>
        <planeGeometry args={[1.6, 1.6]} />
      </mesh>
    </OnBackdrop>
  )
}

const ITEMS = { legend: ITEMS_ON_BACKDROP }

export const INSTANCE_KINDS: Kind[] = [
  objectKind('Mesh with count', meshWithCount, ITEMS),
  objectKind('Sprite with count', spriteWithCount, ITEMS),
  objectKind('PointsNodeMaterial on a Sprite', roundPoints, ITEMS),
  objectKind(
    'InstancedMesh with a positionNode',
    (phase) => raised(new InstancedMesh(new PlaneGeometry(1.6, 1.6), undefined, ITEM_COUNT), phase),
    ITEMS,
  ),
  objectKind('BatchedMesh with a positionNode', (phase) => raised(createBatch(), phase), ITEMS),
  { name: 'instancedBufferAttribute, edited', Scene: EditedAttribute, ...ITEMS },
]
