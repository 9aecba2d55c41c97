import {
  Canvas,
  Controls,
  Description,
  DocsContext,
  Heading,
  Markdown,
  Source,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks'
import { use, type ReactElement } from 'react'
import { docOf } from './docgen/ComponentDoc.ts'
import { PropList } from './PropList.tsx'
import { TypeList } from './TypeList.tsx'
import './componentPage.css'

/** A component's page. Only its first story runs here, since each takes a WebGL context; the rest are links. */
export function ComponentPage(): ReactElement {
  const { preparedMeta } = useOf('meta', ['meta'])
  const [first, ...others] = use(DocsContext).componentStories()
  const doc = docOf(preparedMeta.component)
  const links = others.map(({ id, name, parameters }) => {
    const description: string = parameters?.docs?.description?.story ?? ''
    return `- [${name}](?path=/story/${id}). ${description.replaceAll('\n', ' ')}`
  })
  const hasControls = Object.values(first?.argTypes ?? {}).some(({ table }) => !table?.disable)
  return (
    <>
      <Title />
      <Description />
      {doc && <Source code={`import { ${doc.displayName} } from '${doc.entry}'`} language="tsx" transform={String} />}
      <Heading>Example</Heading>
      <Description of={first?.moduleExport} />
      <Canvas of={first?.moduleExport} />
      <p className="manual-mouse-only">
        <small>The wheel scrolls this page. Hold Ctrl or Cmd to zoom the example.</small>
      </p>
      {hasControls && (
        <div className="manual-controls">
          <Controls />
        </div>
      )}
      {links.length > 0 && <Heading>More examples</Heading>}
      <Markdown>{links.join('\n')}</Markdown>
      {doc && <Heading>Props</Heading>}
      {doc && <PropList doc={doc} />}
      {doc && doc.types.length > 0 && <Heading>Types</Heading>}
      {doc && <TypeList types={doc.types} />}
    </>
  )
}
