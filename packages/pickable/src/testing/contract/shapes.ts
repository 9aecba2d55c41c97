import { Vector3 } from 'three'
import { expect } from 'vitest'
import { changedPixels, pixelsWhere } from '../frame.ts'
import { forEachKind } from './forEachKind.ts'
import { mountJudged } from './mountJudged.ts'

/** A Pickable that is not indexed stands for all its items. */
const holds = (selection, { id, index }, modulo = Infinity) =>
  selection.some((entry) => entry.id === id && (entry.indices?.some((one) => one % modulo === index) ?? true))

const hasFaces = ({ isMesh, isLineSegments2, geometry }) =>
  isMesh && !isLineSegments2 && !geometry.hasAttribute('aTroikaGlyphIndex')

/** The triangles that queries work out must lie where the frame shows each kind, and leave the frame as it was. */
export function describeShapes(suite) {
  forEachKind('finds the shape of what is drawn', suite, async (kind, variant) => {
    const stage = await mountJudged(kind, suite.backend, variant)
    const { picker } = stage
    const first = await stage.look()
    await stage.change()
    const { frame, oracle } = await stage.look(first.oracle)
    const shown = pixelsWhere(frame, (x, y) => oracle.at(x, y)?.id === 'subject' && (kind.thin || !oracle.isEdge(x, y)))
    const samples = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => shown[Math.floor(share * shown.length)])

    const hits = await Promise.all(samples.map(([x, y]) => picker.pick(x + 0.5, y + 0.5, { surface: true })))
    for (const { object, surface, ray, distance, point } of hits) {
      expect(Boolean(surface), 'has a surface').toBe(Boolean(hasFaces(object)))
      if (!surface) continue
      const onFace = surface.corners.reduce(
        (sum, corner, at) => sum.addScaledVector(corner, surface.barycoord.getComponent(at)),
        new Vector3(),
      )
      // A wireframe's pixels lie astride its edges.
      const tolerance = distance * (kind.thin ? 1e-2 : 1e-3)
      expect(ray.distanceToPoint(onFace), 'from the ray').toBeLessThan(tolerance)
      expect(point.distanceTo(onFace), 'from the point').toBeLessThan(tolerance)
    }

    const takes = async (rect, match, target) =>
      holds(await picker.pickRect(rect, { includeHidden: true, match }), target, kind.indexModulo)
    for (const [x, y] of samples.slice(1, 4))
      expect(await takes({ x, y, width: 1, height: 1 }, 'touching', oracle.at(x, y)), `touches ${x}, ${y}`).toBe(true)
    if (!kind.indexModulo && !kind.thin) {
      const columns = pixelsWhere(frame, (x, y) => oracle.nameAt(x, y) === oracle.nameAt(...samples[2])).map(([x]) => x)
      const nearlyAll = { x: 0, y: 0, width: Math.max(...columns) - 1, height: frame.height }
      expect(await takes(nearlyAll, 'inside', oracle.at(...samples[2])), 'inside').toBe(false)
    }
    expect(changedPixels(frame, stage.draw()).length, 'pixels changed in the next frame').toBe(0)
  })
}
