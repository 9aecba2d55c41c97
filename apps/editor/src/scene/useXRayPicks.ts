import { useThree } from '@react-three/fiber'
import { useCallback, useEffect, useRef } from 'react'
import { usePicker, type Hit, type LayerPickEvent } from 'react-three-pickable'
import { Sphere, type Mesh } from 'three'
import { causeOf } from '../messages.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import type { EditorState, Tool } from '../state/EditorState.ts'

const SELECTING: ReadonlySet<Tool> = new Set(['select', 'box', 'move', 'rotate', 'scale'])
/** A part behind another wins only when it is clearly smaller. */
const SMALLER = 0.75
/** Looking through all the layers takes a read for each, so it is not done for every move of the pointer. */
const HOVER_MS = 50

export const picksInside = ({ isXRay, tool }: EditorState): boolean => isXRay && SELECTING.has(tool)

function sizeOf({ object }: Hit): number {
  const { geometry, matrixWorld } = object as Mesh
  if (!geometry.boundingSphere) geometry.computeBoundingSphere()
  return new Sphere().copy(geometry.boundingSphere!).applyMatrix4(matrixWorld).radius
}

function smallestOf(hits: readonly Hit[]): string | null {
  if (hits.length === 0) return null
  return hits.reduce((best, hit) => (sizeOf(hit) < SMALLER * sizeOf(best) ? hit : best)).id
}

interface XRayPicks {
  onPick(event: LayerPickEvent): void
  onHover(): void
}

/** Handlers for the layer, while x-ray is on. They go for the smallest part under the pointer, however deep it is. */
export function useXRayPicks(): XRayPicks | null {
  const editor = useEditor()
  const picker = usePicker()
  const get = useThree((state) => state.get)
  const isOn = useEditorState(picksInside)
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)

  const onHover = useCallback(() => {
    timer.current ??= setTimeout(async () => {
      timer.current = undefined
      const { gl, pointer, size } = get()
      const isOver = gl.domElement.matches(':hover') && !document.activeElement?.matches('.pickable-keyboard')
      const [x, y] = [(size.width * (1 + pointer.x)) / 2, (size.height * (1 - pointer.y)) / 2]
      // The layer's own hover reports what keeps a pick from being made.
      editor.set({ xRayHover: isOver ? await picker.pickAll(x, y).then(smallestOf, () => null) : null })
    }, HOVER_MS)
  }, [editor, picker, get])
  useEffect(() => {
    if (!isOn) return
    onHover()
    return () => {
      clearTimeout(timer.current)
      timer.current = undefined
      editor.set({ xRayHover: null })
    }
  }, [editor, isOn, onHover])

  const onPick = (event: LayerPickEvent): void => {
    const { hit, nativeEvent } = event
    // With Alt, the layer steps through the parts one by one. A key is meant for the part in focus.
    if (!hit || nativeEvent.altKey || (nativeEvent as PointerEvent).pointerType === '') return
    event.preventDefault()
    const { select } = editor.doc.picking.getState()
    const mode = nativeEvent.ctrlKey || nativeEvent.metaKey ? 'toggle' : nativeEvent.shiftKey ? 'add' : 'replace'
    picker.pickAll(...picker.coordinatesOf(nativeEvent)).then(
      // A finger may have landed beside the part.
      (hits) => select(smallestOf(hits) ?? hit.id, mode),
      (error: unknown) => editor.notify({ topic: 'picking', tone: 'error', text: causeOf(error) }),
    )
  }
  return isOn ? { onPick, onHover } : null
}
