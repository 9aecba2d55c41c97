import { SHORT_NAMES } from './short-names.mjs'

/** Names that are also written in strings or shaders, where the type checker cannot follow them, by where they are made. */
const COINED = [
  { file: 'backends/webgl/idPass/', word: /\b(pick[A-Z][A-Za-z]*|PICK_\w+)\b(?!\.ts')/g },
  { file: 'backends/webgl/outline/shaders.ts', word: /(?<=\buniform [\w ]+ )[a-z]+[A-Z]\w*(?=;)/g },
  { file: 'core/compat/PackageAdapter.ts', word: /\b[a-z]+[A-Z]\w*(?=\?\()/g },
]

/**
 * Shortens those words wherever they stand. They keep a prefix, so as not to clash with names in an app's shaders.
 * @param {Map<string, string>} sources the text for each file
 * @param {Set<string>} kept
 * @returns {Map<string, string>}
 */
export function withShortWords(sources, kept) {
  const found = COINED.flatMap(({ file, word }) =>
    [...sources].flatMap(([name, text]) => (name.includes(file) && text.match(word)) || []),
  )
  const words = [...new Set(found)].filter((word) => !kept.has(word))
  const anyWord = new RegExp(`\\b(${words.join('|')})\\b(?!\\.ts')`, 'g')
  /** @type {(word: string) => string} */
  const short = (word) => `pk_${SHORT_NAMES[words.indexOf(word)]}`
  return new Map([...sources].map(([name, text]) => [name, text.replaceAll(anyWord, short)]))
}
