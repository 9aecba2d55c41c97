import {
  BoxGeometry,
  BufferGeometry,
  DoubleSide,
  Line,
  LineBasicMaterial,
  Mesh,
  MeshBasicMaterial,
  Plane,
  PlaneGeometry,
  Vector3,
} from 'three'
import { ClippingGroup } from 'three/webgpu'
import { describe, expect, it } from 'vitest'
import { FLAT_VIEW, mount } from '../stage.tsx'
import { expectEdge, picked, snapAt } from './snapEdges.tsx'

const at = (...parts) => new Vector3(...parts)
const plane = (x, y, z, constant) => new Plane(at(x, y, z), constant).normalize()
const sheet = (...segments) => new Mesh(new PlaneGeometry(6, 4, ...segments), new MeshBasicMaterial())

async function expectCorner(stage, corner) {
  const hit = await snapAt(stage, corner, ['vertex'])
  expect([hit?.snap?.kind, hit?.point.distanceTo(corner) < 1e-5], String([...corner])).toEqual(['vertex', true])
}

export function snapCutContract(backend) {
  /** Shows an object under the planes of its material, or on a WebGPURenderer those of a group. */
  async function showCut(stage, object, clippingPlanes, clipIntersection = false) {
    const holder = backend.hasPickSync ? object.material : new ClippingGroup().add(object)
    Object.assign(holder, { clippingPlanes, clipIntersection })
    if (backend.hasPickSync) stage.three().gl.localClippingEnabled = true
    await stage.update(picked(object.parent ?? object))
  }

  describe(`snapping to what planes cut on ${backend.name}`, () => {
    it('takes the cut and its corners, and nothing that is cut away', async () => {
      const stage = await mount(null, { backend, canvas: FLAT_VIEW })
      for (const segments of [
        [1, 1],
        [70, 50],
      ]) {
        await showCut(stage, sheet(...segments), [plane(-4, 1, 0, 4)])
        await expectEdge(stage, at(0.5, -2, 0), at(1.5, 2, 0))
        await expectEdge(stage, at(-3, 2, 0), at(1.5, 2, 0))
        expect((await snapAt(stage, [1, 0, 0], ['midpoint'])).point.distanceTo(at(1, 0, 0))).toBeLessThan(1e-5)
      }
      await showCut(stage, sheet(), [plane(-4, 1, 0, 4)])
      for (const corner of [at(0.5, -2, 0), at(1.5, 2, 0)]) await expectCorner(stage, corner)
      // Where the plane crosses the diagonal.
      expect((await snapAt(stage, [1.2, 0.8, 0], ['vertex'])).snap).toBeUndefined()
      // The sheet's own corner is less than a pixel beyond the plane.
      await showCut(stage, sheet(), [plane(-1, 0, 0, 2.98)])
      expect((await snapAt(stage, [3, 2, 0], ['vertex'])).point.x).toBeCloseTo(2.98, 5)
      // The plane runs along a seam.
      await showCut(stage, sheet(2, 4), [plane(-1, 0, 0, 0)])
      await expectEdge(stage, at(0, -2, 0), at(0, 2, 0))
    })

    it('takes the corner where two planes meet, whether each cuts or only both', async () => {
      const stage = await mount(null, { backend, canvas: FLAT_VIEW })
      const planes = [plane(-1, 0, 0, 1), plane(0, -1, 0, -0.5)]
      const meeting = at(1, -0.5, 0)
      await showCut(stage, sheet(), planes)
      await expectCorner(stage, meeting)
      for (const end of [at(-3, -0.5, 0), at(1, -2, 0)]) await expectEdge(stage, meeting, end)
      await showCut(stage, sheet(), planes, true)
      await expectCorner(stage, meeting)
      for (const end of [at(3, -0.5, 0), at(1, 2, 0)]) await expectEdge(stage, meeting, end)
      expect((await snapAt(stage, [-1.5, -0.5, 0], ['edge'])).snap).toBeUndefined()
      // A notch takes the middle out of one side.
      await showCut(stage, sheet(), [plane(1, -1, 0, 1), plane(-1, -1, 0, 1)], true)
      for (const x of [-1, 1]) await expectEdge(stage, at(x, 2, 0), at(3 * x, 2, 0))
    })

    it('goes round a solid, and ends a line', async () => {
      const stage = await mount(null, { backend, canvas: { camera: { position: [2, 4, 3], fov: 45 } } })
      const box = new Mesh(new BoxGeometry(2, 2, 2), new MeshBasicMaterial({ side: DoubleSide }))
      await showCut(stage, box, [plane(0.25, -1, 0, 0)])
      const rim = [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map(([x, z]) => at(x, x / 4, z))
      for (const [index, corner] of rim.entries()) {
        await expectCorner(stage, corner)
        await expectEdge(stage, corner, rim[(index + 1) % 4])
      }
      await expectEdge(stage, rim[2], at(1, -1, 1), 0.5)
      const line = new Line(new BufferGeometry().setFromPoints([at(-1, 0, 0), at(2, 0, 0)]), new LineBasicMaterial())
      await showCut(stage, line, [plane(-1, 0, 0, 0.5)])
      await expectCorner(stage, at(0.5, 0, 0))
      await expectEdge(stage, at(-1, 0, 0), at(0.5, 0, 0))
    })

    it.runIf(backend.hasPickSync)(
      "follows the renderer's planes, and a material's only if they are switched on",
      async () => {
        const mesh = sheet()
        mesh.material.clippingPlanes = [plane(1, 0, 0, 1)]
        const stage = await mount(picked(mesh), { backend, canvas: FLAT_VIEW })
        stage.three().gl.clippingPlanes = [plane(-1, 0, 0, 2)]
        stage.draw()
        await expectEdge(stage, at(-3, 2, 0), at(2, 2, 0))
        await expectEdge(stage, at(2, -2, 0), at(2, 2, 0))
      },
    )
  })
}
