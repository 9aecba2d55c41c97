const FILES = import.meta.glob<string>(['../**/*.{ts,tsx}', '!../{manual,kinds,gallery}/**'], {
  query: '?raw',
  import: 'default',
})

const IMPORT = /^import (type )?(?:\{([^}]*)\}|(\w+)) from '([^']+)'\n/gm

const SWITCHED_CANVAS = /^import \{ Canvas \} from '\..*\/Canvas\.tsx'\n/m

/** `path` starts at this package's `src`. An app has no toolbar to follow, so it gets fiber's own Canvas. */
export async function readSource(path: string): Promise<string> {
  const read = FILES[`../${path}`]
  if (!read) throw new Error(`There is no scene file called ${path}.`)
  const source = await read()
  if (!SWITCHED_CANVAS.test(source)) return source
  return `import { Canvas } from '@react-three/fiber'\n${source.replace(SWITCHED_CANVAS, '')}`
}

function pathFrom(importer: string, specifier: string): string {
  return new URL(specifier, `file:///${importer}`).pathname.slice(1)
}

/** Joins `text`, which stands at `path`, and the scene files that it imports into one module. */
export async function inlineImports(path: string, text: string): Promise<string> {
  const named = new Map<string, Set<string>>()
  const defaults = new Set<string>()
  const bodies = new Map<string, string>()

  const visit = async (file: string, source: string): Promise<void> => {
    for (const [, type = '', names, defaultName, from] of source.matchAll(IMPORT)) {
      if (defaultName) {
        defaults.add(`import ${defaultName} from '${from!.replace(/^\..*\//, './')}'`)
      } else if (from!.startsWith('.')) {
        const imported = pathFrom(file, from!)
        if (!bodies.has(imported)) await visit(imported, await readSource(imported))
      } else {
        const known = named.get(from!) ?? new Set()
        for (const [name] of names!.matchAll(/(?:type )?\w+/g)) known.add(type + name)
        named.set(from!, known)
      }
    }
    bodies.set(
      file,
      source
        .replaceAll(IMPORT, '')
        .replaceAll(/^export (?!default)/gm, '')
        .trim(),
    )
  }
  await visit(path, text)

  const imports = [...named.keys()].toSorted().map((from) => {
    const names = named.get(from)!
    const needed = [...names].filter((name) => !(name.startsWith('type ') && names.has(name.slice('type '.length))))
    return `import { ${needed.toSorted().join(', ')} } from '${from}'`
  })
  return [[...imports, ...defaults].join('\n'), ...bodies.values()].join('\n\n')
}
