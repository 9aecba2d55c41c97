import type { Plugin } from 'vite'
import { compactSources } from '../library/compact.mjs'
import { libraryRoot } from '../workspace.mjs'

/** Tests wait for gestures through the first two, and count what a pick draws through the rest. */
const REACHED_BY_TESTS = ['service', 'tail', 'list', 'request', 'lists', 'targets']

/** Serves the library with the short names that it is published with, so that a name wrongly shortened fails a test. */
export function asPublished(): Plugin {
  let sources: Map<string, string> | undefined
  return {
    name: 'as-published',
    enforce: 'pre',
    load(id) {
      if (!id.startsWith(`${libraryRoot}/src/`)) return undefined
      sources ??= compactSources(libraryRoot, REACHED_BY_TESTS)
      return sources.get(id)
    },
  }
}
