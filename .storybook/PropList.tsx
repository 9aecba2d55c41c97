import { Markdown } from '@storybook/addon-docs/blocks'
import { Fragment, type ReactElement } from 'react'
import type { StrictInputType } from 'storybook/internal/types'
import type { ComponentDoc } from './docgen/ComponentDoc.ts'
import { LinkedType } from './TypeList.tsx'

function Prop({ row, doc }: { row: StrictInputType; doc: ComponentDoc }): ReactElement {
  const fallback = row.table?.defaultValue?.summary
  return (
    <div className="manual-entry">
      <dt>
        {row.name} {row.type?.required && <small>required</small>}
      </dt>
      <dd>
        <LinkedType text={row.table?.type?.summary ?? ''} types={doc.types} />
        <Markdown options={{ forceBlock: true }}>{row.description ?? ''}</Markdown>
        {fallback && <p className="manual-default">Default: {fallback.replaceAll('`', '')}</p>}
      </dd>
    </div>
  )
}

/** Every prop of a component. Storybook's own table has four columns, which do not fit a phone. */
export function PropList({ doc }: { doc: ComponentDoc }): ReactElement[] {
  const rows = Object.values(doc.argTypes)
  const categories = new Set([undefined, ...rows.map((row) => row.table?.category)])
  return [...categories].map((category) => (
    <Fragment key={category ?? ''}>
      {category && <h3>{category}</h3>}
      <dl className="manual-list">
        {rows
          .filter((row) => row.table?.category === category)
          .map((row) => (
            <Prop key={row.name} row={row} doc={doc} />
          ))}
      </dl>
    </Fragment>
  ))
}
