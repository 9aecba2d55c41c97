import { memo, useMemo, type NamedExoticComponent } from 'react'
import type { Thing } from '../things/Thing.ts'
import { ModelView } from './ModelView.tsx'
import { RobotView } from './RobotView.tsx'
import { VoxelsView } from './VoxelsView.tsx'

export const ThingView: NamedExoticComponent<{ thing: Thing }> = memo(function ThingView({ thing }: { thing: Thing }) {
  const data = useMemo(
    () => (thing.kind === 'voxels' ? { name: thing.name } : { name: thing.name, file: thing.entry }),
    [thing],
  )
  if (thing.kind === 'model') return <ModelView model={thing} data={data} />
  if (thing.kind === 'robot') return <RobotView robot={thing} data={data} />
  return <VoxelsView patch={thing} data={data} />
})
