import type { FilterFunction, RootState } from '@react-three/fiber'
import type { Intersection, Object3D } from 'three'
import { askPackages } from '../../core/compat/packages.ts'
import type { FindOptions, HitSource, ViewPoint } from '../../core/input/HitSource.ts'
import { report } from '../../core/input/options.ts'
import type { PointerContext } from '../../core/input/PointerContext.ts'
import type { ResolvedHit } from '../../core/picking/ResolvedHit.ts'
import { ownerOfDrawn } from '../../core/store/ownership.ts'
import type { Owner, Registry } from '../../core/store/registry.ts'
import { internalsOf } from '../../core/store/store.ts'
import type { FiberView } from '../fiber/FiberView.ts'
import { enclosingRoot, trackedElementOf } from '../fiber/roots.ts'
import { intersectionOf } from './intersections.ts'
import { LatestHit } from './LatestHit.ts'

function topOf(object: Object3D): Object3D {
  return object.parent ? topOf(object.parent) : object
}

/** The query for an event. Anything with a handler above it can be hit, in a Pickable or not. */
function queryOf(
  view: FiberView,
  source: HitSource,
  registry: Registry,
  event: MouseEvent,
): [...ViewPoint, FindOptions] {
  const listening = new Set(view.root.getState().internal.interaction)
  const ownerOf = (object: Object3D): Owner => {
    const owner = ownerOfDrawn(registry, object)
    if (owner !== null) return owner
    for (let node: Object3D | null = object; node; node = node.parent) {
      if (listening.has(node)) return { id: '', numericId: 0, object: node, options: {} }
    }
    return null
  }
  return [...source.fromClient(event), { ownerOf, surface: true, opensPortals: false }]
}

/** `find` answers `undefined` when it cannot tell yet, which leaves the event to the raycaster. */
function exactHits(
  view: FiberView,
  find: (event: PointerEvent) => ResolvedHit | null | undefined,
  rayHits: Intersection[],
): Intersection[] {
  const state = view.root.getState()
  const event = state.internal.lastEvent.current as PointerEvent | null
  const tracked = trackedElementOf(state)
  if (!event || !state.internal.interaction.length || !state.events.enabled || (tracked && event.target !== tracked))
    return rayHits
  const found = find(event)
  if (found === undefined) return rayHits
  const scenes: Object3D[] = view.layers().map(({ scene }) => scene)
  const isShown = (object: Object3D): boolean => scenes.includes(topOf(object))
  const kept = rayHits.filter(({ object }) => !isShown(object) || askPackages('isHandleTarget', object))
  const hit = found?.hit
  // The object of an earlier read may have unmounted.
  if (hit && isShown(found.owner.object) && !askPackages('isHandleTarget', hit.object))
    kept.push(intersectionOf(hit, rayHits))
  return kept
}

/** Gives fiber's own handlers in this view what the ID pass finds, in place of the raycaster's hits, until stopped. */
export function routeExactHits(view: FiberView, context: PointerContext): () => void {
  const { source, store } = context
  const onError = (error: unknown): void => report(context.options, error)
  const { registry } = internalsOf(store)
  const canvas = enclosingRoot(view.root, () => false)
  const before = canvas.getState().events.filter
  const latest = new LatestHit(canvas, (event) => source.find(...queryOf(view, source, registry, event)), onError)
  const find = (event: PointerEvent): ResolvedHit | null | undefined =>
    source.findSync ? source.findSync(...queryOf(view, source, registry, event)) : latest.at(event)
  const page = source.canvas.ownerDocument ?? source.canvas
  const onLeave = ({ target, pointerType }: PointerEvent): void => {
    // A finger leaves before its click.
    if (pointerType !== 'touch' && target === view.root.getState().events.connected) latest.forget()
  }
  page.addEventListener('pointerleave', onLeave, true)
  let active = true
  const filter: FilterFunction = (hits, state: RootState) => {
    try {
      if (active) hits = exactHits(view, find, hits)
    } catch (error) {
      onError(error)
    }
    return before?.(hits, state) ?? hits
  }
  canvas.getState().setEvents({ filter })
  return () => {
    page.removeEventListener('pointerleave', onLeave, true)
    latest.forget()
    // Another view's filter may wrap this one, which then only passes hits on.
    active = false
    if (canvas.getState().events.filter === filter) canvas.getState().setEvents({ filter: before })
  }
}
