import type { FilterFunction, RootState } from '@react-three/fiber'
import { Matrix3 } from 'three'
import type { Intersection, Object3D } from 'three'
import { askPackages } from '../../core/compat/packages.ts'
import type { Drawable } from '../../core/drawables.ts'
import type { ViewPicker } from '../../core/picking/ViewPicker.ts'
import type { Hit } from '../../core/store/hit.ts'
import { ownerOfDrawn } from '../../core/store/ownership.ts'
import type { Owner, Registry } from '../../core/store/registry.ts'
import { fromClient } from '../../core/view.ts'
import type { FiberView } from './FiberView.ts'
import { enclosingRoot, trackedElementOf } from './roots.ts'

function topOf(object: Object3D): Object3D {
  return object.parent ? topOf(object.parent) : object
}

/** A hit in the raycaster's terms. `uv` and `face` come from the ray where it met the same surface. */
function intersectionOf({ object: drawn, index, point, distance, normal }: Hit, rayHits: Intersection[]): Intersection {
  const { isBatchedMesh, isPoints } = drawn as Drawable
  const object = askPackages('placeholdersOf', drawn as Drawable)?.[index!]?.current ?? drawn
  const field = isBatchedMesh ? 'batchId' : isPoints ? 'index' : 'instanceId'
  const sameSurface = rayHits.find(
    (hit) =>
      hit.object === object &&
      (index === undefined || hit[field] === index) &&
      Math.abs(hit.distance - distance) < distance * 0.01,
  )
  // The raycaster gives normals in the object's own frame.
  const local = normal.clone().applyMatrix3(new Matrix3().setFromMatrix4(object.matrixWorld).transpose()).normalize()
  const face = { a: 0, b: 0, c: 0, normal: local, materialIndex: 0 }
  return {
    face,
    normal: local,
    ...sameSurface,
    object,
    point,
    distance,
    ...(index === undefined ? {} : { [field]: index }),
  }
}

function exactHits(view: FiberView, picker: ViewPicker, registry: Registry, rayHits: Intersection[]): Intersection[] {
  const state = view.root.getState()
  const { interaction, lastEvent } = state.internal
  const event = lastEvent.current as MouseEvent | null
  const tracked = trackedElementOf(state)
  if (!event || interaction.length === 0 || !state.events.enabled || (tracked && event.target !== tracked))
    return rayHits
  const listening = new Set(interaction)
  // Anything with a handler above it can be hit, in a Pickable or not.
  const ownerOf = (object: Object3D): Owner => {
    const owner = ownerOfDrawn(registry, object)
    if (owner !== null) return owner
    for (let node: Object3D | null = object; node; node = node.parent) {
      if (listening.has(node)) return { id: '', numericId: 0, object: node, options: {} }
    }
    return null
  }
  const scenes: Object3D[] = view.layers().map(({ scene }) => scene)
  const kept = rayHits.filter(({ object }) => !scenes.includes(topOf(object)) || askPackages('isHandleTarget', object))
  const hit = picker.findSync(...fromClient(view, event.clientX, event.clientY), { ownerOf })?.hit
  return hit && !askPackages('isHandleTarget', hit.object) ? [...kept, intersectionOf(hit, rayHits)] : kept
}

/** Makes fiber's own handlers in this view receive what the ID pass finds, in place of the raycaster's hits. */
export function routeExactHits(
  view: FiberView,
  picker: ViewPicker,
  registry: Registry,
  onError: (error: unknown) => void,
): () => void {
  const canvas = enclosingRoot(view.root, () => false)
  const before = canvas.getState().events.filter
  let active = true
  const filter: FilterFunction = (rayHits, state: RootState) => {
    let hits = rayHits
    try {
      if (active) hits = exactHits(view, picker, registry, rayHits)
    } catch (error) {
      onError(error)
    }
    return before ? before(hits, state) : hits
  }
  canvas.getState().setEvents({ filter })
  return () => {
    // Another view's filter may wrap this one, which then only passes hits on.
    active = false
    if (canvas.getState().events.filter === filter) canvas.getState().setEvents({ filter: before })
  }
}
