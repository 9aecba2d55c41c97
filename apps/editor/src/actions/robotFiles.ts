import { createFileResolver } from 'react-three-pickable/urdf'
import { thingOf } from '../document/Doc.ts'
import { writeDocument } from '../document/writeDocument.ts'
import type { Editor } from '../state/Editor.ts'
import { loadRobot } from '../things/loadRobot.ts'
import { describeMissing } from '../things/missingFiles.ts'
import type { Files, Robot } from '../things/Thing.ts'
import { chooseFiles } from './chooseFiles.ts'
import { replaceRobot } from './robotMeshes.ts'

function robotOf({ doc }: Editor, id: string): Robot {
  const robot = thingOf(doc, id)
  if (robot?.kind !== 'robot') throw new Error('The robot that these files are for is no longer open.')
  return robot
}

async function addFiles(editor: Editor, id: string, wanted: readonly string[], files: Files): Promise<void> {
  const robot = robotOf(editor, id)
  const { name, entry, meshUpAxis, shapes } = robot
  if (!wanted.some(createFileResolver(files, entry))) {
    throw new Error(`That folder has none of the missing files. ${describeMissing(robot, wanted)}`)
  }
  const loaded = await loadRobot({ id, name }, { entry, files: new Map([...files, ...robot.files]) })
  const { doc, viewpoint } = editor
  if (!doc.things.includes(robot)) throw new Error(`${name} has changed meanwhile. Add the folder again.`)
  const changed = { ...loaded, meshUpAxis, shapes }
  // Throws when the document would be too large to save.
  writeDocument({ ...doc, things: doc.things.map((thing) => (thing === robot ? changed : thing)) }, viewpoint.view)
  replaceRobot(editor, 'added meshes', robot, changed)
}

/** Asks for a folder with some of the `wanted` paths, and gives a robot what it needs from there, as one undo step. */
export function addRobotFolder(editor: Editor, id: string, wanted: readonly string[]): void {
  chooseFiles(editor, { webkitdirectory: true }, (files) =>
    editor.run('Opening', () => addFiles(editor, id, wanted, files)),
  )
}
