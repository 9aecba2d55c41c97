import { run } from './run.mjs'
import { membersWith } from './workspace.mjs'

run('node', ['scripts/build-library.mjs'])
run('storybook', ['build', '--quiet'])
for (const app of membersWith('apps', 'index.html')) run('vite', ['build'], app)
