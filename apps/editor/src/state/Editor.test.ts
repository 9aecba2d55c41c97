import { VoxelGrid } from 'react-three-pickable/voxels'
import { expect, test } from 'vitest'
import { addThings } from '../actions/addThings.ts'
import { newDocument } from '../actions/documents.ts'
import { selectedIds } from '../actions/objects.ts'
import { remark, REMARKS } from '../actions/remarks.ts'
import { deleteSelection, selectAll, toggleHidden } from '../actions/selection.ts'
import { emptyDoc } from '../document/Doc.ts'
import { MAX_UNDO_STEPS } from '../limits.ts'
import { voxelPatch } from '../things/voxelPatch.ts'
import { Editor } from './Editor.ts'
import { lastTouched } from './lastTouched.ts'

function withTwoThings() {
  const editor = new Editor()
  for (const id of ['a', 'b']) addThings(editor, [voxelPatch({ id, name: id }, new VoxelGrid(), ['#000000'])])
  return {
    editor,
    select: (target) => editor.doc.picking.getState().select(target),
    steps: () => editor.state.done.map(({ label }) => label),
    shown: () => [editor.doc.things.map(({ id }) => id), selectedIds(editor.doc), [...editor.doc.hidden]].join('|'),
  }
}

test('each gesture is one step, and undo and redo bring back its selection', () => {
  const { editor, select, steps, shown } = withTwoThings()
  select('a')
  select('a')
  deleteSelection(editor)
  selectAll(editor)
  editor.replace('new', emptyDoc(), editor.viewpoint.view)
  expect(steps()).toEqual(['import', 'import', 'selection', 'delete', 'selection', 'new'])
  expect(editor.state.done.map((step) => !!step.isSelection)).toEqual(steps().map((label) => label === 'selection'))

  const states = ['||', 'a|a|', 'a,b|b|', 'a,b|a|', 'b||', 'b|b|', '||']
  for (const state of states.toReversed().slice(1)) {
    editor.undo()
    expect(shown()).toBe(state)
  }
  expect(steps()).toEqual([])
  for (const state of states.slice(1)) {
    editor.redo()
    expect(shown()).toBe(state)
  }
  editor.undo()
  select([])
  expect(steps().slice(-2)).toEqual(['selection', 'selection'])
})

test('selecting keeps the edits that can be redone, and an edit ends them', () => {
  const { editor, select, shown } = withTwoThings()
  toggleHidden(editor)
  select([])
  editor.undo()
  editor.undo()
  select('a')
  expect(editor.state.undone.map(({ label }) => label)).toEqual(['hide'])
  editor.redo()
  expect(shown()).toBe('a,b|b|b')
  editor.undo()
  expect(shown()).toBe('a,b|a|')
  toggleHidden(editor)
  expect(editor.state.undone).toEqual([])
})

test('a held key that runs through the tree is one step', () => {
  const { editor, select, steps, shown } = withTwoThings()
  // The last step is an import, which a selection must not join.
  editor.isKeyRepeating = true
  for (const target of ['a', [], ['a', 'b']]) select(target)
  editor.isKeyRepeating = false
  select('a')
  expect(steps()).toEqual(['import', 'import', 'selection', 'selection'])
  editor.undo()
  editor.undo()
  expect(shown()).toBe('a,b|b|')
  editor.redo()
  expect(shown()).toBe('a,b|a,b|')
})

test('a notice goes with the import or the document that it is about', () => {
  const { editor } = withTwoThings()
  const topics = () => editor.state.notices.map(({ topic }) => topic)
  for (const topic of ['storage', 'file']) editor.notify({ topic, tone: 'error', text: topic })
  remark(editor, ['b is in pieces.'])
  toggleHidden(editor)
  editor.undo()
  expect(topics()).toEqual(['storage', 'file', REMARKS])
  editor.undo()
  expect(topics()).toEqual(['storage', 'file'])
  newDocument(editor)
  editor.state.notices.at(-1).actions.at(-1).run()
  expect([editor.doc.things, topics()]).toEqual([[], ['storage']])
})

test('selections push no edit out of the history, and both have a limit', () => {
  const { editor, select, steps } = withTwoThings()
  for (let count = 0; count < MAX_UNDO_STEPS + 10; count++) select(count % 2 ? 'b' : 'a')
  expect(steps()).toEqual(['import', 'import', ...Array(MAX_UNDO_STEPS).fill('selection')])
  for (let count = 0; count <= MAX_UNDO_STEPS; count++) toggleHidden(editor)
  expect(steps()).toHaveLength(MAX_UNDO_STEPS)
  expect(new Set(steps())).toEqual(new Set(['hide', 'show']))
})

test('the last touched thing outlasts the selection, but not its own deletion', () => {
  const { editor, select } = withTwoThings()
  const last = () => lastTouched(editor.state, 'voxels')?.id
  expect(last()).toBe('b')
  select('a')
  select([])
  expect(last()).toBe('a')
  select('a')
  deleteSelection(editor)
  expect(last()).toBe('b')
  editor.undo()
  expect([last(), lastTouched(editor.state, 'robot')]).toEqual(['a', undefined])
})
