import { Vector3 } from 'three'
import type { Vertices } from './Vertices.ts'

/** The edges that an odd number of triangles have. */
export class Border {
  private readonly edges = new Set<number>()
  private readonly vertices: Vertices

  constructor(vertices: Vertices) {
    this.vertices = vertices
  }

  addEdge(a: number, b: number): void {
    const key = Math.min(a, b) * this.vertices.count + Math.max(a, b)
    if (a !== b && !this.edges.delete(key)) this.edges.add(key)
  }

  /**
   * Each loop that it makes: one of its vertices, and at least twice its area. Where faces meet in the middle of an edge, their
   * borders make a loop with no area.
   */
  *gaps(): Generator<[vertex: number, area: number]> {
    const { count } = this.vertices
    const neighbours = new Map<number, Set<number>>()
    const at = (vertex: number): Set<number> => neighbours.get(vertex) ?? neighbours.set(vertex, new Set()).get(vertex)!
    for (const key of this.edges) {
      at(Math.floor(key / count)).add(key % count)
      at(key % count).add(Math.floor(key / count))
    }
    for (const start of neighbours.keys()) {
      const path = [start]
      const places = new Map([[start, 0]])
      // An even number of edges meet at each vertex, so the path can end only at its start.
      for (let from = start; at(from).size > 0; from = path.at(-1)!) {
        const to = this.sharpestTurn(path.at(-2) ?? from, from, at(from))
        at(from).delete(to)
        at(to).delete(from)
        if (!places.has(to)) places.set(to, path.push(to) - 1)
        else {
          const rest = path.splice(places.get(to)! + 1)
          for (const vertex of rest) places.delete(vertex)
          yield [to, this.areaOf(to, rest)]
        }
      }
    }
  }

  /** A seam turns back on itself, so that is the way to go where several meet. */
  private sharpestTurn(before: number, from: number, choices: ReadonlySet<number>): number {
    const back = this.between(from, before)
    const turnOf = (to: number): number => this.between(from, to).normalize().dot(back)
    return [...choices].reduce((best, to) => (turnOf(to) > turnOf(best) ? to : best))
  }

  private areaOf(first: number, rest: readonly number[]): number {
    const spokes = rest.map((vertex) => this.between(first, vertex))
    return spokes.slice(1).reduce((sum, spoke, at) => sum + spokes[at]!.cross(spoke).length(), 0)
  }

  private between(from: number, to: number): Vector3 {
    const { positions } = this.vertices
    return new Vector3().fromArray(positions, to * 3).sub(new Vector3().fromArray(positions, from * 3))
  }
}
