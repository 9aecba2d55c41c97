import type { Object3D } from 'three'
import type { PackageAdapter } from './PackageAdapter.ts'
import type { DrawnPart } from './PickAdapter.ts'

interface Signal<Value> {
  peek(): Value
}

interface InstanceGroup {
  mesh?: Object3D
  buckets?: { offset: number; elements: { size: unknown; matrix: unknown }[] }[]
  glyphs?: ({ baseMatrix: unknown } | undefined)[]
}

interface RootContext {
  component: Object3D
  panelGroupManager: { map: Map<unknown, Map<string, InstanceGroup>> }
  glyphGroupManager: RootContext['panelGroupManager']
}

interface ComponentShape {
  globalPanelMatrix?: unknown
  globalTextMatrix?: Signal<unknown>
}

type OrderInfo = Record<'majorIndex' | 'minorIndex' | 'elementType' | 'patchIndex', number>

function groupDrawnBy(
  mesh: Object3D,
  { panelGroupManager, glyphGroupManager }: RootContext,
): InstanceGroup | undefined {
  return [...panelGroupManager.map.values(), ...glyphGroupManager.map.values()]
    .flatMap((groups) => [...groups.values()])
    .find((group) => group.mesh === mesh)
}

/** A panel or a glyph does not know its component, but holds the same matrix. */
function componentsByMatrix({ component }: RootContext): Map<unknown, Object3D> {
  const components = new Map<unknown, Object3D>()
  component.traverse((object) => {
    const { globalPanelMatrix, globalTextMatrix } = object as ComponentShape
    components.set(globalPanelMatrix, object).set(globalTextMatrix?.peek(), object)
  })
  components.delete(undefined)
  return components
}

/** uikit does not export the symbols under which it keeps the order. */
function underSymbol<Value>(object: object, description: string): Value | undefined {
  const symbol = Object.getOwnPropertySymbols(object).find((one) => one.description === description)
  return symbol && (object as Record<symbol, Value>)[symbol]
}

/** `@pmndrs/uikit` 1, and `@react-three/uikit` on it. A few instanced meshes draw the panels and glyphs of a whole tree. */
export const uikit: PackageAdapter = {
  sharesDraw: (object) => 'spherecast' in object,

  partsOf(object) {
    const { root } = object as { root?: RootContext }
    const group = root?.panelGroupManager && groupDrawnBy(object, root)
    if (!group) return undefined
    const components = componentsByMatrix(root)
    const parts: DrawnPart[] = []
    const add = (start: number, matrix: unknown): void => {
      const component = components.get(matrix)
      if (component) parts.push({ object: component, start, count: 1 })
    }
    for (const { offset, elements } of group.buckets ?? [])
      elements.forEach(({ matrix }, at) => add(offset + at, matrix))
    group.glyphs?.forEach((glyph, at) => add(at, glyph?.baseMatrix))
    return parts
  },
  orderOf(object) {
    const root = underSymbol<Signal<object>>(object, 'reverse-painter-sort-stable-cache-key')?.peek()
    const order = root && underSymbol<{ value?: OrderInfo }>(object, 'order-info-key')?.value
    return order && { root, ranks: [order.majorIndex, order.minorIndex, order.elementType, order.patchIndex] }
  },
}
