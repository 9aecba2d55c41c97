import { useEffect, useMemo, useState, type ReactElement } from 'react'
import { Pickable } from 'react-three-pickable'
import { Urdf, type UrdfProgress, type UrdfWarning } from 'react-three-pickable/urdf'
import { settle } from '../actions/addThings.ts'
import { migrateRulersOn } from '../actions/measure.ts'
import { objectOf } from '../actions/objects.ts'
import { remark } from '../actions/remarks.ts'
import { addRobotFolder } from '../actions/robotFiles.ts'
import { keepOnGround, setMeshOptions } from '../actions/robotMeshes.ts'
import { urdfInWords } from '../messages.ts'
import { useEditor } from '../state/context.ts'
import type { Editor } from '../state/Editor.ts'
import { showBothSides } from '../things/drawables.ts'
import { geometryFaults } from '../things/geometryFaults.ts'
import { clearGlass } from '../things/glass.ts'
import { describeMissing } from '../things/missingFiles.ts'
import { RobotMeshLoading } from '../things/RobotMeshLoading.ts'
import type { Robot } from '../things/Thing.ts'

function tellOf(editor: Editor, robot: Robot, { code, message }: UrdfWarning): void {
  // A restored robot has been told of before, and its panel lists them.
  if (!editor.arriving.has(robot)) return
  const offer = { label: 'Show collision shapes', run: () => setMeshOptions(editor, robot.id, { shapes: 'collision' }) }
  remark(
    editor,
    [`${robot.name}: ${urdfInWords(message)}`],
    code === 'no-visuals' && robot.hasCollisions ? [offer] : [],
  )
}

function offerFolder(editor: Editor, robot: Robot, absent: readonly string[]): void {
  if (absent.length === 0) return
  const offer = { label: 'Add folder', run: () => addRobotFolder(editor, robot.id, absent) }
  remark(editor, [describeMissing(robot, absent)], [offer])
}

/** Nothing in the files tells whether they should be turned. A few such meshes are common in robots that are whole. */
function offerTurn(editor: Editor, robot: Robot): void {
  if (robot.meshUpAxis || robot.shapes || 2 * robot.turnableCount <= robot.visualCount) return
  const offer = { label: 'Turn its meshes', run: () => setMeshOptions(editor, robot.id, { meshUpAxis: 'file' }) }
  remark(editor, [`The meshes of ${robot.name} say that Z is not up. If it is in pieces, turn them.`], [offer])
}

export function RobotView({ robot, data }: { robot: Robot; data: object }): ReactElement {
  const editor = useEditor()
  // Other options make another robot, whose meshes load again.
  const loading = useMemo(() => new RobotMeshLoading(robot), [robot])
  const [progress, setProgress] = useState<(UrdfProgress & { of: RobotMeshLoading }) | null>(null)
  useEffect(() => () => loading.release(), [loading])
  useEffect(() => {
    if (progress?.of !== loading) return
    const object = objectOf(editor.doc, robot.id)
    if (object) {
      showBothSides(object)
      clearGlass(object)
    }
    if (progress.loaded < progress.total) {
      editor.report(robot, { label: `Loading the meshes of ${robot.name}`, share: progress.loaded / progress.total })
      return () => editor.report(robot, null)
    }
    loading.release()
    if (object && (editor.arriving.has(robot) || editor.floors.has(robot))) {
      const faults = geometryFaults(object).map((fault) => `A mesh of ${robot.name}: ${fault}`)
      offerFolder(editor, robot, [...loading.absent])
      remark(editor, [...loading.remarks(), ...faults])
    }
    if (editor.arriving.has(robot)) offerTurn(editor, robot)
    migrateRulersOn(editor, robot)
    settle(editor, robot)
    keepOnGround(editor, robot)
  }, [editor, robot, loading, progress])
  return (
    <Pickable id={robot.id} data={data}>
      <Urdf
        id={robot.id}
        xml={robot.xml}
        resolve={robot.resolve}
        meshUpAxis={robot.meshUpAxis}
        shapes={robot.shapes}
        extendGltfLoader={loading.extendGltfLoader}
        onProgress={(now) => setProgress({ ...now, of: loading })}
        onMissing={loading.onMissing}
        onWarning={(warning) => tellOf(editor, robot, warning)}
      />
    </Pickable>
  )
}
