import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { libraryRoot, workspaceRoot } from './workspace.mjs'

for (const name of ['README.md', 'LICENSE']) copyFileSync(join(workspaceRoot, name), join(libraryRoot, name))
