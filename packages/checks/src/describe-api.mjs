import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor'
import { run } from '../../../scripts/run.mjs'
import { libraryRoot, readManifest, workspaceRoot } from '../../../scripts/workspace.mjs'

/**
 * Emits the declarations, and one module with a namespace for each entry point, so that a shared type is listed once.
 * @param {string} folder
 * @returns {string} that module's file
 */
function emitDeclarations(folder) {
  const tsc = join(workspaceRoot, 'node_modules/typescript/bin/tsc')
  // Without comments, which would otherwise show in the report.
  const flags = ['--emitDeclarationOnly', '--removeComments', '--outDir', join(folder, 'dist')]
  run('node', [tsc, '-p', 'tsconfig.build.json', ...flags], libraryRoot)

  const { name, exports } = readManifest(libraryRoot)
  const entries = Object.entries(exports).map(([entry, file]) => {
    const namespace = entry === '.' ? 'main' : posix.basename(entry)
    return `import * as ${namespace} from '${file}'\nexport { ${namespace} }\n`
  })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, type: 'module' }))
  writeFileSync(join(folder, 'entries.d.ts'), entries.join(''))
  return join(folder, 'entries.d.ts')
}

/**
 * @param {string} folder
 * @returns {string}
 */
function extract(folder) {
  const entries = emitDeclarations(folder)
  const { compilerOptions } = JSON.parse(readFileSync(join(workspaceRoot, 'tsconfig.base.json'), 'utf8'))
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: entries,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions: { ...compilerOptions, paths: {} }, files: [entries] } },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: 'report',
        reportFolder: folder,
        reportTempFolder: folder,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  })
  const { errorCount } = Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => void (message.handled = message.logLevel !== ExtractorLogLevel.Error),
  })
  if (errorCount > 0) throw new Error('API Extractor could not read the declarations.')
  return readFileSync(join(folder, 'report.api.md'), 'utf8')
}

/** @returns {string} the public types and all that they refer to, as a TypeScript block */
export function describeApi() {
  // Inside the workspace, so that the declarations find its packages.
  const folder = mkdtempSync(join(libraryRoot, '.api-'))
  try {
    const report = extract(folder)
    // What is left of the comments says only that there are none.
    return report.slice(report.indexOf('```ts')).replaceAll(/^ *\/\/.*\n/gm, '')
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
