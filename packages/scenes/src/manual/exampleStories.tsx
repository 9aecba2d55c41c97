import type { ComponentType, ReactElement, ReactNode } from 'react'
import { PickingProvider } from 'react-three-pickable'
import { SelectionPanel } from '../stage/SelectionPanel.tsx'
import { Stage, type StageProps } from '../stage/Stage.tsx'
import { appSource, pageSource, type Staging } from './appSource.ts'
import { codeOnRenderer } from './codeOnRenderer.ts'
import { propsToWrite, type StoryArgs } from './controls.ts'
import { chooseRenderer, type RendererNeed, type StorySettings } from './rendererChoice.ts'

/** Written as `{ Example }`: the key names its file in `examples/`, even after minifying. */
type Named<Props> = Record<string, ComponentType<Props>>

interface StoryParts<Props> {
  render: (args: Props) => ReactElement
  parameters: object
}

export interface SceneOptions extends Staging, Pick<StageProps, 'aspect'> {
  /** The selection panel by default. */
  panels?: ReactNode
  /** For the selection panel. */
  hint?: string
  needs?: RendererNeed
}

// Lets a play function read the canvas.
const KEPT = { preserveDrawingBuffer: true }

/** The code that a story offers: with its args as they stand, and on the renderer that draws it. */
export function parametersFor(source: (args: object) => Promise<string>): object {
  const transform = async (_written: string, story: StorySettings & StoryArgs): Promise<string> =>
    codeOnRenderer(await source(propsToWrite(story)), chooseRenderer(story).renderer)
  return { docs: { source: { transform } } }
}

/** A story of an example that goes inside a Canvas. Its source is a whole app, with the args as they stand. */
export function sceneStory<Props extends object>(example: Named<Props>, options: SceneOptions): StoryParts<Props> {
  const [name, Scene] = Object.entries(example)[0]!
  const { hint, panels = <SelectionPanel hint={hint} />, aspect, needs, ...staging } = options
  const { defaultSelection, ...stage } = staging
  return {
    render: (args) => (
      <PickingProvider defaultSelection={defaultSelection}>
        <Stage frameloop="demand" gl={KEPT} aspect={aspect} panels={panels} {...stage}>
          <Scene {...args} />
        </Stage>
      </PickingProvider>
    ),
    parameters: { ...parametersFor((args) => appSource(name, staging, args)), needs },
  }
}

/** A story of an example that has its own provider and Canvas. */
export function pageStory<Props extends object>(example: Named<Props>): StoryParts<Props> {
  const [name, Page] = Object.entries(example)[0]!
  return { render: (args) => <Page {...args} />, parameters: parametersFor((args) => pageSource(name, args)) }
}
