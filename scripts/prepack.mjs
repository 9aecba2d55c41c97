import { copyFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { libraryRoot, workspaceRoot } from './workspace.mjs'

// tsc never deletes, so the output of a removed source file would otherwise be published.
rmSync(join(libraryRoot, 'dist'), { recursive: true, force: true })
for (const name of ['README.md', 'LICENSE']) copyFileSync(join(workspaceRoot, name), join(libraryRoot, name))
