import type { ItemData } from './pickData.ts'

/** What an app says of one instance, batch item, point or feature. */
export interface Item {
  /** Its name in the scene tree, in the inspector and for screen readers. */
  label?: string
  /** Any value of your own. The inspector shows it. */
  data?: ItemData
  /** Its place in the scene tree, outermost first, such as `['Storey 2', 'Walls']`. */
  group?: readonly string[]
}
