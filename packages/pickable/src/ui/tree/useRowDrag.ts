import { useEffect, useId, useRef, useState } from 'react'
import type { DOMAttributes, DragEvent } from 'react'
import { parseRowKey, rowKey } from '../model/rowKeys.ts'
import type { RowState } from './collectionOf.ts'
import type { Move } from './useMove.ts'
import type { TreeRowsState } from './useTreeRows.ts'

/** A closed row opens when a drag rests on it for this long. */
const OPEN_MS = 700

interface DropTarget {
  /** `null` for the top level. */
  parentId: string | null
  accepts: boolean
}

export interface RowDrag {
  dragging: boolean
  over: DropTarget | null
  /** For whatever takes drops. Where it has no row, a drop goes to the top level. */
  dragProps: DOMAttributes<HTMLElement>
}

const keyAt = ({ target }: DragEvent): string | undefined =>
  (target as Element).closest?.<HTMLElement>('.pickable-row')?.dataset['key']

function parentAt(event: DragEvent): string | null {
  const key = keyAt(event)
  return key === undefined ? null : parseRowKey(key).id
}

/** Moves rows by the browser's own drag and drop, which scrolls at the edges and ends on Escape. */
export function useRowDrag(move: Move, { rows, setOpen }: TreeRowsState, { selectionManager }: RowState): RowDrag {
  // Files, and the rows of another tree, are not ours to take.
  const type = `application/x-pickable-rows-${useId()}`.toLowerCase()
  const load = useRef<string[]>(null)
  const [dragging, setDragging] = useState(false)
  const [over, setOver] = useState<DropTarget | null>(null)
  const isOurs = (event: DragEvent): boolean => load.current !== null && event.dataTransfer.types.includes(type)

  const overId = over?.parentId ?? null
  const overRow = overId === null ? undefined : rows.get(rowKey(overId))
  const closedId = overRow && !overRow.open && overRow.childCount > 0 ? overId : null
  useEffect(() => {
    if (closedId === null) return
    const timer = setTimeout(() => setOpen([rowKey(closedId)], true), OPEN_MS)
    return () => clearTimeout(timer)
  }, [closedId, setOpen])

  const end = (moved: boolean): void => {
    if (!moved && dragging) move.cancel()
    load.current = null
    setDragging(false)
    setOver(null)
  }
  // A row that unmounts takes its drag's last event with it. The pointer is heard again only after a drag.
  useEffect(() => {
    if (!dragging) return
    const onPointerMove = ({ buttons }: PointerEvent): void => {
      if (buttons === 0) end(false)
    }
    addEventListener('pointermove', onPointerMove)
    return () => removeEventListener('pointermove', onPointerMove)
  })
  const onDragOver = (event: DragEvent): void => {
    if (!isOurs(event)) return
    // Not at the start: Chrome gives up a drag whose source is covered or shifted as it begins.
    if (!dragging) {
      setDragging(true)
      return move.pickUp(load.current!)
    }
    const parentId = parentAt(event)
    const target = over?.parentId === parentId ? over : { parentId, accepts: move.plan(parentId).ids !== undefined }
    setOver(target)
    if (target.accepts) event.preventDefault()
  }

  const dragProps: DOMAttributes<HTMLElement> = {
    onDragStart(event) {
      // The app's own actions may have things to drag too.
      if (!(event.target as Element).matches?.('.pickable-cell > .pickable-label') || event.defaultPrevented) return
      const row = rows.get(keyAt(event)!)!
      load.current = move.loadOf(row)
      event.dataTransfer.setData(type, row.id)
      event.dataTransfer.effectAllowed = 'move'
      // The focused row stays in the page however far the tree scrolls, and so hears the end of its drag.
      selectionManager.setFocusedKey(row.key)
    },
    onDragEnter: onDragOver,
    onDragOver,
    onDragLeave({ currentTarget, clientX: x, clientY: y }) {
      // Safari does not say where the drag has gone.
      const { left, right, top, bottom } = currentTarget.getBoundingClientRect()
      if (x <= left || x >= right || y <= top || y >= bottom) setOver(null)
    },
    onDrop(event) {
      if (!isOurs(event)) return
      event.preventDefault()
      try {
        if (!move.putDown(parentAt(event), { byDrag: true })) move.cancel()
      } finally {
        end(true)
      }
    },
    onDragEnd: () => {
      if (load.current) end(false)
    },
  }
  return { dragging, over, dragProps }
}
