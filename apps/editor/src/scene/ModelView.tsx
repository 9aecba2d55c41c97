import { useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useMemo, useSyncExternalStore, type ReactElement } from 'react'
import { PickableModel } from 'react-three-pickable'
import type { Object3D } from 'three'
import { settle } from '../actions/addThings.ts'
import { remark } from '../actions/remarks.ts'
import { listOf } from '../messages.ts'
import { useEditor } from '../state/context.ts'
import { freeGpuMemory } from '../things/drawables.ts'
import { contrastLines } from '../things/lineContrast.ts'
import type { Model } from '../things/Thing.ts'

const DARK = matchMedia('(prefers-color-scheme: dark)')

function subscribeToTheme(listener: () => void): () => void {
  DARK.addEventListener('change', listener)
  return () => DARK.removeEventListener('change', listener)
}

function remarksOn({ name, missing, unreadable, sceneCount, parts }: Model): string[] {
  const hidden = [...parts.values()].flatMap(({ label, isHiddenInFile }) => (isHiddenInFile ? label : []))
  return [
    missing.length > 0 && `${name} is shown without ${listOf(missing)}. Open it together with its side files.`,
    unreadable.length > 0 && `${name} is shown without ${listOf(unreadable)}, which cannot be decoded.`,
    hidden.length > 0 && `${name} is shown without ${listOf(hidden)}, which its file hides.`,
    sceneCount > 1 && `${name} has ${sceneCount} scenes, and its default one is shown.`,
  ].filter((sentence) => sentence !== false)
}

export function ModelView({ model, data }: { model: Model; data: object }): ReactElement {
  const editor = useEditor()
  const invalidate = useThree((state) => state.invalidate)
  const isDark = useSyncExternalStore(subscribeToTheme, () => DARK.matches)
  // Stored documents name parts by these keys, and no other node is a part.
  const naming = useMemo(() => {
    const parts = new Map(Array.from(model.parts, ([key, { object, label }]) => [object, { key, label }]))
    return {
      getId: (object: Object3D) => parts.get(object)?.key ?? null,
      getData: (object: Object3D) => ({ name: parts.get(object)?.label }),
    }
  }, [model])
  useLayoutEffect(() => () => freeGpuMemory(model.root), [model])
  useLayoutEffect(() => {
    invalidate()
    return contrastLines(model.root, isDark)
  }, [model, isDark, invalidate])
  useEffect(() => {
    if (editor.arriving.has(model)) remark(editor, remarksOn(model))
    if (model.faults.length > 0) remark(editor, [`${model.name}: ${model.faults.join(' ')}`])
    settle(editor, model)
  }, [editor, model])
  return <PickableModel id={model.id} data={data} model={model.gltf ?? model.root} indexed={false} {...naming} />
}
