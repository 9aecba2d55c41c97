import type { Identifier, Node } from 'typescript/ast'
import { SymbolFlags, type Checker, type Symbol as TypeSymbol, type Type } from 'typescript/sync'
import { isFeature, isMissingSomewhere } from './compat-data.ts'

const EVENT_TARGETS = ['Element', 'HTMLElement', 'HTMLCanvasElement', 'Document', 'Window']
const TYPED_ARRAY = /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/

function isBuiltIn(symbol: TypeSymbol): boolean {
  return symbol.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))
}

/** Where the data may keep a member of what TypeScript calls `owner`. */
function placesOf(owner: string, member: string): string[] {
  const name = owner.replace(/^Readonly|Constructor$/g, '').replace(/^.+Iterator$|^IteratorObject$/, 'Iterator')
  const builtIns = TYPED_ARRAY.test(name) ? [name, 'TypedArray'] : [name, `Intl.${name}`]
  return [`api.${owner}.${member}`, ...builtIns.map((builtIn) => `javascript.builtins.${builtIn}.${member}`)]
}

/** The names of a type and of all that it extends. The data has no mixins: it lists their members on each interface. */
function lineageOf(checker: Checker, type: Type): string[] {
  const symbol = type.getSymbol()
  if (!symbol) return []
  const declared = symbol.flags & (SymbolFlags.Interface | SymbolFlags.Class) && checker.getDeclaredTypeOfSymbol(symbol)
  const bases = declared && declared.isClassOrInterface() ? checker.getBaseTypes(declared) : []
  return [symbol.name, ...bases.flatMap((base) => lineageOf(checker, base))]
}

function alternativesOf(checker: Checker, type: Type): Type[] {
  if (type.isUnionType() || type.isIntersectionType())
    return type.getTypes().flatMap((part) => alternativesOf(checker, part))
  return [checker.getApparentType(type)]
}

/** The built-in member that `receiver[name]` reaches, for each type that the receiver can have. */
export function memberFeatures(checker: Checker, receiver: Node, name: string): string[] {
  // Asking the compiler is slow, and most names cannot matter.
  if (!isMissingSomewhere(name)) return []
  return alternativesOf(checker, checker.getTypeAtLocation(receiver)).flatMap((type) => {
    const member = checker.getPropertyOfType(type, name)
    if (!member || !isBuiltIn(member)) return []
    const owners = [...lineageOf(checker, type), member.getParent()?.name ?? '']
    const places = owners.flatMap((owner) => placesOf(owner, name))
    // A static member's type has no name, so only the receiver's text tells whose it is.
    const asStatic = `api.${receiver.getText()}.${name}_static`
    const asGlobal = owners.some((owner) => /^(Window|globalThis)$/.test(owner)) ? globalPlacesOf(name) : []
    return [asStatic, ...places, ...asGlobal].filter(isFeature).slice(0, 1)
  })
}

function globalPlacesOf(name: string): string[] {
  return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`]
}

export function globalFeatures(checker: Checker, identifier: Identifier): string[] {
  const feature = globalPlacesOf(identifier.text).find(isFeature)
  const symbol = feature && checker.getSymbolAtLocation(identifier)
  return symbol && isBuiltIn(symbol) ? [feature] : []
}

/** A key in the options of a call or a constructor, such as `preventScroll` for `focus`. */
export function optionFeatures(callee: string, key: string): string[] {
  const constructor = `${callee}.${callee.split('.').at(-1)}`
  return [callee, constructor].map((parent) => `${parent}.options_${key}_parameter`).filter(isFeature)
}

export function eventFeatures(name: string): string[] {
  return EVENT_TARGETS.map((target) => `api.${target}.${name}_event`)
    .filter(isFeature)
    .slice(0, 1)
}
