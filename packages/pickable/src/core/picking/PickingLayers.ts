import { PickingError } from '../errors.ts'
import type { AnyView } from '../view.ts'
import type { ViewPicker } from './ViewPicker.ts'

/** The picking layers under one store. */
export class PickingLayers {
  readonly mounted = new Map<AnyView, { id: string | undefined; picker: ViewPicker }>()

  /** Call before making the picker, so that a refusal leaves nothing to free. */
  assertFree(view: AnyView, id: string | undefined): void {
    if (this.mounted.has(view)) {
      throw new Error(
        'This view already has a picking layer. Keep one <PickingLayer> or usePickingLayer() per <Canvas> or <View>, ' +
          'and call usePicker() wherever else you need to pick.',
      )
    }
    if (id !== undefined && [...this.mounted.values()].some((layer) => layer.id === id)) {
      throw new Error(`Two picking layers have the id "${id}". Give each <PickingLayer> its own.`)
    }
  }

  add(id: string | undefined, picker: ViewPicker): () => void {
    this.mounted.set(picker.resources.view, { id, picker })
    return () => this.mounted.delete(picker.resources.view)
  }

  inView(view: AnyView): ViewPicker | undefined {
    return this.mounted.get(view)?.picker
  }
}

/** The layer with that id; else the enclosing view's; else the only one. */
export function resolveLayer(
  { mounted }: PickingLayers,
  id: string | undefined,
  enclosing: AnyView | null,
): ViewPicker {
  const layers = [...mounted.values()]
  const own = enclosing && mounted.get(enclosing)
  const matches = id !== undefined ? layers.filter((layer) => layer.id === id) : own ? [own] : layers
  if (matches.length === 1) return matches[0]!.picker
  if (matches.length > 1) {
    const fix = 'Give each <PickingLayer> an id, and pass one to usePicker(id).'
    throw new PickingError('ambiguous-layer', `There are ${matches.length} picking layers. ${fix}`)
  }
  const tag = id === undefined ? '<PickingLayer />' : `<PickingLayer id="${id}" />`
  throw new PickingError('layer-gone', `No such picking layer is mounted. Put ${tag} inside the <Canvas>.`)
}
