import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Alias } from 'vite'
import { workspaceRoot } from '../workspace.mjs'

const baseConfig: { compilerOptions: { paths: Record<string, [string]> } } = JSON.parse(
  readFileSync(join(workspaceRoot, 'tsconfig.base.json'), 'utf8'),
)

/** The `paths` of tsconfig.base.json. Vite's own `tsconfigPaths` skips files that tsc leaves out, such as tests. */
export const sourceAliases: Alias[] = Object.entries(baseConfig.compilerOptions.paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace('*', '(.+)')}$`),
  replacement: join(workspaceRoot, target.replace('*', '$1')),
}))
