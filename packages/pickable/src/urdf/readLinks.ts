import {
  childOf,
  childrenOf,
  errorAt,
  numbersOf,
  requiredChildOf,
  requiredTextOf,
  textOf,
  tripleOf,
} from './elements.ts'
import { readOrigin } from './readOrigin.ts'
import type { UrdfCollision, UrdfGeometry, UrdfLink, UrdfMaterial, UrdfWarning } from './robot.ts'
import { UrdfError } from './UrdfError.ts'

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

/** `undefined` for a material that only refers to another by name. */
function readMaterial(material: Element): UrdfMaterial | undefined {
  const color = childOf(material, 'color')
  const rgba = textOf(color, 'rgba') ? (numbersOf(color!, 'rgba', 4) as [number, number, number, number]) : undefined
  const texture = textOf(childOf(material, 'texture'), 'filename')
  return rgba || texture ? { rgba, texture } : undefined
}

/** A bad one is left out, since the robot can be shown and posed without it. */
function readCollisions(link: Element, warnings: UrdfWarning[]): UrdfCollision[] {
  return childrenOf(link, 'collision').flatMap((collision) => {
    try {
      return { origin: readOrigin(collision, warnings), geometry: readGeometry(requiredChildOf(collision, 'geometry')) }
    } catch (error) {
      if (!(error instanceof UrdfError)) throw error
      warnings.push({ code: 'collision', message: `${error.message} This collision shape is left out.` })
      return []
    }
  })
}

export function readLinks(robot: Element, links: readonly Element[], warnings: UrdfWarning[]): UrdfLink[] {
  // As in urdfdom, a name means its first definition, in the robot or else in a link, whatever a later visual adds.
  const owners = [robot, ...links.flatMap((link) => childrenOf(link, 'visual'))]
  const named = new Map<string | undefined, UrdfMaterial | undefined>()
  for (const material of owners.flatMap((owner) => childrenOf(owner, 'material'))) {
    const name = textOf(material, 'name')
    if (name && !named.get(name)) named.set(name, readMaterial(material))
  }
  return links.map((link) => ({
    name: requiredTextOf(link, 'name'),
    visuals: childrenOf(link, 'visual').map((visual) => {
      const material = childOf(visual, 'material')
      return {
        origin: readOrigin(visual, warnings),
        geometry: readGeometry(requiredChildOf(visual, 'geometry')),
        material: named.get(textOf(material, 'name')) ?? (material && readMaterial(material)) ?? {},
      }
    }),
    collisions: readCollisions(link, warnings),
  }))
}
