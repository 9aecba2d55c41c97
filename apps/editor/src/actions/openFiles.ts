import { about, listOf } from '../messages.ts'
import type { Editor } from '../state/Editor.ts'
import { lastTouched } from '../state/lastTouched.ts'
import { shortPath } from '../things/names.ts'
import { extensionOf, fileNameOf, stemOf } from '../things/paths.ts'
import type { Files } from '../things/Thing.ts'
import { addThings } from './addThings.ts'
import { DOCUMENT_EXTENSION, openDocument } from './documents.ts'
import { Imports } from './Imports.ts'
import { assertPose, isPoseOf, poseWhenMounted } from './poseFiles.ts'
import { importPose } from './poses.ts'
import { remark } from './remarks.ts'

type OnProgress = (share: number) => void

const MODELS = ['glb', 'gltf', 'obj', 'vox']
/** Its own topic, so that an error leaves the question standing. */
const CHOICE = 'choice'

const having = (paths: readonly string[], ...extensions: string[]): string[] =>
  paths.filter((path) => extensions.includes(extensionOf(path)))

/** Chosen by itself, and not as a part of a folder. */
const isLoose = (path: string): boolean => !path.includes('/')

function nameLeftOut(editor: Editor, leftOut: readonly string[], files: Files): void {
  if (leftOut.length === 0) return
  // Those that could be opened come first, since the list is cut short.
  const openable = having(leftOut, ...MODELS, 'json')
  const sorted = [...new Set([...openable, ...leftOut])]
  const paths = [...files.keys()]
  const names = listOf(sorted, (path) => shortPath(path, paths))
  remark(editor, [`Not used: ${names}.`])
}

/** Gives a robot the pose that came with it, if there is just one. Returns the paths that it has no use for. */
async function applyPose(editor: Editor, paths: readonly string[], files: Files, imports: Imports): Promise<string[]> {
  const robot = imports.things.find((thing) => thing.kind === 'robot') ?? lastTouched(editor.state, 'robot')
  const poses: string[] = []
  for (const path of having(paths, 'json')) if (robot && (await isPoseOf(robot, files.get(path)!))) poses.push(path)
  const [pose] = poses
  if (!robot || pose === undefined || poses.length > 1) return [...paths]
  poseWhenMounted(editor, robot, fileNameOf(pose), files.get(pose)!)
  return paths.filter((path) => path !== pose)
}

/** All of them or none, as one undo step. `main` is a robot or a document that the `others` came with. */
async function importAll(
  editor: Editor,
  main: string | null,
  others: readonly string[],
  files: Files,
  onProgress: OnProgress,
): Promise<void> {
  const imports = new Imports(editor, files)
  const isRobot = main !== null && extensionOf(main) !== DOCUMENT_EXTENSION
  if (isRobot) await imports.read(main)
  // The models in a robot's or a document's folder are more likely its sources than things to add.
  const models = having(others, ...MODELS).filter((path) => main === null || (isLoose(path) && !imports.uses(path)))
  for (const [at, entry] of models.entries()) {
    onProgress(at / models.length)
    await imports.read(entry)
  }
  // A ROS package is full of build files, and of the meshes of other variants.
  const isPackageFile = (path: string): boolean =>
    isRobot && !isLoose(path) && ![...MODELS, 'json'].includes(extensionOf(path))
  const unused = others.filter((path) => !imports.uses(path) && !isPackageFile(path))

  const { key } = editor.doc
  const add = async (): Promise<void> => {
    if (editor.doc.key !== key) throw new Error('Another document is open now. Open the files again.')
    if (imports.things.length > 0) addThings(editor, imports.things)
    editor.dismiss(CHOICE)
    remark(editor, imports.remarks)
    nameLeftOut(editor, await applyPose(editor, unused, files, imports), files)
  }
  if (imports.faults.length === 0) return add()
  const run = (): void => {
    editor.dismiss('file')
    void editor.run('Opening', add)
  }
  editor.notify({
    topic: 'file',
    tone: 'error',
    text: imports.faults.join(' '),
    actions: [{ label: 'Open anyway', run }],
  })
}

async function openMain(
  editor: Editor,
  main: string,
  others: readonly string[],
  files: Files,
  onProgress: OnProgress,
): Promise<void> {
  const [file, label] = [files.get(main)!, shortPath(main, [...files.keys()])]
  const { key } = editor.doc
  if (extensionOf(main) === 'json') {
    await about(label, () => assertPose(editor, file).then(() => importPose(editor, file)))
  } else {
    const isDocument = extensionOf(main) === DOCUMENT_EXTENSION
    if (isDocument) await about(label, () => openDocument(editor, file, onProgress, stemOf(main)))
    // A document that is not open yet waits for an answer about unsaved changes.
    if (!isDocument || editor.doc.key !== key) return importAll(editor, main, others, files, onProgress)
  }
  editor.dismiss(CHOICE)
  nameLeftOut(editor, others, files)
}

async function open(editor: Editor, files: Files, onProgress: OnProgress): Promise<void> {
  editor.dismiss(CHOICE)
  // macOS puts a `._name` beside each file on a foreign disk, and a folder may be a repository.
  const paths = [...files.keys()].filter((path) => !/(^|\/)\.[^/]*$|(^|\/)\.git\//.test(path)).toSorted()
  const models = having(paths, ...MODELS)
  const ranked = [having(paths, 'urdf', DOCUMENT_EXTENSION), having(paths, 'xacro'), models, having(paths, 'json')]
  const found = ranked.find((candidates) => candidates.length > 0)
  if (!found) {
    const subject = paths.length > 0 ? listOf(paths, fileNameOf) : 'This folder'
    throw new Error(
      `${subject}: The editor opens glTF, GLB, OBJ, URDF, VOX, pose JSON and .${DOCUMENT_EXTENSION} files.`,
    )
  }
  if (found === models) return importAll(editor, null, paths, files, onProgress)
  const others = paths.filter((path) => !found.includes(path))
  if (found.length === 1) return openMain(editor, found[0]!, others, files, onProgress)
  const actions = found.map((path) => ({
    label: shortPath(path, found),
    run: () => void editor.run('Opening', (report) => openMain(editor, path, others, files, report)),
  }))
  editor.notify({ topic: CHOICE, tone: 'note', text: 'Which of these do you want to open?', actions })
}

/** Opens whatever was dropped or chosen: a document, things to add, a pose, or several of these. */
export function openFiles(editor: Editor, files: Files | Promise<Files>): Promise<void> {
  return editor.run('Opening', async (onProgress) => open(editor, await files, onProgress))
}
