import { expect } from 'vitest'

export const robot = (...parts) => `<robot name="test">${parts.join('\n')}</robot>`
export const link = (name, shape = '', extra = '') =>
  `<link name="${name}">${shape && `<visual><geometry>${shape}</geometry>${extra}</visual>`}</link>`
export const joint = (name, type, parent, child, extra = '') =>
  `<joint name="${name}" type="${type}"><parent link="${parent}"/><child link="${child}"/>${extra}</joint>`

export function chain(depth) {
  const steps = Array.from({ length: depth }, (_, at) => [
    link(`l${at + 1}`),
    joint(`j${at}`, 'continuous', `l${at}`, `l${at + 1}`, '<origin xyz="0 0 1"/>'),
  ])
  return robot(link('l0'), ...steps.flat())
}

const shift = (x, y, z) => new DOMMatrix().translate(x, y, z)
const turn = (x, y, z, radians) => new DOMMatrix().rotateAxisAngle(x, y, z, (radians * 180) / Math.PI)

/** Each link's transform, from the text and the format's rules alone: no code of the library's or of three's. */
export function forwardKinematics(xml, pose) {
  const joints = [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('robot > joint')]
  const read = (element, tag, name, fallback) => element.querySelector(tag)?.getAttribute(name) ?? fallback
  const numbers = (...where) =>
    read(...where)
      .trim()
      .split(/\s+/)
      .map(Number)

  function valueOf(element) {
    const leader = joints.find((each) => each.getAttribute('name') === read(element, 'mimic', 'joint'))
    if (leader) return valueOf(leader) * read(element, 'mimic', 'multiplier', 1) + +read(element, 'mimic', 'offset', 0)
    const value = pose[element.getAttribute('name')] ?? 0
    if (element.getAttribute('type') === 'continuous') return value
    return Math.min(Math.max(value, read(element, 'limit', 'lower', 0)), read(element, 'limit', 'upper', 0))
  }

  return function transformOf(name) {
    const element = joints.find((each) => read(each, 'child', 'link') === name)
    if (!element) return new DOMMatrix()
    const [roll, pitch, yaw] = numbers(element, 'origin', 'rpy', '0 0 0')
    const rest = transformOf(read(element, 'parent', 'link'))
      .multiply(shift(...numbers(element, 'origin', 'xyz', '0 0 0')))
      .multiply(
        turn(0, 0, 1, yaw)
          .multiply(turn(0, 1, 0, pitch))
          .multiply(turn(1, 0, 0, roll)),
      )
    const type = element.getAttribute('type')
    if (type === 'fixed') return rest
    const axis = numbers(element, 'axis', 'xyz', '1 0 0')
    const value = valueOf(element)
    if (type !== 'prismatic') return rest.multiply(turn(...axis, value))
    return rest.multiply(shift(...axis.map((part) => (part * value) / Math.hypot(...axis))))
  }
}

export function expectKinematics(scene, xml, pose) {
  const transformOf = forwardKinematics(xml, pose)
  scene.updateMatrixWorld()
  for (const element of new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('robot > link')) {
    const name = element.getAttribute('name')
    const { elements } = scene.getObjectByName(name).matrixWorld
    const errors = transformOf(name)
      .toFloat64Array()
      .map((value, at) => Math.abs(value - elements[at]))
    expect(Math.max(...errors), name).toBeLessThan(1e-6)
  }
}

export function meshesIn(root) {
  return root.getObjectsByProperty('isMesh', true)
}
