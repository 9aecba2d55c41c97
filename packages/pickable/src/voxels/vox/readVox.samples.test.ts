import { expect, it } from 'vitest'
import { commands } from 'vitest/browser'
import { readVox, VoxError } from './readVox.ts'

const paths = (await commands.listSamples('vox')).filter((path) => /\.vox$/i.test(path))

it.each(paths)('%s loads with the voxel count that it declares', async (path) => {
  const data = await (await fetch(`/samples/vox/${path}`)).arrayBuffer()
  // Found by searching the bytes, so that the count does not rest on the reader.
  const models = [...new TextDecoder('latin1').decode(data).matchAll(/XYZI/g)]
  const declared = models.reduce((sum, { index }) => sum + new DataView(data).getUint32(index + 12, true), 0)
  const { grid, palette } = readVox(data)
  expect(declared).toBeGreaterThan(0)
  expect(grid.count).toBe(declared)
  expect(palette.filter((color) => /^#[0-9a-f]{6}$/.test(color))).toHaveLength(256)
  expect(() => readVox(data.slice(0, -1))).toThrow(VoxError)
})
