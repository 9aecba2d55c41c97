import { IfcWriter, type Finish, type Solid } from './IfcWriter.ts'

const BRICK: Finish = [0.72, 0.42, 0.32]
const PLASTER: Finish = [0.93, 0.9, 0.84]
const CONCRETE: Finish = [0.74, 0.75, 0.76]
const STEEL: Finish = [0.2, 0.23, 0.27]
const OAK: Finish = [0.76, 0.55, 0.3]
const GLASS: Finish = [0.55, 0.78, 0.9, 0.6]

const [BAY, STOREY_HEIGHT, SLAB_DEPTH, WALL_DEPTH] = [3, 3.3, 0.3, 0.3]
const [EAST, NORTH, SOUTH] = [18, 9, -2]

/** The walls of each storey, with a letter for each bay: a window, a full-height window, a door or nothing. */
const STOREYS = [
  { name: 'Ground floor', finish: BRICK, south: 'FFDFFF', north: 'WW-DWW', east: 'FDF', west: 'W-W' },
  { name: 'First floor', finish: PLASTER, south: 'WWFDWW', north: 'WWWWWW', east: 'WWW', west: 'W-W' },
  { name: 'Second floor', finish: PLASTER, south: 'WDFWW', north: 'WWWWW', east: 'FDF', west: 'W-W' },
  { name: 'Third floor', finish: BRICK, south: 'FFD', north: 'WWW', east: 'FDF', west: 'W-W' },
]

/** The width, sill and head of each opening. */
const OPENINGS: Record<string, [number, number, number]> = { W: [2, 0.9, 2.5], F: [2.4, 0.2, 2.6], D: [1.3, 0, 2.4] }

type Span = [from: number, to: number]
/** Makes a box from its spans along a line on the plan, across it, and up from the floor. */
type Line = (along: Span, across: Span, up: Span, finish?: Finish) => Solid

function lineAt(axis: 'x' | 'y', offset: number, floor: number): Line {
  return (along, across, up, finish) => {
    const corner = (end: 0 | 1): Solid['from'] =>
      axis === 'x'
        ? [along[end], offset + across[end], floor + up[end]]
        : [offset + across[end], along[end], floor + up[end]]
    return { from: corner(0), to: corner(1), finish }
  }
}

function windowIn(line: Line, [left, right]: Span, [sill, head]: Span): Solid[] {
  const bars = [left, (left + right) / 2 - 0.04, right - 0.08]
  const inner: Span = [sill + 0.08, head - 0.08]
  return [
    ...[sill, head - 0.08].map((z) => line([left, right], [-0.06, 0.06], [z, z + 0.08], STEEL)),
    ...bars.map((at) => line([at, at + 0.08], [-0.06, 0.06], inner, STEEL)),
    ...[0, 1].map((pane) => line([bars[pane]! + 0.08, bars[pane + 1]!], [-0.01, 0.01], inner, GLASS)),
  ]
}

function railingOn(line: Line, [start, end]: Span): Solid[] {
  const gaps = Math.ceil((end - start) / 1.5)
  const posts = Array.from({ length: gaps + 1 }, (_, at) => start + (at * (end - start - 0.05)) / gaps)
  return [
    line([start, end], [-0.03, 0.03], [1, 1.06], STEEL),
    ...posts.map((at) => line([at, at + 0.05], [-0.025, 0.025], [0, 1], STEEL)),
    ...posts.slice(1).map((at, gap) => line([posts[gap]! + 0.1, at - 0.05], [-0.01, 0.01], [0.1, 0.9], GLASS)),
  ]
}

/** The text of an IFC file: an office of four storeys, with a colonnade, balconies and roof terraces. */
export function officeIfc(): string {
  const ifc = new IfcWriter('Terrace House')
  const clear: Span = [0, STOREY_HEIGHT - SLAB_DEPTH]
  const half = WALL_DEPTH / 2
  let lengthBelow = EAST

  for (const [level, { name, finish, ...bays }] of STOREYS.entries()) {
    const floor = level * STOREY_HEIGHT
    const storey = ifc.storey(name, floor)
    const length = bays.south.length * BAY
    const [alongX, alongY] = [(y: number) => lineAt('x', y, floor), (x: number) => lineAt('y', x, floor)]
    const counts = new Map<string, number>()
    const add = (kind: string, solids: Solid[], properties: object, label?: string): string => {
      const count = (counts.get(kind) ?? 0) + 1
      counts.set(kind, count)
      const Reference = `${level}.${String(count).padStart(2, '0')}`
      return ifc.element(storey, kind, label ?? `${kind} ${Reference}`, solids, { Reference, ...properties })
    }
    const addWall = (label: string, line: Line, span: Span, letters: string, IsExternal = true): void => {
      const body = line(span, [-half, half], clear, IsExternal ? finish : PLASTER)
      const wall = add('Wall', [body], { IsExternal, FireRating: IsExternal ? 'REI 90' : 'EI 30' }, label)
      for (const [bay, letter] of [...letters].entries()) {
        if (!OPENINGS[letter]) continue
        const [width, ...up] = OPENINGS[letter]
        const along: Span = [(bay + 0.5) * BAY - width / 2, (bay + 0.5) * BAY + width / 2]
        const filling =
          letter === 'D'
            ? add('Door', [line(along, [-0.04, 0.04], up, OAK)], { IsExternal, FireExit: level === 0 })
            : add('Window', windowIn(line, along, up), { IsExternal, ThermalTransmittance: 1.1 })
        ifc.opening(wall, line(along, [-WALL_DEPTH, WALL_DEPTH], up), filling)
      }
    }

    const apron = level === 0 ? 1.5 : 0.4
    const plate = alongX(0)([-apron, lengthBelow + apron], [SOUTH - apron, NORTH + apron], [-SLAB_DEPTH, 0], CONCRETE)
    add('Slab', [plate], { LoadBearing: true, FireRating: 'REI 120' }, 'Floor slab')
    addWall('South wall', alongX(0), [-half, length + half], bays.south)
    addWall('North wall', alongX(NORTH), [-half, length + half], bays.north)
    addWall('East wall', alongY(length), [half, NORTH - half], bays.east)
    addWall('West wall', alongY(0), [half, NORTH - half], bays.west)
    addWall('Partition', alongY(2 * BAY), [half, NORTH - half], '-D-', false)
    for (let x = 0; x <= length; x += BAY) {
      const shaft = alongX(SOUTH)([x - 0.16, x + 0.16], [-0.16, 0.16], clear, CONCRETE)
      add('Column', [{ ...shaft, round: true }], { LoadBearing: true, FireRating: 'R 90' })
    }
    if (level > 0) {
      const [front, back, end] = [SOUTH - 0.3, NORTH + 0.3, lengthBelow + 0.3]
      const addRailing = (line: Line, span: Span): string => add('Railing', railingOn(line, span), { Height: 1.06 })
      addRailing(alongX(front), [-0.3, end])
      addRailing(alongY(-0.3), [front + 0.05, 0])
      addRailing(alongY(end), [front + 0.05, length < lengthBelow ? back - 0.05 : 0])
      if (length < lengthBelow) addRailing(alongX(back), [length, end])
    }
    lengthBelow = length
  }

  const top = STOREYS.length * STOREY_HEIGHT
  const deck = lineAt('x', 0, top)([-0.7, lengthBelow + 0.7], [SOUTH - 0.7, NORTH + 0.7], [-SLAB_DEPTH, 0], STEEL)
  ifc.element(ifc.storey('Roof level', top), 'Roof', 'Flat roof', [deck], { ThermalTransmittance: 0.15 })
  return ifc.finish()
}
