// Moves the workspace to three's newest release, or to the version given. `packages/oldest` stays as it is.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from './run.mjs'
import { libraryRoot, readManifest, workspaceRoot } from './workspace.mjs'

const shell = process.platform === 'win32'
const version = process.argv[2] ?? execFileSync('npm', ['view', 'three', 'version'], { encoding: 'utf8', shell }).trim()
const revision = /^0\.(\d+)\.\d+$/.exec(version)?.[1]
if (!revision) throw new Error(`"${version}" is not a version of three, such as 0.188.0.`)

for (const folder of [workspaceRoot, join(workspaceRoot, 'packages/fiber-next')])
  run('npm', ['pkg', 'set', `devDependencies.three=${version}`], folder)

const source = join(libraryRoot, 'src/core/threeVersion.ts')
writeFileSync(source, readFileSync(source, 'utf8').replace(/(?<=TESTED_THREE: number = )\d+/, revision))

// The lockfile has to change, which an install refuses in CI.
delete process.env.CI
run('node', ['scripts/install-dependencies.mjs'])
console.log(`The workspace has three ${readManifest(join(workspaceRoot, 'node_modules/three')).version}.`)
