import { rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { run } from './run.mjs'
import { libraryRoot } from './workspace.mjs'

const TSC = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc')

// tsc never deletes, so the output of a removed source file would otherwise be published.
rmSync(join(libraryRoot, 'dist'), { recursive: true, force: true })
run('node', [TSC, '-p', 'tsconfig.build.json'], libraryRoot)
