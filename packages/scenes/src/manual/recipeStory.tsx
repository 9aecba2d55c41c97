import { StrictMode, type ComponentType, type ReactElement } from 'react'
import { parametersFor } from './exampleStories.tsx'
import { inlineImports, readSource } from './inlineImports.ts'
import type { RendererNeed } from './rendererChoice.ts'

/** A story of a whole app. Write `recipe` as `{ Tooltip }`: the key names its file in `recipes/`. */
export function recipeStory(
  recipe: Record<string, ComponentType>,
  needs?: RendererNeed,
): { render: () => ReactElement; parameters: object } {
  const [name, App] = Object.entries(recipe)[0]!
  const path = `recipes/${name}.tsx`
  return {
    render: () => (
      <StrictMode>
        <App />
      </StrictMode>
    ),
    parameters: { ...parametersFor(async () => inlineImports(path, await readSource(path))), needs },
  }
}
