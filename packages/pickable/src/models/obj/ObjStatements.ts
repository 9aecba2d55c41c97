import { Vector3 } from 'three'
import { triangulateConcave } from '../../core/triangulateConcave.ts'

/** The keywords of faces, lines and points. */
export const ELEMENT_KINDS = ['f', 'l', 'p'] as const

export type ElementKind = (typeof ELEMENT_KINDS)[number]

/** Some exporters write numbers in the computer's locale, and `parseFloat` would stop at the comma. */
const withDecimalPoints = (line: string): string => line.replace(/(\d),(?=\d)/g, '$1.')

/** An OBJ file's statements, rewritten in the forms that three's loader reads correctly. */
export class ObjStatements {
  /** Of each `o` and `g`. In the statements, an object's name is its index here. */
  readonly names: string[] = []
  readonly kinds: Set<ElementKind> = new Set()
  private readonly lines: string[] = []
  private readonly positions: number[] = []

  constructor(text: string) {
    for (const line of text.replace(/\\\r?\n/g, '').split(/\r\n?|\n/)) this.read(line.trim())
  }

  /** The file with only one kind of element. The rest stays in order, so indices and materials mean the same. */
  textOf(kind: ElementKind | undefined): string {
    const others: string[] = ELEMENT_KINDS.filter((other) => other !== kind)
    return this.lines.filter((line) => !others.includes(line[0]!)).join('\n')
  }

  private read(line: string): void {
    // By the first letter alone, as the loader has it: the names end up in ids that apps have saved.
    if (/^[og]/.test(line)) this.lines.push(`o ${this.names.push(line.slice(1).trim()) - 1}`)
    else if (/^v[nt]?\s/.test(line)) this.readVertex(withDecimalPoints(line.replace(/\s*#.*/, '')))
    else if (/^[flp][\s\d-]/.test(line))
      this.readElement(
        line[0] as ElementKind,
        line
          .slice(1)
          .replace(/#.*/, '')
          .match(/[^\s\0]+/g) ?? [],
      )
    else if (/^(usemtl|mtllib|s)(\s|$)/.test(line)) this.lines.push(line.replace(/\s+/, ' '))
  }

  private readVertex(line: string): void {
    this.lines.push(line)
    const [keyword, x, y, z] = line.split(/\s+/)
    if (keyword === 'v') this.positions.push(parseFloat(x!), parseFloat(y!), parseFloat(z!))
  }

  private readElement(kind: ElementKind, corners: string[]): void {
    for (const piece of this.piecesOf(kind, corners)) {
      this.kinds.add(kind)
      this.lines.push(`${kind} ${piece.join(' ')}`)
    }
  }

  private piecesOf(kind: ElementKind, corners: string[]): string[][] {
    if (kind === 'p') return corners.length > 0 ? [corners] : []
    // Older loaders take a polyline's corners as separate pairs.
    if (kind === 'l') return corners.slice(1).map((corner, at) => [corners[at]!, corner])
    if (corners.length <= 3) return corners.length === 3 ? [corners] : []
    const triangles = triangulateConcave(corners.map((corner) => this.positionOf(corner)))
    return triangles?.map((triangle) => triangle.map((at) => corners[at]!)) ?? [corners]
  }

  /** A corner is written `v`, `v/vt`, `v//vn` or `v/vt/vn`. A negative index counts back from the latest vertex. */
  private positionOf(corner: string): Vector3 {
    const index = parseInt(corner, 10)
    return new Vector3().fromArray(this.positions, index < 0 ? this.positions.length + 3 * index : 3 * (index - 1))
  }
}
