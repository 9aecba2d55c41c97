import { useThree } from '@react-three/fiber'
import { useEffect, useRef } from 'react'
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

interface XRayPicks {
  onPick(event: LayerPickEvent): void
  onHover(hit: Hit | null): void
}

/** Handlers for the layer, while x-ray is on. They go for the smallest part under the pointer, however deep it is. */
export function useXRayPicks(): XRayPicks | null {
  const editor = useEditor()
  const picker = usePicker()
  const get = useThree((state) => state.get)
  const isOn = useEditorState(picksInside)
  const hover = useRef<{ hit: Hit | null; isWaiting: boolean }>({ hit: null, isWaiting: false })
  useEffect(() => {
    if (!isOn) return
    editor.set({ xRayHover: editor.doc.picking.getState().hovered?.id ?? null })
    return () => void (hover.current.hit = null)
  }, [editor, isOn])
  if (!isOn) return null

  const smallestAt = async (front: Hit): Promise<string> => {
    const { camera, size } = get()
    const { x, y } = front.point.clone().project(camera)
    const hits = await picker.pickAll((size.width * (1 + x)) / 2, (size.height * (1 - y)) / 2)
    return hits.reduce((best, hit) => (sizeOf(hit) < SMALLER * sizeOf(best) ? hit : best), front).id
  }
  const followHover = async (): Promise<void> => {
    const { hit } = hover.current
    hover.current.isWaiting = false
    const id = hit && (await smallestAt(hit).catch(() => hit.id))
    editor.set({ xRayHover: hover.current.hit && id })
  }
  return {
    onPick({ hit, nativeEvent: { altKey, ctrlKey, metaKey, shiftKey }, preventDefault }) {
      // With Alt, the layer steps through the parts one by one.
      if (!hit || altKey) return
      preventDefault()
      const { select } = editor.doc.picking.getState()
      smallestAt(hit).then(
        (id) => select(id, ctrlKey || metaKey ? 'toggle' : shiftKey ? 'add' : 'replace'),
        (error: unknown) => editor.notify({ topic: 'picking', tone: 'error', text: causeOf(error) }),
      )
    },
    onHover(hit) {
      if (!hover.current.isWaiting) setTimeout(followHover, HOVER_MS)
      hover.current = { hit, isWaiting: true }
    },
  }
}
