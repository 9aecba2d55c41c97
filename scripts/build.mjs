import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { run } from './run.mjs'
import { libraryRoot, membersWith } from './workspace.mjs'

rmSync(join(libraryRoot, 'dist'), { recursive: true, force: true })
run('tsc', ['-p', 'tsconfig.build.json'], libraryRoot)
run('storybook', ['build', '--quiet'])
for (const app of membersWith('apps', 'index.html')) run('vite', ['build'], app)
