import { readVox } from 'react-three-pickable/voxels'
import { assertSize, MAX_FILE_BYTES } from '../limits.ts'
import { about } from '../messages.ts'
import type { Editor } from '../state/Editor.ts'
import { loadModel } from '../things/loadModel.ts'
import { loadRobot } from '../things/loadRobot.ts'
import { shortPath, uniqueName } from '../things/names.ts'
import { extensionOf, stemOf } from '../things/paths.ts'
import type { Files, Identity, Thing } from '../things/Thing.ts'
import { voxelPatch } from '../things/voxelPatch.ts'

/** Things that have been read, and are not in the document yet. */
export class Imports {
  readonly things: Thing[] = []
  /** Reasons not to add them unasked. */
  readonly faults: string[] = []
  readonly remarks: string[] = []
  private readonly editor: Editor
  private readonly files: Files
  private readonly entries = new Set<string>()

  constructor(editor: Editor, files: Files) {
    this.editor = editor
    this.files = files
  }

  async read(entry: string): Promise<void> {
    const { editor, things } = this
    const taken = [...editor.doc.things, ...things].map(({ name }) => name)
    const identity = { id: editor.newId(stemOf(entry)), name: uniqueName(stemOf(entry), taken) }
    const label = shortPath(entry, [...this.files.keys()])
    const thing = await about(label, () => this.load(identity, entry))
    if (thing.kind === 'model' && thing.faults.length > 0) this.faults.push(`${label}: ${thing.faults.join(' ')}`)
    things.push(thing)
    this.entries.add(entry)
  }

  uses(path: string): boolean {
    return this.entries.has(path) || this.things.some((thing) => thing.kind !== 'voxels' && thing.files.has(path))
  }

  private async load(identity: Identity, entry: string): Promise<Thing> {
    const { files } = this
    const extension = extensionOf(entry)
    if (extension === 'urdf' || extension === 'xacro') return loadRobot(identity, { entry, files })
    if (extension !== 'vox') return loadModel(identity, { entry, files })
    const file = files.get(entry)!
    assertSize('It', file.size, MAX_FILE_BYTES)
    const bytes = await file.arrayBuffer()
    const { grid, palette, frameCount, hiddenCount } = readVox(bytes)
    if (hiddenCount > 0) {
      const objects = hiddenCount === 1 ? '1 object that is' : `${hiddenCount} objects that are`
      this.remarks.push(`${identity.name} is shown without ${objects} hidden in MagicaVoxel.`)
    }
    if (frameCount > 1) this.remarks.push(`${identity.name} has ${frameCount} frames, and the first is shown.`)
    if (grid.count === 0) this.remarks.push(`${identity.name} has no voxels to show.`)
    return voxelPatch(identity, grid, palette)
  }
}
