import type { PackageAdapter } from './PackageAdapter.ts'

/** `@use-gesture/react`, which drei's DragControls is built on. */
export const useGesture: PackageAdapter = {
  // A drag that does not capture the pointer follows it on the window. Its key handlers land on the object as props.
  isDraggable: (object) => 'onKeyDown' in object && 'onKeyUp' in object,
}
