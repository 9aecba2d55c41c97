import { Vector3 } from 'three'
import { triangulateConcave } from '../core/triangulateConcave.ts'
import { childOf, childrenOf } from './elements.ts'

/** A corner is one index for each input, such as its position and its normal. */
type Face = number[][]

const HAS_POLYGONS = /<polygons\b|<vcount>[^<]*?(?:[4-9]|\d\d)/

const numbersIn = (element: Element | null | undefined): number[] =>
  element?.textContent.match(/\S+/g)?.map(Number) ?? []

const inputOf = (owner: Element | undefined, semantic: string): Element | undefined =>
  owner && childrenOf(owner, 'input').find((input) => input.getAttribute('semantic') === semantic)

function positionsOf(mesh: Element): (index: number) => Vector3 {
  const url = inputOf(childOf(mesh, 'vertices'), 'POSITION')?.getAttribute('source')
  const source = childrenOf(mesh, 'source').find(({ id }) => `#${id}` === url)
  const numbers = numbersIn(source?.querySelector('float_array'))
  const stride = Number(source?.querySelector('accessor')?.getAttribute('stride') ?? 3)
  return (index) => new Vector3().fromArray(numbers, index * stride)
}

function facesOf(primitive: Element): Face[] {
  const stride = 1 + Math.max(0, ...childrenOf(primitive, 'input').map((input) => Number(input.getAttribute('offset'))))
  const lists = childrenOf(primitive, 'p').map(numbersIn)
  const vcount = childOf(primitive, 'vcount')
  const counts = vcount ? numbersIn(vcount) : lists.map(({ length }) => length / stride)
  const indices = lists.flat()
  // A damaged count must not decide how much is allocated.
  if (counts.reduce((sum, count) => sum + Math.abs(count), 0) * stride > indices.length) return []
  let at = 0
  return counts.map((length) => Array.from({ length }, () => indices.slice(at, (at += stride))))
}

/** Returns whether it had a face to split. */
function splitConcave(primitive: Element, positionAt: (index: number) => Vector3): boolean {
  const offset = Number(inputOf(primitive, 'VERTEX')?.getAttribute('offset'))
  const written = facesOf(primitive)
  const faces = written.flatMap((face) => {
    if (face.length < 4) return [face]
    // The loader fans a quad from its second corner.
    const corners = face.length === 4 ? [...face.slice(1), face[0]!] : face
    const triangles = triangulateConcave(corners.map((corner) => positionAt(corner[offset]!)))
    return triangles?.map((triangle) => triangle.map((at) => corners[at]!)) ?? [face]
  })
  if (faces.every((face, at) => face === written[at])) return false

  const { ownerDocument, namespaceURI } = primitive
  const element = (tag: string, numbers: number[] = []): Element =>
    Object.assign(ownerDocument.createElementNS(namespaceURI, tag), { textContent: numbers.join(' ') })
  const polylist = element('polylist')
  for (const { name, value } of Array.from(primitive.attributes)) polylist.setAttribute(name, value)
  polylist.setAttribute('count', String(faces.length))
  const counts = faces.map(({ length }) => length)
  polylist.append(...childrenOf(primitive, 'input'), element('vcount', counts), element('p', faces.flat(2)))
  primitive.replaceWith(polylist)
  return true
}

/** A Collada file with its concave faces as triangles. three's loader would fill some outside their outlines. */
export function withoutConcaveFaces(text: string): string {
  if (!HAS_POLYGONS.test(text)) return text
  const file = new DOMParser().parseFromString(text, 'application/xml')
  let hasChanged = false
  for (const mesh of Array.from(file.querySelectorAll('mesh'))) {
    const positionAt = positionsOf(mesh)
    for (const primitive of [...childrenOf(mesh, 'polylist'), ...childrenOf(mesh, 'polygons')])
      if (splitConcave(primitive, positionAt)) hasChanged = true
  }
  return hasChanged ? new XMLSerializer().serializeToString(file) : text
}
