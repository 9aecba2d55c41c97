type Xyz = [x: number, y: number, z: number]
type Properties = Record<string, string | number | boolean>

/** Red, green, blue and transparency, from 0 to 1. */
export type Finish = [r: number, g: number, b: number, transparency?: number]
/** A box between two corners, or the upright cylinder inside it. Z is up. */
export type Solid = { from: Xyz; to: Xyz; finish?: Finish; round?: boolean }

const real = (value: number): string => value.toFixed(3)
const quote = (text: string): string => `'${text.replaceAll("'", "''")}'`

function typed(value: Properties[string]): string {
  if (typeof value === 'boolean') return `IFCBOOLEAN(${value ? '.T.' : '.F.'})`
  return typeof value === 'number' ? `IFCREAL(${real(value)})` : `IFCLABEL(${quote(value)})`
}

/** Writes an IFC4 building of extruded solids. Methods return a reference to what they wrote, such as `#12`. */
export class IfcWriter {
  private readonly lines: string[] = []
  private readonly contents = new Map<string, string[]>()
  private readonly origin = this.axes([0, 0, 0])
  private readonly up = this.add('DIRECTION', '(0.,0.,1.)')
  private readonly context = this.add('GEOMETRICREPRESENTATIONCONTEXT', `$,'Model',3,1.E-5,${this.origin},$`)
  private readonly building: string

  constructor(name: string) {
    const units = this.add('UNITASSIGNMENT', `(${this.add('SIUNIT', '*,.LENGTHUNIT.,$,.METRE.')})`)
    const project = this.named('PROJECT', name, `$,$,$,(${this.context}),${units}`)
    this.building = this.named('BUILDING', name, `$,${this.placement()},$,$,.ELEMENT.,$,$,$`)
    this.named('RELAGGREGATES', '', `${project},(${this.building})`)
  }

  storey(name: string, elevation: number): string {
    const storey = this.named('BUILDINGSTOREY', name, `$,${this.placement()},$,$,.ELEMENT.,${real(elevation)}`)
    this.contents.set(storey, [])
    return storey
  }

  element(storey: string, kind: string, name: string, solids: Solid[], properties: Properties): string {
    const unset = kind === 'Door' || kind === 'Window' ? '$,$,$,$,$,$' : '$,$'
    const element = this.named(kind.toUpperCase(), name, `$,${this.placement()},${this.shape(solids)},${unset}`)
    const values = Object.entries(properties).map(([key, value]) =>
      this.add('PROPERTYSINGLEVALUE', `${quote(key)},$,${typed(value)},$`),
    )
    const set = this.named('PROPERTYSET', `Pset_${kind}Common`, `(${values})`)
    this.named('RELDEFINESBYPROPERTIES', '', `(${element}),${set}`)
    this.contents.get(storey)!.push(element)
    return element
  }

  /** Cuts a hole in `host`, for a door or a window. */
  opening(host: string, hole: Solid, filling: string): void {
    const opening = this.named('OPENINGELEMENT', 'Opening', `$,${this.placement()},${this.shape([hole])},$,.OPENING.`)
    this.named('RELVOIDSELEMENT', '', `${host},${opening}`)
    this.named('RELFILLSELEMENT', '', `${opening},${filling}`)
  }

  finish(): string {
    this.named('RELAGGREGATES', '', `${this.building},(${[...this.contents.keys()]})`)
    for (const [storey, elements] of this.contents)
      this.named('RELCONTAINEDINSPATIALSTRUCTURE', '', `(${elements}),${storey}`)
    const header = ["FILE_DESCRIPTION((''),'2;1');", "FILE_NAME('','',(''),(''),'','','');", "FILE_SCHEMA(('IFC4'));"]
    const sections = ['HEADER;', ...header, 'ENDSEC;', 'DATA;', ...this.lines, 'ENDSEC;']
    return ['ISO-10303-21;', ...sections, 'END-ISO-10303-21;', ''].join('\n')
  }

  private add(type: string, values: string): string {
    return `#${this.lines.push(`#${this.lines.length + 1}=IFC${type}(${values});`)}`
  }

  private named(type: string, name: string, values: string): string {
    const globalId = String(this.lines.length + 1).padStart(22, '0')
    return this.add(type, `'${globalId}',$,${quote(name)},$,${values}`)
  }

  private axes(at: Xyz): string {
    return this.add('AXIS2PLACEMENT3D', `${this.add('CARTESIANPOINT', `(${at.map(real)})`)},$,$`)
  }

  private placement(): string {
    return this.add('LOCALPLACEMENT', `$,${this.origin}`)
  }

  private shape(solids: Solid[]): string {
    const items = solids.map(({ from: [x, y, z], to: [x2, y2, z2], finish, round }) => {
      const [width, depth] = [Math.abs(x2 - x), Math.abs(y2 - y)]
      const centre = this.add('AXIS2PLACEMENT2D', `${this.add('CARTESIANPOINT', '(0.,0.)')},$`)
      const profile = round
        ? this.add('CIRCLEPROFILEDEF', `.AREA.,$,${centre},${real(width / 2)}`)
        : this.add('RECTANGLEPROFILEDEF', `.AREA.,$,${centre},${real(width)},${real(depth)}`)
      const base = this.axes([(x + x2) / 2, (y + y2) / 2, z])
      const item = this.add('EXTRUDEDAREASOLID', `${profile},${base},${this.up},${real(z2 - z)}`)
      if (finish) this.paint(item, finish)
      return item
    })
    const body = this.add('SHAPEREPRESENTATION', `${this.context},'Body','SweptSolid',(${items})`)
    return this.add('PRODUCTDEFINITIONSHAPE', `$,$,(${body})`)
  }

  private paint(item: string, [r, g, b, transparency = 0]: Finish): void {
    const colour = this.add('COLOURRGB', `$,${[r, g, b].map(real)}`)
    const shading = this.add('SURFACESTYLERENDERING', `${colour},${real(transparency)},$,$,$,$,$,$,.NOTDEFINED.`)
    this.add('STYLEDITEM', `${item},(${this.add('SURFACESTYLE', `$,.BOTH.,(${shading})`)}),$`)
  }
}
