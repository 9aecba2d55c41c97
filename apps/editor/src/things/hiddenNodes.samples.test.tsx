import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { page } from 'vitest/browser'
import { objectOf } from '../actions/objects.ts'
import { gltf, TRIANGLE } from '../testing/files.ts'
import { mountEditor } from '../testing/mountEditor.tsx'
import { nextFrame } from '../testing/pixels.ts'
import { eventually } from '../testing/waiting.ts'

test('what a glTF hides is not drawn, picked, listed or stood on the ground', async () => {
  const app = await mountEditor()
  const extensions = { KHR_node_visibility: { visible: false } }
  const nodes = [
    { name: 'Frame', mesh: 0, children: [1] },
    { name: 'Spare', mesh: 0, translation: [1, 1, 0], scale: [-1, -1, 1], extensions, children: [2] },
    { name: 'Stilt', mesh: 0, translation: [0, 30, 0] },
  ]
  const names = Object.keys(extensions)
  await app.drop({
    'frame.gltf': gltf({ nodes, extensionsUsed: names, extensionsRequired: names }),
    'frame.bin': TRIANGLE,
  })
  await expect.element(page.getByText(/without Spare.*Stilt, which its file hides/)).toBeVisible()
  const frame = objectOf(app.editor.doc, 'frame/0')
  expect(frame.getWorldPosition(new Vector3()).toArray()).toEqual([-0.5, 0, 0])
  const [shown, hidden] = [0.3, 0.7].map((share) => frame.localToWorld(new Vector3(share, share, 0)))
  await app.click(shown)
  await eventually(app.selected).toEqual(['frame/0'])
  expect(page.getByRole('row').getByText('Spare').query()).toBeNull()
  await app.click(hidden)
  await eventually(app.selected).toEqual([])
  const withNode = (await nextFrame(app.editor)).at(app.toScreen(hidden))
  objectOf(app.editor.doc, 'frame/1').removeFromParent()
  expect((await nextFrame(app.editor)).at(app.toScreen(hidden))).toEqual(withNode)
})
