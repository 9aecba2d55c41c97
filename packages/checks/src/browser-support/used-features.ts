import { relative } from 'node:path'
import { SyntaxKind, type Node } from 'typescript/ast'
import * as ast from 'typescript/ast/is'
import { API, type Checker } from 'typescript/sync'
import { workspaceRoot } from '../../../../scripts/workspace.mjs'
import { eventFeatures, globalFeatures, memberFeatures, optionFeatures } from './api-features.ts'
import { cssFeatures, declarationFeatures } from './css-features.ts'

export interface Use {
  /** A path in MDN's data. */
  feature: string
  file: string
}

const REGEX_SYNTAX: [pattern: RegExp, feature: string][] = [
  [/\(\?<[=!]/, 'javascript.regular_expressions.lookbehind_assertion'],
  [/\(\?[ims-]+:/, 'javascript.regular_expressions.modifier'],
  [/\/\w*v\w*$/, 'javascript.builtins.RegExp.unicodeSets'],
]

function styleFeatures(name: Node, value: Node): string[] {
  const property = name.getText().replaceAll(/[A-Z]/g, '-$&').replaceAll("'", '').toLowerCase()
  return declarationFeatures(property, ast.isStringLiteral(value) ? value.text : '')
}

/** Whether an object literal is React's `style`, or is assigned to an element's. */
function isStyle(checker: Checker, literal: Node): boolean {
  const { parent } = literal
  if (ast.isCallExpression(parent)) return /\bstyle$/.test(parent.arguments[0]!.getText())
  const expected = ast.isObjectLiteralExpression(literal) ? checker.getContextualType(literal) : undefined
  return !!expected && /CSSProperties|CSSStyleDeclaration/.test(checker.typeToString(expected))
}

function propertyFeatures(checker: Checker, literal: Node, name: Node, value: Node): string[] {
  if (isStyle(checker, literal)) return styleFeatures(name, value)
  const call = literal.parent
  if (!ast.isCallExpression(call) && !ast.isNewExpression(call)) return []
  return featuresOf(checker, call.expression).flatMap((callee) => optionFeatures(callee, name.getText()))
}

function featuresOf(checker: Checker, node: Node): string[] {
  const { parent } = node
  if (ast.isIdentifier(node)) return 'name' in parent && parent.name === node ? [] : globalFeatures(checker, node)
  if (ast.isPropertyAccessExpression(node)) return memberFeatures(checker, node.expression, node.name.text)
  if (ast.isElementAccessExpression(node) && ast.isStringLiteral(node.argumentExpression)) {
    return memberFeatures(checker, node.expression, node.argumentExpression.text)
  }
  if (ast.isBindingElement(node) && ast.isObjectBindingPattern(parent)) {
    return memberFeatures(checker, parent, (node.propertyName ?? node.name)!.getText())
  }
  if (ast.isPropertyAssignment(node)) return propertyFeatures(checker, parent, node.name, node.initializer)
  if (ast.isShorthandPropertyAssignment(node)) return propertyFeatures(checker, parent, node.name, node.name)
  if (ast.isBinaryExpression(node) && ast.isPropertyAccessExpression(node.left)) {
    return /\bstyle$/.test(node.left.expression.getText()) ? styleFeatures(node.left.name, node.right) : []
  }
  if (ast.isJsxAttribute(node)) {
    const name = node.name.getText().toLowerCase()
    return [
      ...eventFeatures(name.replace(/^on|capture$/g, '')).filter(() => name.startsWith('on')),
      `html.global_attributes.${name}`,
    ]
  }
  if (ast.isStringLiteral(node) || ast.isNoSubstitutionTemplateLiteral(node))
    return [...eventFeatures(node.text), ...cssFeatures(node.text)]
  if (ast.isTemplateLiteralLikeNode(node)) return cssFeatures(node.text)
  if (ast.isRegularExpressionLiteral(node)) {
    return REGEX_SYNTAX.filter(([pattern]) => pattern.test(node.text)).map(([, feature]) => feature)
  }
  return node.kind === SyntaxKind.ClassStaticBlockDeclaration ? ['javascript.classes.static.initialization_blocks'] : []
}

function featuresWithin(checker: Checker, node: Node, found = new Set<string>()): Set<string> {
  // Types are gone at run time, but a class's `extends` is not.
  if (ast.isInterfaceDeclaration(node) || (ast.isTypeNode(node) && !ast.isExpressionWithTypeArguments(node)))
    return found
  for (const feature of featuresOf(checker, node)) found.add(feature)
  node.forEachChild((child) => void featuresWithin(checker, child, found))
  return found
}

/**
 * The browser features that a project's files use. It asks the compiler what each receiver is, which the linters' plugins
 * for this cannot do with TypeScript 7.
 */
export function usedFeatures(tsconfig: string, files?: string[]): Use[] {
  const api = new API({ cwd: workspaceRoot })
  try {
    const { options, fileNames } = api.parseConfigFile(tsconfig)
    const { checker, program } = api.createProgram(files ?? fileNames, options).getProject()
    return (files ?? fileNames).flatMap((path) => {
      const file = relative(workspaceRoot, path)
      return [...featuresWithin(checker, program.getSourceFile(path)!)].map((feature) => ({ feature, file }))
    })
  } finally {
    api.close()
  }
}
