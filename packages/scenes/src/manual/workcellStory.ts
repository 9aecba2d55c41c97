import type { ComponentType } from 'react'
import { pageSource } from './appSource.ts'
import { pageStory } from './exampleStories.tsx'
import { inlineImports } from './inlineImports.ts'

/** A page story whose source has the workcell written out, so that it runs as it is copied. */
export function workcellStory<Props extends object>(
  example: Record<string, ComponentType<Props>>,
): ReturnType<typeof pageStory<Props>> {
  const name = Object.keys(example)[0]!
  const transform = async (_written: string, { args }: { args: object }): Promise<string> =>
    inlineImports(`examples/${name}.tsx`, await pageSource(name, args))
  return { ...pageStory(example), parameters: { docs: { source: { transform } } } }
}
