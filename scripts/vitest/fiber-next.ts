import { join } from 'node:path'
import type { ViteUserConfig } from 'vitest/config'
import { readManifest, workspaceRoot } from '../workspace.mjs'

const root = join(workspaceRoot, 'packages/fiber-next')
const DREI_MANIFEST = '@react-three/drei/package.json'

/** By file name, so that a test can move. */
const SHARED = ['click', 'hover', 'outline']

/** Runs some of the library's tests, and a fiber 10 app, against the versions that packages/fiber-next pins. */
export const fiberNextPeers: ViteUserConfig = {
  root,
  resolve: {
    // Vite resolves these from the root, whichever file imports them.
    dedupe: Object.keys(readManifest(root).devDependencies),
    // drei 11 does not export its manifest.
    alias: [{ find: DREI_MANIFEST, replacement: join(root, 'node_modules', DREI_MANIFEST) }],
  },
  test: {
    include: ['*.fiber-next.test.{ts,tsx}', ...SHARED.map((name) => `../pickable/src/**/${name}.browser.test.tsx`)],
  },
}
