import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { libraryRoot, readManifest } from './workspace.mjs'

const isClient = (file) => readFileSync(file, 'utf8').startsWith("'use client'")

it.each(Object.entries(readManifest(libraryRoot).exports))(
  '%s marks its components and hooks as client code, and nothing else',
  (_, built) => {
    const entry = join(libraryRoot, built.replace('dist', 'src').replace(/js$/, 'ts'))
    const exported = [...readFileSync(entry, 'utf8').matchAll(/^export \{[^}]*\} from '(.*)'/gm)]
    const files = exported.map(([, path]) => join(dirname(entry), path))
    const isCore = (file) => ['src/core', 'src/backends'].some((folder) => file.startsWith(join(libraryRoot, folder)))
    expect(files).not.toEqual([])
    expect(isClient(entry)).toBe(false)
    expect(files.filter(isClient)).toEqual(files.filter((file) => !isCore(file)))
  },
)
