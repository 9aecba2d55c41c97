import type { Node } from 'typescript/ast'
import {
  isClassDeclaration,
  isExpressionWithTypeArguments,
  isTypeParameterDeclaration,
  isTypeReferenceNode,
} from 'typescript/ast/is'
import { SymbolFlags, type Checker, type Symbol as TypeSymbol } from 'typescript/sync'
import type { TypeDoc } from './ComponentDoc.ts'
import { isOwn } from './propRow.ts'

/** Their members would only be noise: an app just passes the first two on, and the third has a page of its own. */
const OPAQUE = new Set(['PickingStore', 'PickingBackend', 'OutlineProps'])

function namesIn(node: Node): Node[] {
  const names: Node[] = []
  const visit = (child: Node): void => {
    if (isTypeReferenceNode(child)) names.push(child.typeName)
    if (isExpressionWithTypeArguments(child)) names.push(child.expression)
    child.forEachChild(visit)
  }
  visit(node)
  return names
}

/** The library's types that these props name, and those that they name in turn, in alphabetical order. */
export function namedTypes(checker: Checker, props: readonly TypeSymbol[]): TypeDoc[] {
  const types = new Map<string, TypeDoc>()
  const collect = (node: Node, isProp: boolean): void => {
    for (const name of namesIn(node)) {
      const found = checker.getSymbolAtLocation(name)
      const symbol = found && found.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(found) : found
      if (!symbol || !isOwn(symbol) || types.has(symbol.name)) continue
      const declaration = symbol.declarations[0]!.resolve()!
      const isParameter = isTypeParameterDeclaration(declaration)
      // The parameter of another type shows in that type's own code.
      if (isParameter && !isProp) continue
      const isOpaque = isClassDeclaration(declaration) || OPAQUE.has(symbol.name)
      types.set(symbol.name, {
        name: symbol.name,
        description: isParameter
          ? 'A type parameter, which TypeScript infers from your props.'
          : symbol.getDocumentationComment(checker),
        code: isOpaque ? undefined : declaration.getText().replace(/^export /, ''),
      })
      if (!isOpaque) collect(declaration, false)
    }
  }
  for (const prop of props) collect(prop.declarations[0]!.resolve()!, true)
  return [...types.values()].toSorted((a, b) => a.name.localeCompare(b.name))
}
