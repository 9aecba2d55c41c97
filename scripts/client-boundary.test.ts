import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { libraryRoot, readManifest } from './workspace.mjs'

const isClient = (file) => readFileSync(file, 'utf8').startsWith("'use client'")

function reachesReact(file) {
  const imported = [...readFileSync(file, 'utf8').matchAll(/ from '(.*)'$/gm)].map(([, path]) => path)
  if (imported.some((path) => /^(react|@react-three\/fiber)$/.test(path))) return true
  const ours = imported.filter((path) => path.startsWith('.')).map((path) => join(dirname(file), path))
  return ours.some((other) => !/src\/(core|backends)\//.test(other) && reachesReact(other))
}

it.each(Object.entries(readManifest(libraryRoot).exports))(
  '%s marks its components and hooks as client code, and nothing else',
  (_, built) => {
    const entry = join(libraryRoot, built.replace('dist', 'src').replace(/js$/, 'ts'))
    const exported = [...readFileSync(entry, 'utf8').matchAll(/^export \{[^}]*\} from '(.*)'/gm)]
    const files = exported.map(([, path]) => join(dirname(entry), path))
    expect(files).not.toEqual([])
    expect(isClient(entry)).toBe(false)
    expect(files.filter(isClient)).toEqual(files.filter(reachesReact))
  },
)
