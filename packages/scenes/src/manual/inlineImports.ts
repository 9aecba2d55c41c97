import { installLines } from './installLines.ts'

const FILES = import.meta.glob<string>(
  ['../**/*.{ts,tsx,css}', '../models/*', '!../{manual,kinds,gallery,testing}/**'],
  {
    query: '?raw',
    import: 'default',
  },
)

const IMPORT = /^import (?:(type )?(?:\{([^}]*)\}|(\w+)) from )?'([^']+)'\n/gm

/** With the comment above it. */
const FUNCTION = /^(?:(?:\/\/|\/\*\*| \*)[^\n]*\n)*(?:export )?(?:default )?(?:async )?function .*?^\}$\n*/gms

const SWITCHED_CANVAS = /^import \{ Canvas \} from '\..*\/Canvas\.tsx'\n/m

const FIBER_IMPORT = /^import \{ (.*) \} from '@react-three\/fiber'\n/m

/** `path` starts at this package's `src`. An app has no toolbar to follow, so it gets fiber's own Canvas. */
export async function readSource(path: string): Promise<string> {
  const read = FILES[`../${path}`]
  if (!read) throw new Error(`There is no scene file called ${path}.`)
  const source = await read()
  if (!SWITCHED_CANVAS.test(source)) return source
  const names = ['Canvas', ...(FIBER_IMPORT.exec(source)?.slice(1) ?? [])].join(', ')
  return `import { ${names} } from '@react-three/fiber'\n${source.replace(SWITCHED_CANVAS, '').replace(FIBER_IMPORT, '')}`
}

/** The statement that stands in for the import of a style sheet, which has no `name`, or of a model. */
async function embed(path: string, query: string, name: string | undefined): Promise<string> {
  const text = `\`${(await readSource(path)).replaceAll(/[`\\]|\$\{/g, '\\$&')}\``
  const statement = name
    ? `const ${name} = ${query === '?url' ? `URL.createObjectURL(new Blob([${text}]))` : text}`
    : `document.head.appendChild(document.createElement('style')).textContent = ${text}`
  return `// ${path.split('/').at(-1)}, written out so that this file needs no other.\n${statement}`
}

function importLine(from: string, names: Set<string>): string {
  const needed = [...names].filter((name) => !(name.startsWith('type ') && names.has(name.slice('type '.length))))
  return `import { ${needed.toSorted().join(', ')} } from '${from}'`
}

/**
 * Joins files that are in the order of their imports. The last one's functions go to the top, led by those that use the
 * library. Only functions can move: a constant has to stay behind those that it is made from.
 */
function techniqueFirst(bodies: string[], imports: Map<string, Set<string>>): string {
  const names = [...imports].flatMap(([from, list]) => (from.startsWith('react-three-pickable') ? [...list] : []))
  const usesLibrary = (code: string): boolean =>
    names.some((name) => code.includes(`<${name}`) || code.includes(`${name}(`))
  const example = bodies.at(-1)!
  const functions = [...(example.match(FUNCTION) ?? [])].toSorted((a, b) => +usesLibrary(b) - +usesLibrary(a))
  const rest = [...bodies.slice(0, -1), example.replaceAll(FUNCTION, '').trim()].filter(Boolean)
  const divider = rest.length > 0 ? ['// What the code above uses.'] : []
  return [...functions.map((code) => code.trim()), ...divider, ...rest].join('\n\n')
}

/** Joins `text`, which stands at `path`, and the files that it imports into one module that says what to install. */
export async function inlineImports(path: string, text: string): Promise<string> {
  const named = new Map<string, Set<string>>()
  const defaults = new Map<string, string>()
  const bodies = new Map<string, string>()
  const embedded = new Map<string, string>()
  const shared = new Set<string>()

  const visit = async (file: string, source: string): Promise<void> => {
    for (const [line, type = '', list = '', defaultName, from = ''] of source.matchAll(IMPORT)) {
      const names = list.match(/(?:type )?\w+/g) ?? []
      const { pathname, search } = new URL(from, `file:///${file}`)
      const imported = pathname.slice(1)
      if (!from.startsWith('.')) {
        if (defaultName) defaults.set(from, line.trim())
        else named.set(from, new Set([...(named.get(from) ?? []), ...names.map((name) => type + name)]))
      } else if (/\.tsx?$/.test(imported)) {
        for (const name of names) shared.add(name.replace('type ', ''))
        if (!bodies.has(imported)) await visit(imported, await readSource(imported))
      } else {
        embedded.set(imported, await embed(imported, search, defaultName))
      }
    }
    bodies.set(file, source.replaceAll(IMPORT, '').trim())
  }
  await visit(path, text)

  // What nothing here uses stays exported, or `noUnusedLocals` would refuse it.
  const code = techniqueFirst([...bodies.values()], named)
  const isUsed = (name: string): boolean => shared.has(name) || code.includes(`<${name}`)
  return [
    [
      installLines([...named.keys(), ...defaults.keys()]),
      ...[...named.keys()].toSorted().map((from) => importLine(from, named.get(from)!)),
      ...defaults.values(),
    ].join('\n'),
    code.replaceAll(/^export ((?:async )?(?!default)\w+ (\w+))/gm, (whole, rest, name) =>
      isUsed(name) ? rest : whole,
    ),
    ...embedded.values(),
  ].join('\n\n')
}
