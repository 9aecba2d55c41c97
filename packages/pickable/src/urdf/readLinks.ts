import {
  childOf,
  childrenOf,
  errorAt,
  numbersOf,
  orLeftOut,
  requiredChildOf,
  requiredTextOf,
  tripleOf,
} from './elements.ts'
import { readMaterials } from './readMaterials.ts'
import { readOrigin } from './readOrigin.ts'
import type { UrdfCollision, UrdfGeometry, UrdfLink, UrdfWarning } from './robot.ts'

function sizesOf(shape: Element, attribute: string, count: number): number[] {
  const sizes = numbersOf(shape, attribute, count)
  if (sizes.some((size) => size < 0)) throw errorAt(shape, `${attribute}="${sizes.join(' ')}" must not be negative.`)
  return sizes
}

function readGeometry(geometry: Element): UrdfGeometry {
  const shape = geometry.firstElementChild
  if (!shape) throw errorAt(geometry, 'it has no shape.')
  const type = shape.tagName
  switch (type) {
    case 'box':
      return { type, size: sizesOf(shape, 'size', 3) as [number, number, number] }
    case 'sphere':
      return { type, radius: sizesOf(shape, 'radius', 1)[0]! }
    case 'cylinder':
    case 'capsule':
      return { type, radius: sizesOf(shape, 'radius', 1)[0]!, length: sizesOf(shape, 'length', 1)[0]! }
    case 'mesh':
      return { type, filename: requiredTextOf(shape, 'filename'), scale: tripleOf(shape, 'scale', [1, 1, 1]) }
    default:
      throw errorAt(shape, 'it is not a shape. Use box, sphere, cylinder, capsule or mesh.')
  }
}

function readShape(shape: Element, warnings: UrdfWarning[]): UrdfCollision {
  return { origin: readOrigin(shape, warnings), geometry: readGeometry(requiredChildOf(shape, 'geometry')) }
}

export function readLinks(robot: Element, links: readonly Element[], warnings: UrdfWarning[]): UrdfLink[] {
  const materials = readMaterials([robot, ...links.flatMap((link) => childrenOf(link, 'visual'))], warnings)
  return links.map((link) => ({
    name: requiredTextOf(link, 'name'),
    visuals: childrenOf(link, 'visual').flatMap((visual) => {
      const shape = orLeftOut('visual', 'visual', warnings, () => readShape(visual, warnings))
      return shape ? { ...shape, material: materials.get(childOf(visual, 'material')) ?? {} } : []
    }),
    collisions: childrenOf(link, 'collision').flatMap(
      (collision) => orLeftOut('collision', 'collision shape', warnings, () => readShape(collision, warnings)) ?? [],
    ),
  }))
}
