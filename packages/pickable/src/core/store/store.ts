import { createStore as createZustandStore } from 'zustand/vanilla'
import type { StoreApi } from 'zustand/vanilla'
import type { SelectionTarget } from './entriesOf.ts'
import { sameIndices } from './indices.ts'
import { listItems } from './listItems.ts'
import { checkedPose } from './pose.ts'
import type { Pose } from './pose.ts'
import { PoseController } from './PoseController.ts'
import { Registry } from './registry.ts'
import type { ReadTexture } from './registry.ts'
import { normalizeSelection } from './selection.ts'
import type { PickSelection, SelectMode } from './selection.ts'
import { SelectionController } from './SelectionController.ts'

/** The Pickable under the pointer, and the item in it if it has items. */
export interface Hovered {
  id: string
  index?: number
  /** Several items at once, in place of `index`, as when the pointer is over a group in `<SceneTree>`. */
  indices?: readonly number[]
}

export interface PickingState {
  readonly selection: PickSelection
  readonly hovered: Hovered | null
  readonly pose: Pose
  /** Changes the selection by an id, an entry, a hit or an array of these. `mode` is `'replace'` when left out. */
  select(target: SelectionTarget, mode?: SelectMode): void
  clearSelection(): void
  /** Sets what is hovered, as from a panel of your own. `<PickingLayer hover>` calls this itself. */
  setHovered(hovered: Hovered | null): void
  setJointValue(id: string, value: number): void
  /** Sets these joint values and keeps the others. Subscribers are notified once. */
  setPose(partial: Pose): void
}

/** The zustand store that holds the selection, the hover and the pose. `createPickingStore()` makes one. */
export type PickingStore = Pick<StoreApi<PickingState>, 'getState' | 'getInitialState' | 'subscribe'>

export interface InitialPickingState {
  selection?: PickSelection
  pose?: Pose
}

/** What the library's own parts share through a store. */
export interface StoreInternals {
  readonly registry: Registry
  readonly selectionController: SelectionController
  readonly poses: PoseController
  /** The indices of a Pickable's items, ascending. None when it is not mounted. */
  itemsOf(id: string): number[]
  /** The one instance of a class that lives as long as this store; how other folders keep state out of modules. */
  service<Service>(kind: new (store: PickingStore) => Service): Service
}

const INTERNALS = Symbol('react-three-pickable')

export function internalsOf(store: PickingStore): StoreInternals {
  const internals = (store as { [INTERNALS]?: StoreInternals } | undefined)?.[INTERNALS]
  if (!internals) throw new TypeError('This is not a picking store: make one with createPickingStore().')
  return internals
}

function normalizeHovered({ id, index, indices }: Hovered): Hovered | null {
  if (indices !== undefined) return normalizeSelection([{ id, indices }], 'The hover')[0] ?? null
  return index === undefined ? { id } : { id, index }
}

/** Apps call `createPickingStore`, which supplies the reader. */
export function createStore(initial: InitialPickingState, readTexture: ReadTexture): PickingStore {
  const { getState, getInitialState, setState, subscribe } = createZustandStore<PickingState>(() => ({
    selection: normalizeSelection(initial.selection ?? [], 'The initial selection'),
    hovered: null,
    pose: { ...checkedPose(initial.pose ?? {}) },
    select: (target, mode = 'replace') => selectionController.select(target, mode),
    clearSelection: () => selectionController.select([], 'replace'),
    setHovered,
    setJointValue: (id, value) => poses.write({ [id]: value }),
    setPose: (partial) => poses.write(partial),
  }))

  function setHovered(given: Hovered | null): void {
    const { hovered } = getState()
    const next = given && normalizeHovered(given)
    if (hovered?.id === next?.id && hovered?.index === next?.index && sameIndices(hovered?.indices, next?.indices))
      return
    setState({ hovered: next })
  }

  function itemsOf(id: string): number[] {
    const record = registry.get(id)
    return record ? listItems(registry, record) : []
  }

  function publishPose(snapshot: () => Pose): void {
    // Spreading the state would read, and so build, the pose before this one.
    const next = Object.defineProperties({} as PickingState, {
      ...Object.getOwnPropertyDescriptors(getState()),
      pose: { get: snapshot, enumerable: true, configurable: true },
    })
    setState(next, true)
  }

  const poses: PoseController = new PoseController(getState().pose, publishPose)
  const registry = new Registry(readTexture, (id) => {
    if (getState().hovered?.id === id) setHovered(null)
  })
  const selectionController: SelectionController = new SelectionController(registry, {
    read: () => getState().selection,
    publish: (selection) => setState({ selection }),
    itemsOf,
  })
  const services = new Map<unknown, unknown>()
  const store: PickingStore = { getState, getInitialState, subscribe }
  const internals: StoreInternals = {
    registry,
    selectionController,
    poses,
    itemsOf,
    service<Service>(kind: new (store: PickingStore) => Service): Service {
      if (!services.has(kind)) services.set(kind, new kind(store))
      return services.get(kind) as Service
    },
  }
  return Object.assign(store, { [INTERNALS]: internals })
}
