import type { UrdfCollision, UrdfLink, UrdfRobot, UrdfVisual, UrdfWarning } from './robot.ts'

/** Which of a link's shapes are drawn. */
export type UrdfShapes = 'visual' | 'collision' | 'both'

/** What has no `material` is a collision shape. */
export function shapesOf({ visuals, collisions }: UrdfLink, shown: UrdfShapes): (UrdfVisual | UrdfCollision)[] {
  return [...(shown === 'collision' ? [] : visuals), ...(shown === 'visual' ? [] : collisions)]
}

/** A warning when no link has a shape of the kind that is shown. */
export function warningsIfBlank(links: readonly UrdfLink[], shown: UrdfShapes): UrdfWarning[] {
  const has = (kind: UrdfShapes): boolean => links.some((link) => shapesOf(link, kind).length > 0)
  if (has(shown)) return []
  if (shown === 'collision') {
    return [{ code: 'no-collisions', message: '<robot>: no link has a <collision>, so nothing is drawn.' }]
  }
  const advice = has('collision') ? ' Its collision shapes can be shown instead.' : ''
  return [{ code: 'no-visuals', message: `<robot>: no link has a <visual>, so nothing is drawn.${advice}` }]
}

/** The robot's own warnings are for its visuals. These are for the shapes that are shown. */
export function warningsFor({ links, warnings }: UrdfRobot, shown: UrdfShapes): UrdfWarning[] {
  return [...warnings.filter(({ code }) => code !== 'no-visuals'), ...warningsIfBlank(links, shown)]
}
