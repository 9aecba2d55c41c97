import { readdirSync } from 'node:fs'
import { join, sep } from 'node:path'
import { defaultExclude, type ViteUserConfig } from 'vitest/config'
import { sampleOf } from '../suites/sample.mjs'
import { libraryRoot, readManifest, workspaceRoot } from '../workspace.mjs'

const root = join(workspaceRoot, 'packages/oldest')

/** By file or folder name, so that a test can move. Every other test of every entry point runs. */
const LEFT_OUT = [
  // It also runs on WebGPURenderer, which needs a newer three.
  'pointersInXR.*',
  // These need files that are not in the repository.
  '*.samples.test.*',
  // These take half of the time, and repeat one check on hundreds of scenes or mounts to try our own code.
  'antialiasedKinds.browser.test.*',
  'shapes.browser.test.*',
  'exactness.browser.test.*',
  'leaks.browser.test.*',
  // These are slow, and count our own work or try our own input code, whatever the peers are.
  '{crowds,counts,fewReads,devices,largeScenes}.browser.test.*',
  // This tries the panels where nothing is laid out, and a browser lays them out.
  'jsdom.test.*',
  // This loses the context and then unmounts, where an older three deletes what belonged to the lost one.
  'together.browser.test.*',
  // Spark and uikit need a newer three.
  'sharedDraws.browser.test.*',
  // WebGPURenderer needs a newer three than the rest does.
  'webgpu/**',
]

/** Loading a file costs about as much as its tests, so a sampled run takes whole files. */
const EVERY_FILE = 5
const libraryTests = readdirSync(join(libraryRoot, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file))
  .map((file) => file.replaceAll(sep, '/'))
  .toSorted()

/** Runs the library's tests, unit tests too, in a browser against the versions that packages/oldest pins. */
export const oldestPeers: ViteUserConfig = {
  root,
  // Vite resolves these from the root, whichever file imports them.
  resolve: { dedupe: Object.keys(readManifest(root).devDependencies) },
  test: {
    include: ['*.oldest.test.ts', ...sampleOf(libraryTests, EVERY_FILE).map((file) => `../pickable/src/${file}`)],
    exclude: [...defaultExclude, ...LEFT_OUT.map((files) => `../pickable/src/**/${files}`)],
  },
}
