import { memo, useEffect, useLayoutEffect, useMemo, type NamedExoticComponent, type ReactElement } from 'react'
import { Pickable, registerPickable, usePickingStoreApi } from 'react-three-pickable'
import { settle } from '../actions/addThings.ts'
import { listOf } from '../messages.ts'
import { useEditor } from '../state/context.ts'
import { freeGpuMemory } from '../things/drawables.ts'
import type { Model, Thing } from '../things/Thing.ts'
import { RobotView } from './RobotView.tsx'
import { VoxelsView } from './VoxelsView.tsx'

function ModelView({ model, data }: { model: Model; data: object }): ReactElement {
  const editor = useEditor()
  const store = usePickingStoreApi()
  useLayoutEffect(() => {
    const removers = Array.from(model.parts, ([key, { object, label }]) =>
      registerPickable(store, object, { id: `${model.id}/${key}`, data: { name: label } }),
    )
    return () => {
      for (const remove of removers) remove()
      freeGpuMemory(model.root)
    }
  }, [store, model])
  useEffect(() => {
    const text = `${model.name} is shown without ${listOf(model.missing)}. Open it together with its side files.`
    if (model.missing.length > 0 && editor.arriving.has(model)) editor.notify({ topic: 'missing', tone: 'note', text })
    settle(editor, model)
  }, [editor, model])
  return (
    <Pickable id={model.id} data={data}>
      <primitive object={model.root} />
    </Pickable>
  )
}

export const ThingView: NamedExoticComponent<{ thing: Thing }> = memo(function ThingView({ thing }: { thing: Thing }) {
  const data = useMemo(
    () => (thing.kind === 'voxels' ? { name: thing.name } : { name: thing.name, file: thing.entry }),
    [thing],
  )
  if (thing.kind === 'model') return <ModelView model={thing} data={data} />
  if (thing.kind === 'robot') return <RobotView robot={thing} data={data} />
  return <VoxelsView patch={thing} data={data} />
})
