import { join } from 'node:path'
import { compileLibrary } from './library/compile.mjs'
import { run } from './run.mjs'
import { libraryRoot, membersWith } from './workspace.mjs'

compileLibrary(join(libraryRoot, 'dist'))
run('storybook', ['build', '--quiet'])
for (const app of membersWith('apps', 'index.html')) run('vite', ['build'], app)
