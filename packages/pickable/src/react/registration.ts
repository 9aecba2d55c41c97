import type { ThreeElements } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import type { Ref, RefObject } from 'react'
import type { Group, Object3D } from 'three'
import type { PickableOptions } from '../core/store/pickableOptions.ts'
import type { PickableRecord } from '../core/store/registry.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { useScope } from './context.ts'

export type GroupProps = Omit<ThreeElements['group'], 'id' | 'type' | 'args' | 'ref'> & {
  /** A ref to the three.js `Group` that this component renders. */
  ref?: Ref<Group>
}

export interface PickableProps extends PickableOptions, GroupProps {
  /**
   * Names it in hits and in the selection, and must be unique in the store. If left out, one is generated, which you
   * should not save.
   */
  id?: string
}

const OPTIONS: Record<keyof PickableOptions | 'id' | 'type' | 'ref', true> = {
  id: true,
  type: true,
  ref: true,
  data: true,
  indexed: true,
  indexBy: true,
  getItem: true,
  proxy: true,
  selectable: true,
  disabled: true,
  locked: true,
  cursor: true,
  onPick: true,
  onDoublePick: true,
  onContextPick: true,
  onPickDown: true,
  onDragStart: true,
  onDrag: true,
  onDragEnd: true,
  onHoverStart: true,
  onHoverMove: true,
  onHoverEnd: true,
  onSelect: true,
  onDeselect: true,
}

/** The props that are meant for the Object3D. */
export function groupPropsOf(props: object): GroupProps {
  const forwarded: Record<string, unknown> = {}
  for (const name in props) if (!(name in OPTIONS)) forwarded[name] = props[name as keyof typeof props]
  return forwarded
}

/** One component's place in the registry. It is also the ref of its object, which saves a hook in each of thousands. */
export class Registration implements RefObject<Object3D | null> {
  current: Object3D | null = null
  record: PickableRecord | null = null
  private generatedId: string | undefined
  private options: PickableOptions = {}
  private toldOf: string | null = null

  idFor(store: PickingStore, prefix: string, id: string | undefined): string {
    return id === undefined ? (this.generatedId ??= internalsOf(store).registry.generateId()) : prefix + id
  }

  update(store: PickingStore, options: PickableOptions): void {
    this.options = options
    if (this.record) internalsOf(store).registry.update(this.record, options)
  }

  mount(store: PickingStore, id: string, object: Object3D): () => void {
    const { registry, selectionController } = internalsOf(store)
    const record = registry.add(id, object, this.options)
    this.record = record
    // A selection that names an id before it mounts takes effect now; StrictMode's second mount is no news.
    if (this.toldOf !== id && registry.ownsId(record) && selectionController.isSelected(id))
      selectionController.callHandler(id, 'onSelect')
    this.toldOf = id
    return () => {
      this.record = null
      registry.remove(record)
    }
  }
}

/** Registers `object`, or else whatever the returned registration is the ref of. */
export function useRegistration(
  user: string,
  props: PickableOptions & { id?: string },
  object?: Object3D,
): { store: PickingStore; prefix: string; id: string; registration: Registration } {
  const { store, prefix } = useScope(user)
  const [registration] = useState(() => new Registration())
  const id = registration.idFor(store, prefix, props.id)
  useLayoutEffect(() => registration.update(store, props))
  useLayoutEffect(
    () => registration.mount(store, id, object ?? registration.current!),
    [registration, store, id, object],
  )
  return { store, prefix, id, registration }
}
