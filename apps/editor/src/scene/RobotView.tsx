import { useEffect, useRef, useState, type ReactElement } from 'react'
import { Pickable } from 'react-three-pickable'
import { Urdf, type UrdfProgress } from 'react-three-pickable/urdf'
import { settle } from '../actions/addThings.ts'
import { listOf } from '../messages.ts'
import { useEditor } from '../state/context.ts'
import { fileNameOf } from '../things/paths.ts'
import type { Robot } from '../things/Thing.ts'

export function RobotView({ robot, data }: { robot: Robot; data: object }): ReactElement {
  const editor = useEditor()
  const missing = useRef(new Set<string>())
  const [progress, setProgress] = useState<UrdfProgress | null>(null)
  useEffect(() => {
    if (!progress) return
    if (progress.loaded < progress.total) {
      editor.report(robot, { label: `Loading the meshes of ${robot.name}`, share: progress.loaded / progress.total })
      return () => editor.report(robot, null)
    }
    const text = `${robot.name} is shown without ${listOf([...missing.current])}: unreadable, or not among the opened files.`
    if (missing.current.size > 0 && editor.arriving.has(robot)) editor.notify({ topic: 'missing', tone: 'note', text })
    settle(editor, robot)
  }, [editor, robot, progress])
  return (
    <Pickable id={robot.id} data={data}>
      <Urdf
        id={robot.id}
        xml={robot.xml}
        resolve={robot.resolve}
        onProgress={setProgress}
        onMissing={({ path }) => missing.current.add(fileNameOf(path))}
      />
    </Pickable>
  )
}
