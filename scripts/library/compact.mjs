import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as ast from 'typescript/ast'
import { API } from 'typescript/sync'
import { arrowFunctions } from './arrows.mjs'
import { inlinedConstants } from './constants.mjs'
import { edited, nodesOf } from './edits.mjs'
import { compactGlsl } from './glsl.mjs'
import { keptNames } from './kept-names.mjs'
import { modifierOf } from './members.mjs'
import { ownMembers } from './own-members.mjs'
import { withShortWords } from './own-words.mjs'
import { shortNames } from './short-names.mjs'

/**
 * The constructor must assign a `readonly` field, so the class need not define it first.
 * @param {ast.Node} node
 * @returns {import('./edits.mjs').Edit[]}
 */
function undefinedField(node) {
  if (!ast.isPropertyDeclaration(node) || node.initializer || node.postfixToken || !ast.isIdentifier(node.name))
    return []
  const { ReadonlyKeyword, DeclareKeyword, OverrideKeyword } = ast.SyntaxKind
  const readonly = modifierOf(node, ReadonlyKeyword)
  if (!readonly || modifierOf(node, DeclareKeyword) || modifierOf(node, OverrideKeyword)) return []
  return [{ node: readonly, text: 'declare readonly' }]
}

/**
 * Does to the source what an app's minifier cannot know to be safe. The result is TypeScript, to be checked again.
 * @param {string} library the folder of its tsconfig.build.json and api-report.md
 * @param {string[]} [keep] more members that are to keep their names
 * @returns {Map<string, string>} the text for each file
 */
export function compactSources(library, keep = []) {
  const tsconfig = join(library, 'tsconfig.build.json')
  const api = new API({ cwd: library })
  try {
    const project = api.createSnapshot({ openProjects: [tsconfig] }).getConfiguredProject(tsconfig)
    if (!project) throw new Error(`${tsconfig} could not be read.`)
    const files = project.program.getRootFileNames().flatMap((name) => project.program.getSourceFile(name) ?? [])
    const apiReport = readFileSync(join(library, 'api-report.md'), 'utf8')
    const kept = keptNames(project.program, files, apiReport)
    const { members, taken } = ownMembers(project, files, apiReport, kept)
    const nodes = files.flatMap(nodesOf)
    const shortened = members.filter(({ mentions }) => !mentions.some(({ text }) => keep.includes(text)))
    const edits = [
      ...shortNames(shortened, taken),
      ...files.flatMap((file) =>
        [compactGlsl(file), inlinedConstants(project.checker, file), arrowFunctions(file)].flat(),
      ),
      ...nodes.flatMap(undefinedField),
    ]
    return withShortWords(new Map(files.map((file) => [file.fileName, edited(file, edits)])), kept)
  } finally {
    api.close()
  }
}
