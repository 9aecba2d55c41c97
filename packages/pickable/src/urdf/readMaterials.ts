import { childOf, childrenOf, errorAt, numbersOf, orLeftOut, textOf } from './elements.ts'
import type { UrdfMaterial, UrdfWarning } from './robot.ts'

function readRgba(color: Element | undefined): UrdfMaterial['rgba'] {
  if (!color || !textOf(color, 'rgba')) return undefined
  const rgba = numbersOf(color, 'rgba', 4) as [number, number, number, number]
  if (rgba.every((part) => part >= 0 && part <= 1)) return rgba
  throw errorAt(color, `rgba="${rgba.join(' ')}" must be numbers from 0 to 1.`)
}

/** `undefined` for a material that only refers to another by name. */
function readMaterial(material: Element, warnings: UrdfWarning[]): UrdfMaterial | undefined {
  const rgba = orLeftOut('material', 'colour', warnings, () => readRgba(childOf(material, 'color')))
  const texture = orLeftOut('material', 'texture', warnings, () => textOf(childOf(material, 'texture'), 'filename'))
  return rgba || texture ? { rgba, texture } : undefined
}

/** What each `<material>` in these elements stands for. As in urdfdom, a name means its first definition. */
export function readMaterials(
  owners: readonly Element[],
  warnings: UrdfWarning[],
): Map<Element | undefined, UrdfMaterial | undefined> {
  const named = new Map<string | undefined, UrdfMaterial | undefined>()
  const written = owners
    .flatMap((owner) => childrenOf(owner, 'material'))
    .map((element) => {
      const name = orLeftOut('material', 'name', warnings, () => textOf(element, 'name'))
      const material = named.get(name) ?? readMaterial(element, warnings)
      if (name) named.set(name, material)
      return { element, name, material }
    })
  // Only now, since a name may be used before it is defined.
  return new Map(written.map(({ element, name, material }) => [element, material ?? named.get(name)]))
}
