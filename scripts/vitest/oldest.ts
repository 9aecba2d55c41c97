import { join } from 'node:path'
import type { ViteUserConfig } from 'vitest/config'
import { readManifest, workspaceRoot } from '../workspace.mjs'

const root = join(workspaceRoot, 'packages/oldest')

/** The library's tests that lean most on three, fiber and drei. All of them would take too long. */
const LIBRARY_TESTS = [
  'core/gl/{kinds,idPass,fallback,visibleScene,drawnSurface,threeInternals,strictGpu}',
  'core/effects/chain',
  'core/effects/outline/{kinds,outline}',
  'core/culling/counts',
  'core/picking/hit',
  'react/click',
  'react/fiber/{views,dreiInternals}',
]

/** Runs tests against the versions that packages/oldest pins. */
export const oldestPeers: ViteUserConfig = {
  root,
  // Vite resolves these from the root, whichever file imports them.
  resolve: { dedupe: Object.keys(readManifest(root).devDependencies) },
  test: {
    include: ['*.oldest.test.ts', ...LIBRARY_TESTS.map((path) => `../pickable/src/${path}.browser.test.tsx`)],
  },
}
