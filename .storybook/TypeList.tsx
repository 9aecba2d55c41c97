import { Markdown } from '@storybook/addon-docs/blocks'
import type { ReactElement } from 'react'
import type { TypeDoc } from './docgen/ComponentDoc.ts'

// A link would not do: in the preview's frame it leads the whole window away.
function goToType(name: string): void {
  document.getElementById(`type-${name}`)?.focus()
}

/** A type as it is written, in which each of the library's names leads to its entry in the `TypeList`. */
export function LinkedType({ text, types }: { text: string; types: TypeDoc[] }): ReactElement {
  return (
    <span className="manual-type">
      {text.split(/(\/\*\*.*?\*\/|\w+)/s).map((word, at) =>
        types.some(({ name }) => name === word) ? (
          <button key={at} type="button" onClick={() => goToType(word)}>
            {word}
          </button>
        ) : word.startsWith('/**') ? (
          <i key={at}>{word}</i>
        ) : (
          word
        ),
      )}
    </span>
  )
}

export function TypeList({ types }: { types: TypeDoc[] }): ReactElement {
  return (
    <dl className="manual-list">
      {types.map(({ name, description, code }) => (
        <div key={name} id={`type-${name}`} className="manual-entry" tabIndex={-1}>
          <dt>{name}</dt>
          <dd>
            <Markdown options={{ forceBlock: true }}>{description}</Markdown>
            {code && <LinkedType text={code} types={types.filter((type) => type.name !== name)} />}
          </dd>
        </div>
      ))}
    </dl>
  )
}
