import type { Aim, Grip } from './Aim.ts'
import type { HitCamera } from './HitSource.ts'
import { aimOf, queryFor, radiusFor } from './PointerContext.ts'
import type { PointerContext } from './PointerContext.ts'
import { distanceBetween } from './pointers.ts'
import type { PointerPosition } from './pointers.ts'

function gripThrough(camera: HitCamera, context: PointerContext, press: PointerPosition): Grip {
  const { source } = context
  return {
    forward: camera.forward,
    rayAbove(pixels) {
      const [x, y] = aimOf(context, press)
      return camera.rayAt(x, y - pixels)
    },
    stepTo(event) {
      const [x, y, options] = queryFor(context, event)
      const { ray, isFollowing } = camera.dragTo(x, y)
      // A radius would pull the point aside, which only a snap is meant to do.
      const radius = options.snap ? options.radius : 0
      return {
        ray,
        findUnder: (ignore) =>
          isFollowing
            ? source.findAlong!(ray, { surface: options.surface, ignore })
            : source.find(x, y, { ...options, radius, ignore }),
      }
    },
    isSamePlace: (a, b) => distanceBetween(a, b) === 0,
  }
}

/** The aim of a mouse, a finger or a pen. */
export function screenAim(context: PointerContext, at: PointerPosition): Aim {
  const { source } = context
  return {
    find: () => source.find(...queryFor(context, at)),
    findSync: source.findSync && (() => source.findSync!(...queryFor(context, at))),
    grip: (found) => gripThrough(source.cameraOf(found), context, at),
    gripNear(object) {
      const camera = source.cameraShowing?.(object, ...aimOf(context, at))
      return camera && { ...gripThrough(camera, context, at), radius: radiusFor(context, at) }
    },
  }
}
