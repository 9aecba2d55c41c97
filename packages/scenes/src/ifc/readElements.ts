import {
  IFCBUILDINGSTOREY,
  IFCRELAGGREGATES,
  IFCRELCONTAINEDINSPATIALSTRUCTURE,
  IFCRELDEFINESBYPROPERTIES,
  IFCRELDEFINESBYTYPE,
  type IfcAPI,
} from 'web-ifc'

export interface IfcElement {
  /** The number of its line in the file. */
  expressId: number
  name: string
  /** Its class in short: `Wall` for an IfcWall or an IfcWallStandardCase. */
  kind: string
  storey: string
  /** Its class and GlobalId, and each set of properties or quantities by name. Values are in the file's units. */
  data: Record<string, unknown>
}

/** web-ifc wraps each value, and each reference to another line, as `{ value }`. */
function unwrap(wrapped: unknown): unknown {
  return Array.isArray(wrapped) ? wrapped.map(unwrap) : ((wrapped as { value?: unknown } | null)?.value ?? null)
}

const idsIn = (references: unknown): number[] => [unwrap(references) ?? []].flat(2) as number[]

/** Describes the elements with these ids, sorted from the lowest storey up, then by class and name. */
export function readElements(api: IfcAPI, model: number, ids: number[]): IfcElement[] {
  const lines = new Map<number, Record<string, unknown>>()
  const lineOf = (id: number): Record<string, unknown> =>
    lines.get(id) ?? lines.set(id, api.GetLine(model, id)).get(id)!
  const nameOf = (id: number): string => String(unwrap(lineOf(id).Name) ?? '')

  /** IFC keeps each relation on a line of its own. This says what each id in `from` is related `to`. */
  const relate = (type: number, from: string, to: string): ((id: number) => number[]) => {
    const related = new Map<number, number[]>()
    const relations = api.GetLineIDsWithType(model, type)
    for (let at = 0; at < relations.size(); at++) {
      const line = lineOf(relations.get(at))
      for (const id of idsIn(line[from])) related.set(id, [...(related.get(id) ?? []), ...idsIn(line[to])])
    }
    return (id) => related.get(id) ?? []
  }
  const placesOf = relate(IFCRELCONTAINEDINSPATIALSTRUCTURE, 'RelatedElements', 'RelatingStructure')
  const wholesOf = relate(IFCRELAGGREGATES, 'RelatedObjects', 'RelatingObject')
  const typesOf = relate(IFCRELDEFINESBYTYPE, 'RelatedObjects', 'RelatingType')
  const setsOf = relate(IFCRELDEFINESBYPROPERTIES, 'RelatedObjects', 'RelatingPropertyDefinition')

  // A chair is in a room of a storey, and a flight is part of a stair. A Set also visits what is added to it.
  const storeyOf = (id: number): number | undefined => {
    const round = new Set([id])
    for (const one of round) for (const outer of [...placesOf(one), ...wholesOf(one)]) round.add(outer)
    return [...round].find((one) => api.GetLineType(model, one) === IFCBUILDINGSTOREY)
  }

  const propertiesIn = (set: number): [string, unknown][] =>
    idsIn(lineOf(set).HasProperties ?? lineOf(set).Quantities).map((id) => {
      // NominalValue, AreaValue, EnumerationValues and so on.
      const found = Object.entries(lineOf(id)).find(([key, value]) => value && /Values?$/.test(key))
      return [nameOf(id), unwrap(found?.[1])]
    })

  const classOf = (id: number): string => api.GetNameFromTypeCode(api.GetLineType(model, id))

  const dataOf = (id: number): IfcElement['data'] => {
    const sets = new Map<string, object>()
    // An element's own values override those of its type.
    for (const set of [...typesOf(id).flatMap((type) => idsIn(lineOf(type).HasPropertySets)), ...setsOf(id)]) {
      const properties = propertiesIn(set)
      if (properties[0]) sets.set(nameOf(set), { ...sets.get(nameOf(set)), ...Object.fromEntries(properties) })
    }
    return { Class: classOf(id), GlobalId: unwrap(lineOf(id).GlobalId), ...Object.fromEntries(sets) }
  }

  const described = ids.map((id) => {
    const kind = classOf(id)
      .replaceAll(/^Ifc|(Standard|Elemented)Case$/g, '')
      .replaceAll(/\B[A-Z]/g, ' $&')
    const place = storeyOf(id)
    const storey = place === undefined ? 'No storey' : nameOf(place) || `Storey #${place}`
    const height = place === undefined ? Number.MAX_VALUE : Number(unwrap(lineOf(place).Elevation))
    // A roof or a stair has the properties, and only its parts have a shape to click.
    const [whole] = wholesOf(id)
    const data = { ...dataOf(id), ...(whole && { 'Part of': { Name: nameOf(whole), ...dataOf(whole) } }) }
    const element = { expressId: id, name: nameOf(id) || `${kind} #${id}`, kind, storey, data }
    return { element, height, order: `${storey} ${kind} ${element.name}` }
  })
  const { compare } = new Intl.Collator('en', { numeric: true })
  return described.toSorted((a, b) => a.height - b.height || compare(a.order, b.order)).map(({ element }) => element)
}
