import { expect, test } from 'vitest'
import { Editor } from '../state/Editor.ts'
import { importPose } from './poses.ts'

test('a pose that does not fit names the robot that it is for, if one is open', async () => {
  const editor = new Editor()
  editor.show({ ...editor.doc, things: ['crane', 'arm'].map((id) => ({ kind: 'robot', id, name: id })) })
  editor.doc.picking.getState().setPose({ 'crane/luff': 0, 'arm/elbow': 0 })
  const given = (json) => importPose(editor, new Blob([JSON.stringify(json)]))
  await expect(given({ luff: 1 })).rejects.toThrow('It names no joint of arm. Select the robot that it is for: crane.')
  await expect(given({ width: 3 })).rejects.toThrow('or no pose at all')
  expect(editor.state.done).toEqual([])
})
