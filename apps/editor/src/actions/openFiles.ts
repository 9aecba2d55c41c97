import { readVox } from 'react-three-pickable/voxels'
import { assertSize, MAX_FILE_BYTES } from '../limits.ts'
import { about, listOf } from '../messages.ts'
import type { Editor } from '../state/Editor.ts'
import { loadModel } from '../things/loadModel.ts'
import { loadRobot } from '../things/loadRobot.ts'
import { extensionOf, fileNameOf, stemOf } from '../things/paths.ts'
import type { Files, Thing } from '../things/Thing.ts'
import { voxelPatch } from '../things/voxelPatch.ts'
import { addThings } from './addThings.ts'
import { DOCUMENT_EXTENSION, openDocument } from './documents.ts'
import { importPose } from './poses.ts'

type OnProgress = (share: number) => void

async function loadThing(editor: Editor, entry: string, files: Files): Promise<Thing> {
  const identity = { id: editor.newId(stemOf(entry)), name: stemOf(entry) }
  const extension = extensionOf(entry)
  if (extension === 'urdf' || extension === 'xacro') return loadRobot(identity, { entry, files })
  if (extension !== 'vox') return loadModel(identity, { entry, files })
  const file = files.get(entry)!
  assertSize('It', file.size, MAX_FILE_BYTES)
  const { grid, palette } = readVox(await file.arrayBuffer())
  return voxelPatch(identity, grid, palette)
}

/** All of them or none, as one undo step. */
async function importAll(editor: Editor, entries: string[], files: Files, onProgress: OnProgress): Promise<void> {
  const things: Thing[] = []
  for (const entry of entries) {
    onProgress(things.length / entries.length)
    things.push(await about(fileNameOf(entry), () => loadThing(editor, entry, files)))
  }
  addThings(editor, things)
}

function askWhich(
  editor: Editor,
  paths: string[],
  open: (path: string, onProgress: OnProgress) => Promise<void>,
): void {
  const actions = paths.map((path) => ({
    label: fileNameOf(path),
    run: () => void editor.run('Opening', (onProgress) => open(path, onProgress)),
  }))
  editor.notify({ topic: 'file', tone: 'note', text: 'Which of these do you want to open?', actions })
}

async function open(editor: Editor, files: Files, onProgress: OnProgress): Promise<void> {
  // macOS puts a `._name` beside each file on a foreign disk.
  const paths = [...files.keys()].filter((path) => !fileNameOf(path).startsWith('.')).toSorted()
  const having = (...extensions: string[]): string[] => paths.filter((path) => extensions.includes(extensionOf(path)))
  const openOne = (path: string, report: OnProgress): Promise<void> => {
    const file = files.get(path)!
    if (extensionOf(path) === DOCUMENT_EXTENSION)
      return about(fileNameOf(path), () => openDocument(editor, file, report))
    if (extensionOf(path) === 'json') return about(fileNameOf(path), () => importPose(editor, file))
    return importAll(editor, [path], files, report)
  }

  // The models beside a URDF are its meshes, and the JSON beside a model is seldom a pose.
  const models = having('glb', 'gltf', 'obj', 'vox')
  const ranked = [having('urdf', DOCUMENT_EXTENSION), having('xacro'), models, having('json')]
  const found = ranked.find((candidates) => candidates.length > 0)
  if (!found) {
    const subject = paths.length > 0 ? listOf(paths.map(fileNameOf)) : 'This folder'
    throw new Error(
      `${subject}: The editor opens glTF, GLB, OBJ, URDF, VOX, pose JSON and .${DOCUMENT_EXTENSION} files.`,
    )
  }
  if (found === models) await importAll(editor, models, files, onProgress)
  else if (found.length === 1) await openOne(found[0]!, onProgress)
  else askWhich(editor, found, openOne)
}

/** Opens whatever was dropped or chosen: a document, things to add, or a pose. */
export function openFiles(editor: Editor, files: Files | Promise<Files>): Promise<void> {
  return editor.run('Opening', async (onProgress) => open(editor, await files, onProgress))
}
