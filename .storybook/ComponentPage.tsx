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

/** A component's page. Only its first story runs here, since each takes a WebGL context; the rest are links. */
export function ComponentPage(): ReactElement {
  const { preparedMeta } = useOf('meta', ['meta'])
  const [first, ...others] = use(DocsContext).componentStories()
  const doc = docOf(preparedMeta.component)
  const links = others.map(({ id, name, parameters }) => {
    const description: string = parameters?.docs?.description?.story ?? ''
    return `- [${name}](?path=/story/${id}). ${description.replaceAll('\n', ' ')}`
  })
  return (
    <>
      <Title />
      <Description />
      {doc && <Source code={`import { ${doc.displayName} } from '${doc.entry}'`} language="tsx" transform={String} />}
      <Heading>Example</Heading>
      <Description of={first?.moduleExport} />
      <Canvas of={first?.moduleExport} />
      <Heading>Props</Heading>
      <Controls />
      {links.length > 0 && <Heading>More examples</Heading>}
      <Markdown>{links.join('\n')}</Markdown>
    </>
  )
}
