import { expect, test } from 'vitest'
import { commands } from 'vitest/browser'

test('listed samples are served, and a missing one is a 404', async () => {
  expect(await commands.listSamples('gltf')).toContain('Fox.glb')
  const fox = await (await fetch('/samples/gltf/Fox.glb')).text()
  expect(fox.slice(0, 4)).toBe('glTF')
  expect((await fetch('/samples/gltf/Missing.glb')).status).toBe(404)
})
