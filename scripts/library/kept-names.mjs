import { readFileSync } from 'node:fs'

/** A member as a declaration file writes it. Parsing them all would take seconds, and a match too many is harmless. */
const DECLARED_MEMBER = /(?:^|[{;])\s*(?:(?:readonly|get|set|static|abstract|protected|override) )*([\w$]+)\??[:(<]/gm

/**
 * @param {import('typescript/sync').Program} program
 * @param {import('typescript/ast').SourceFile[]} files the library's own
 * @param {string} apiReport
 * @returns {Set<string>} the names by which an app or a dependency may reach a member
 */
export function keptNames(program, files, apiReport) {
  const own = new Set(files.map(({ fileName }) => fileName))
  const dependencies = program.getSourceFileNames().filter((name) => !own.has(name))
  const declarations = [apiReport, ...dependencies.map((name) => readFileSync(name, 'utf8'))]
  return new Set(declarations.flatMap((text) => Array.from(text.matchAll(DECLARED_MEMBER), ([, name = '']) => name)))
}
