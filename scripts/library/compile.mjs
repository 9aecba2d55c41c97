import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative } from 'node:path'
import { run } from '../run.mjs'
import { libraryRoot } from '../workspace.mjs'
import { compactSources } from './compact.mjs'

const TSC = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc')

/**
 * Writes what is published: declarations from the source as it is, and JavaScript from its compact form.
 * @param {string} outDir
 */
export function compileLibrary(outDir) {
  // tsc never deletes, so the output of a removed source file would otherwise be published.
  rmSync(outDir, { recursive: true, force: true })
  run('node', [TSC, '-p', 'tsconfig.build.json', '--emitDeclarationOnly', '--outDir', outDir], libraryRoot)

  // Inside the library, so that the files find its packages.
  const folder = mkdtempSync(join(libraryRoot, '.compact-'))
  try {
    for (const [name, text] of compactSources(libraryRoot)) {
      const file = join(folder, relative(libraryRoot, name))
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, text)
    }
    const compilerOptions = { rootDir: 'src', outDir, declaration: false }
    const tsconfig = { extends: '../tsconfig.build.json', compilerOptions, include: ['src'] }
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(tsconfig))
    run('node', [TSC, '-p', 'tsconfig.json'], folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
