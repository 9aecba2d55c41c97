import { addTo } from './addTo.ts'
import { MAX_DEPTH } from './limits.ts'
import { hasOneValue } from './readJoint.ts'
import type { UrdfJoint, UrdfLink, UrdfWarning } from './robot.ts'
import { UrdfError } from './UrdfError.ts'

function jointError({ name }: UrdfJoint, cause: string): UrdfError {
  return new UrdfError(`<joint name="${name}">: ${cause}`)
}

function byName<Item extends { name: string }>(tag: string, items: readonly Item[]): Map<string, Item> {
  const found = new Map<string, Item>()
  for (const item of items) {
    if (found.has(item.name)) throw new UrdfError(`<${tag} name="${item.name}">: another ${tag} has the same name.`)
    found.set(item.name, item)
  }
  return found
}

/** Follows `next` from each joint, and refuses a chain that comes round or is too long. */
function assertChainsEnd(
  joints: readonly UrdfJoint[],
  what: string,
  next: (joint: UrdfJoint) => UrdfJoint | undefined,
): void {
  for (const start of joints) {
    const chain = new Set<UrdfJoint>()
    for (let joint: UrdfJoint | undefined = start; joint; joint = next(joint)) {
      if (chain.has(joint)) {
        const names = [...chain].map(({ name }) => name)
        const cycle = [...names.slice(names.indexOf(joint.name)), joint.name]
        throw jointError(joint, `it is in a cycle of ${what}: ${cycle.join(' -> ')}.`)
      }
      if (chain.add(joint).size > MAX_DEPTH) {
        throw jointError(start, `its chain of ${what} is deeper than the limit of ${MAX_DEPTH}.`)
      }
    }
  }
}

/** The joints, less each mimic that has no leader to follow. It throws if mimics make a cycle. */
export function withSoundMimics(joints: readonly UrdfJoint[], warnings: UrdfWarning[]): UrdfJoint[] {
  const named = byName('joint', joints)
  const sound = joints.map((joint) => {
    if (!joint.mimic) return joint
    const leader = named.get(joint.mimic.joint)
    if (leader && hasOneValue(leader.type)) return joint
    const cause = leader
      ? `it mimics "${leader.name}", which is ${leader.type} and has no single value`
      : `it mimics the unknown joint "${joint.mimic.joint}"`
    const { message } = jointError(joint, `${cause}, so it moves on its own.`)
    warnings.push({ code: 'mimic', message, joint: joint.name })
    return { ...joint, mimic: undefined }
  })
  assertChainsEnd(joints, 'mimics', ({ mimic }) => mimic && named.get(mimic.joint))
  return sound
}

/** The name of the root link. It throws unless the joints make one tree of the links. */
export function rootOf(links: readonly UrdfLink[], joints: readonly UrdfJoint[]): string {
  const named = byName('link', links)
  const jointAbove = new Map<string, UrdfJoint>()
  for (const joint of joints) {
    for (const end of ['parent', 'child'] as const) {
      if (!named.has(joint[end])) throw jointError(joint, `its ${end} is the unknown link "${joint[end]}".`)
    }
    const rival = jointAbove.get(joint.child)
    if (rival) {
      throw jointError(joint, `link "${joint.child}" is already the child of "${rival.name}", which makes a cycle.`)
    }
    jointAbove.set(joint.child, joint)
  }
  assertChainsEnd(joints, 'joints', ({ parent }) => jointAbove.get(parent))
  const [root, other] = links.filter(({ name }) => !jointAbove.has(name))
  if (!root) throw new UrdfError('<robot>: it has no <link>.')
  if (other) throw new UrdfError(`<link name="${other.name}">: no joint connects it to the root link "${root.name}".`)
  return root.name
}

export function jointsByParent(joints: readonly UrdfJoint[]): Map<string, UrdfJoint[]> {
  const found = new Map<string, UrdfJoint[]>()
  for (const joint of joints) addTo(found, joint.parent, joint)
  return found
}
