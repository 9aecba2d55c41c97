import type { Plugin } from 'vite'

/**
 * Storybook plays a story's test whenever it is opened, and has no setting against that. A reader would meet the state
 * that the test left, or see it fail over a control. So outside Vitest the stories lose their `play`.
 */
export function playOnlyInTests(): Plugin {
  return {
    name: 'pickable:play-only-in-tests',
    apply: (config) => !('test' in config),
    transform(code, id) {
      if (!id.endsWith('.stories.tsx')) return null
      const lines = [...code.matchAll(/^export const ([A-Z]\w*)/gm)].map(([, story]) => `delete ${story}.play;`)
      return { code: [code, ...lines].join('\n'), map: null }
    },
  }
}
