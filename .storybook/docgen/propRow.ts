import type { StrictInputType } from 'storybook/internal/types'
import type { Node } from 'typescript/ast'
import {
  isFunctionDeclaration,
  isInterfaceDeclaration,
  isObjectBindingPattern,
  isPropertySignatureDeclaration,
} from 'typescript/ast/is'
import {
  isLiteralType,
  isUnionType,
  SymbolFlags,
  TypeFlags,
  type Checker,
  type Symbol as TypeSymbol,
  type Type,
} from 'typescript/sync'

const MOST_RADIO_BUTTONS = 4

/** False for the hundreds of props that come from fiber and React. */
export function isOwn(prop: TypeSymbol): boolean {
  return prop.declarations.some(({ path }) => !path.includes('/node_modules/'))
}

/** The defaults in `function Component({ size = 1 })`. Any others are given by `@default` tags. */
export function signatureDefaults(component: Node): Map<string, string> {
  const pattern = isFunctionDeclaration(component) ? component.parameters[0]?.name : undefined
  const elements = pattern && isObjectBindingPattern(pattern) ? pattern.elements : []
  return new Map(
    elements.flatMap(({ name, propertyName = name, initializer }) =>
      propertyName && initializer ? [[propertyName.getText(), initializer.getText()]] : [],
    ),
  )
}

function controlFor(written: string, members: readonly Type[]): Pick<StrictInputType, 'control' | 'options'> {
  const has = (flags: TypeFlags): boolean => members.some((member) => member.flags & flags)
  if (written.includes('ReactNode')) return { control: false }
  if (written.includes('ColorRepresentation')) return { control: { type: 'color' } }
  if (has(TypeFlags.String)) return { control: { type: 'text' } }
  if (has(TypeFlags.Number)) return { control: { type: 'number' } }
  if (has(TypeFlags.StringLiteral)) {
    const options = members.filter(isLiteralType).map(({ value }) => value)
    return { control: { type: options.length > MOST_RADIO_BUTTONS ? 'select' : 'inline-radio' }, options }
  }
  // The object editor starts from `{}`, which few props accept, so a story asks for it along with a value.
  return { control: has(TypeFlags.BooleanLiteral) ? { type: 'boolean' } : false }
}

function categoryOf(declaration: Node, prop: string, component: string): string | undefined {
  const { parent } = declaration
  const isOfPickable = isInterfaceDeclaration(parent) && /^Pickable(Options|Props)$/.test(parent.name.text)
  if (component !== 'Pickable' && isOfPickable) return 'As on Pickable'
  return /^on[A-Z]/.test(prop) ? 'Events' : undefined
}

/** One row of a prop table, with the control that suits its type. */
export function propRow(checker: Checker, prop: TypeSymbol, component: string, fallback?: string): StrictInputType {
  const declaration = prop.declarations[0]!.resolve()!
  const type = checker.getNonNullableType(checker.getTypeOfSymbol(prop))
  const members = isUnionType(type) ? type.getTypes() : [type]
  const written =
    (isPropertySignatureDeclaration(declaration) && declaration.type?.getText()) || checker.typeToString(type)
  // The name of an alias says less than the strings that it stands for.
  const isNamedChoice = /^\w+$/.test(written) && members.every(({ flags }) => flags & TypeFlags.StringLiteral)
  const summary = isNamedChoice
    ? members
        .filter(isLiteralType)
        .map(({ value }) => `'${value}'`)
        .join(' | ')
    : written
  const defaultValue = prop.getJsDocTags(checker).find(({ name }) => name === 'default')?.text ?? fallback
  return {
    name: prop.name,
    description: prop.getDocumentationComment(checker),
    type: { name: 'other', value: summary, required: !(prop.flags & SymbolFlags.Optional) },
    ...controlFor(written, members),
    table: {
      type: { summary },
      defaultValue: defaultValue ? { summary: defaultValue } : undefined,
      category: categoryOf(declaration, prop.name, component),
    },
  }
}
