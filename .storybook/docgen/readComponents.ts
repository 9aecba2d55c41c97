import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { API, SignatureKind, type Checker, type Symbol as TypeSymbol } from 'typescript/sync'
import { libraryRoot, workspaceRoot } from '../../scripts/workspace.mjs'
import type { ComponentDoc } from './ComponentDoc.ts'
import { namedTypes } from './namedTypes.ts'
import { isOwn, propRow, signatureDefaults } from './propRow.ts'

export interface PublicComponent extends ComponentDoc {
  /** The file that declares it. */
  file: string
}

export const SOURCE_ROOT: string = join(libraryRoot, 'src')
const PACKAGE_NAME = 'react-three-pickable'
const GROUP_NOTE = 'It also takes the props of a `<group>`, such as `position`, `visible` and `children`.'

function entryFiles(): [entry: string, file: string][] {
  return ['', ...readdirSync(SOURCE_ROOT)]
    .map((folder): [string, string] => [
      folder ? `${PACKAGE_NAME}/${folder}` : PACKAGE_NAME,
      join(SOURCE_ROOT, folder, 'index.ts'),
    ])
    .filter(([, file]) => existsSync(file))
}

/** A component is a function with a capital; classes and constants have no call signature. */
function componentOf(checker: Checker, exported: TypeSymbol, entry: string): PublicComponent | null {
  if (!/^[A-Z]/.test(exported.name)) return null
  const symbol = checker.getAliasedSymbol(exported)
  const declaration = symbol.valueDeclaration?.resolve()
  const signature = declaration && checker.getSignaturesOfType(checker.getTypeOfSymbol(symbol), SignatureKind.Call)[0]
  if (!signature) return null

  const props = checker.getPropertiesOfType(checker.getParameterType(signature, 0))
  const isGroup = props.some((prop) => prop.name === 'quaternion' && !isOwn(prop))
  const defaults = signatureDefaults(declaration)
  const own = props.filter(isOwn)
  const rows = own.map((prop) => propRow(checker, prop, exported.name, defaults.get(prop.name)))
  return {
    displayName: exported.name,
    description: [symbol.getDocumentationComment(checker), ...(isGroup ? [GROUP_NOTE] : [])].join('\n\n'),
    entry,
    file: declaration.getSourceFile().fileName,
    argTypes: Object.fromEntries(rows.map((row) => [row.name, row])),
    types: namedTypes(checker, own),
  }
}

/**
 * Asks the compiler for the components of every entry point. Storybook's own readers will not do: one cannot follow
 * `extends` into another file, and the other needs the API that TypeScript 7 replaced.
 */
export function readComponents(): PublicComponent[] {
  const api = new API({ cwd: workspaceRoot })
  try {
    const entries = entryFiles()
    const { options } = api.parseConfigFile(join(workspaceRoot, 'tsconfig.json'))
    const files = entries.map(([, file]) => file)
    const { checker } = api.createProgram(files, options).getProject()
    return entries.flatMap(([entry, file]) =>
      checker
        .getExportsOfModule(checker.getSymbolOfSourceFile(file)!)
        .flatMap((exported) => componentOf(checker, exported, entry) ?? []),
    )
  } finally {
    api.close()
  }
}
