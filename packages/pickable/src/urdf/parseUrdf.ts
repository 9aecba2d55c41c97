import { robotElementOf } from './document.ts'
import { childrenOf, errorAt } from './elements.ts'
import { MAX_LINKS } from './limits.ts'
import { readJoint } from './readJoint.ts'
import { readLinks } from './readLinks.ts'
import type { UrdfRobot, UrdfWarning } from './robot.ts'
import { warningsIfBlank } from './shapes.ts'
import { rootOf, withSoundMimics } from './tree.ts'

/** Reads and checks a robot description, or throws a `UrdfError`. It loads no mesh, and needs `DOMParser`. */
export function parseUrdf(xml: string): UrdfRobot {
  const robot = robotElementOf(xml)
  const linkElements = childrenOf(robot, 'link')
  if (linkElements.length > MAX_LINKS) {
    throw errorAt(robot, `it has ${linkElements.length} links, and the limit is ${MAX_LINKS}.`)
  }
  const warnings: UrdfWarning[] = []
  const links = readLinks(robot, linkElements, warnings)
  const written = childrenOf(robot, 'joint').map((joint) => readJoint(joint, warnings))
  const root = rootOf(links, written)
  const joints = withSoundMimics(written, warnings)
  warnings.push(...warningsIfBlank(links, 'visual'))
  return { name: robot.getAttribute('name') ?? '', root, links, joints, warnings }
}
