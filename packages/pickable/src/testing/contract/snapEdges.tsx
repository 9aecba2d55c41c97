import { Pickable } from 'react-three-pickable'
import {
  BatchedMesh,
  Bone,
  BoxGeometry,
  BufferGeometry,
  CircleGeometry,
  Euler,
  Float32BufferAttribute,
  InstancedMesh,
  Line,
  LineBasicMaterial,
  LineSegments,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Skeleton,
  SkinnedMesh,
  Vector3,
} from 'three'
import { Line2 } from 'three/addons/lines/Line2.js'
import { LineGeometry } from 'three/addons/lines/LineGeometry.js'
import { LineMaterial } from 'three/addons/lines/LineMaterial.js'
import { Line2 as NodeLine2 } from 'three/addons/lines/webgpu/Line2.js'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { Line2NodeMaterial } from 'three/webgpu'
import { describe, expect, it } from 'vitest'
import { FLAT_VIEW, frames, mount } from '../stage.tsx'
import { bent, PERSPECTIVE } from './drawn.ts'

const at = (...parts) => new Vector3(...parts)
const through = (...points) => new BufferGeometry().setFromPoints(points.map((point) => at(...point)))
const meshOf = (geometry) => new Mesh(geometry, new MeshBasicMaterial())

export const picked = (object, props) => (
  <Pickable id="it" {...props}>
    <primitive key={object.uuid} object={object} />
  </Pickable>
)

export const snapAt = (stage, point, snap, radius = 4) =>
  stage.picker.pick(...stage.project(...point).map((value) => value + 0.7), { snap, radius })

/** That a snap a part of the way from one point to another gives those two as its ends. */
export async function expectEdge(stage, from, to, share = 0.3, error = 1e-5) {
  const hit = await snapAt(stage, from.clone().lerp(to, share), ['edge'])
  expect(hit?.snap?.kind, `${[...from]} to ${[...to]}`).toBe('edge')
  const [first, second] = hit.snap.ends.toSorted((a, b) => a.distanceTo(from) - b.distanceTo(from))
  const message = `${[...first]} to ${[...second]}, not ${[...from]} to ${[...to]}`
  expect(Math.max(first.distanceTo(from), second.distanceTo(to)), message).toBeLessThan(error)
  return hit
}

export function snapEdgeContract(backend) {
  describe(`whole edges on ${backend.name}`, () => {
    it('follows a turned box through any number of segments, welded or not, beyond what culling keeps', async () => {
      const stage = await mount(null, { backend, canvas: PERSPECTIVE })
      MathUtils.seededRandom(27)
      const random = MathUtils.seededRandom
      for (const [round, segments] of [4, 7, 60, 300, 900].entries()) {
        const turn = new Matrix4().makeRotationFromEuler(new Euler(0.2 + random() / 2, random() - 0.5, random() - 0.5))
        const box = new BoxGeometry(4, 1, 1, segments, 3, 3).applyMatrix4(turn)
        await stage.update(picked(meshOf(round % 2 ? box.toNonIndexed() : box)))
        for (const y of [-0.5, 0.5]) {
          const [from, to] = [-2, 2].map((x) => at(x, y, 0.5).applyMatrix4(turn))
          await expectEdge(stage, from, to, 0.1 + 0.8 * random())
          const { snap, point } = await snapAt(stage, from.clone().lerp(to, 0.51), ['midpoint', 'edge'])
          expect([snap.kind, point.distanceTo(from.lerp(to, 0.5)) < 1e-5]).toEqual(['midpoint', true])
        }
      }
    })

    it('prefers a vertex to a midpoint and that to an edge, and takes no midpoint that is hidden', async () => {
      const cover = meshOf(new PlaneGeometry(0.2, 0.2).translate(0, -1, 1))
      const stage = await mount(
        <>
          {picked(meshOf(new PlaneGeometry(3, 2, 3, 1)))}
          <primitive object={cover} />
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      const kindAt = async (point, snap, radius) => (await snapAt(stage, point, snap, radius)).snap?.kind
      expect(await kindAt([0, 1, 0], ['edge', 'midpoint', 'vertex'], 14)).toBe('vertex')
      expect(await kindAt([0.1, 1, 0], ['edge', 'midpoint', 'vertex'])).toBe('midpoint')
      // The middle of one segment is nothing special.
      expect(await kindAt([1, 1, 0], ['midpoint', 'edge'])).toBe('edge')
      expect(await kindAt([1, 0.9, 0], ['midpoint'])).toBeUndefined()
      expect(await kindAt([0, -1, 0], ['midpoint', 'edge'], 8)).toBe('edge')
    })

    it('crosses T-junctions, and stops where a border runs on into a flat face, at a gap and at a slight bend', async () => {
      const card = (x0, y0, x1, y1, segments = 1) =>
        new PlaneGeometry(x1 - x0, y1 - y0, segments).translate((x0 + x1) / 2, (y0 + y1) / 2, 0)
      const wall = (x0, x1, segments) => card(x0, -1, x1, 0, segments).rotateX(1)
      const stage = await mount(picked(meshOf(mergeGeometries([card(-4, 0, 4, 1, 3), wall(-4, 4, 5)]))), {
        backend,
        canvas: FLAT_VIEW,
      })
      await expectEdge(stage, at(-4, 0, 0), at(4, 0, 0))
      await stage.update(picked(meshOf(mergeGeometries([card(-4, 0, 2, 1), card(0.5, 1, 2, 3), card(2.01, 0, 4, 1)]))))
      await expectEdge(stage, at(-4, 1, 0), at(0.5, 1, 0))
      await expectEdge(stage, at(-4, 0, 0), at(2, 0, 0))
      await stage.update(picked(meshOf(through([-4, 0, 0], [0, 0, 0], [0, 2, 0], [0, 0, 0], [4, 0.004, 0], [0, 2, 0]))))
      await expectEdge(stage, at(-4, 0, 0), at(0, 0, 0))
    })

    it('keeps apart the sides of a finely divided circle', async () => {
      const stage = await mount(null, { backend, canvas: FLAT_VIEW })
      for (const sides of [64, 720, 4096]) {
        await stage.update(picked(meshOf(new CircleGeometry(3, sides))))
        for (const angle of [0.3, 2, 4.4]) {
          const { snap } = await snapAt(stage, [3 * Math.cos(angle), 3 * Math.sin(angle), 0], ['edge'])
          expect(snap.ends[0].distanceTo(snap.ends[1]) / (6 * Math.sin(Math.PI / sides))).toBeCloseTo(1, 2)
        }
      }
    })

    it('ends with its instance, batch item or feature', async () => {
      const tile = () => new PlaneGeometry(2, 2, 4, 4)
      const places = [-2, 0, 2].map((x) => new Matrix4().makeTranslation(x, 0, 0))
      const instances = new InstancedMesh(tile(), new MeshBasicMaterial(), 3)
      const batch = new BatchedMesh(3, 25, 96, new MeshBasicMaterial())
      const shared = batch.addGeometry(tile())
      const tiles = places.map((place, index) => {
        instances.setMatrixAt(index, place)
        batch.setMatrixAt(batch.addInstance(shared), place)
        return tile()
          .applyMatrix4(place)
          .setAttribute('room', new Float32BufferAttribute(Array(25).fill(index), 1))
      })
      const stage = await mount(picked(meshOf(mergeGeometries(tiles))), { backend, canvas: FLAT_VIEW })
      await expectEdge(stage, at(-3, 1, 0), at(3, 1, 0))
      for (const [object, indexBy] of [[instances], [batch], [meshOf(mergeGeometries(tiles)), { attribute: 'room' }]]) {
        await stage.update(picked(object, { indexed: true, indexBy }))
        stage.draw()
        for (const index of [1, 2])
          expect((await expectEdge(stage, at(2 * index - 3, 1, 0), at(2 * index - 1, 1, 0))).index).toBe(index)
      }
    })

    it.each([undefined, 0.6])('is straight as a shader draws it, with a pickPadding of %s', async (pickPadding) => {
      const mesh = new Mesh(new PlaneGeometry(3, 2, 90, 20), backend.bending())
      mesh.userData = { pickPadding }
      const stage = await mount(picked(mesh), { backend, canvas: PERSPECTIVE })
      // The shader keeps rows straight, and bends columns.
      await expectEdge(stage, bent(at(-1.5, 1, 0)), bent(at(1.5, 1, 0)), 0.2, 1e-4)
      await expectEdge(stage, bent(at(1.5, 0.2, 0)), bent(at(1.5, 0.3, 0)), 0.7, 1e-4)
    })

    it('follows a skin as far as its joint', async () => {
      const geometry = new PlaneGeometry(6, 1, 600, 10)
      const { position } = geometry.attributes
      const perVertex = (of) =>
        new Float32BufferAttribute(
          Array.from({ length: position.count }, (_, vertex) => [of(vertex), 0, 0, 0]).flat(),
          4,
        )
      geometry.setAttribute(
        'skinIndex',
        perVertex((vertex) => Number(position.getX(vertex) > 0.001)),
      )
      geometry.setAttribute(
        'skinWeight',
        perVertex(() => 1),
      )
      const bones = [new Bone(), new Bone()]
      const skin = new SkinnedMesh(geometry, new MeshBasicMaterial()).add(...bones)
      skin.bind(new Skeleton(bones))
      bones[1].rotation.y = 0.6
      skin.position.y = 1
      const stage = await mount(picked(skin), { backend, canvas: FLAT_VIEW })
      stage.draw()
      // Before and after the triangles have been sorted in idle time.
      for (const wait of [0, 20]) {
        await frames(wait)
        await expectEdge(stage, at(-3, 1.5, 0), at(0, 1.5, 0))
        await expectEdge(stage, at(0, 1.5, 0), at(3 * Math.cos(0.6), 1.5, -3 * Math.sin(0.6)))
      }
    })

    it('joins the segments of lines and fat lines', async () => {
      const [from, corner, end] = [at(-4, -2, 0), at(2, 1, 1), at(4, -2, 0)]
      const points = [...Array.from({ length: 2001 }, (_, step) => from.clone().lerp(corner, step / 2000)), end]
      const pairs = points.slice(1).flatMap((point, step) => (step % 2 ? [point, points[step]] : [points[step], point]))
      const fat = new LineGeometry().setPositions(
        points.filter((_, step) => step % 100 < 1 || step > 2000).flatMap((point) => [...point]),
      )
      const stage = await mount(null, { backend, canvas: FLAT_VIEW })
      for (const line of [
        new Line(new BufferGeometry().setFromPoints(points), new LineBasicMaterial()),
        new LineSegments(new BufferGeometry().setFromPoints(pairs), new LineBasicMaterial()),
        backend.hasPickSync
          ? new Line2(fat, new LineMaterial({ linewidth: 4 }))
          : new NodeLine2(fat, new Line2NodeMaterial({ linewidth: 4 })),
      ]) {
        await stage.update(picked(line))
        stage.draw()
        await expectEdge(stage, from, corner)
        await expectEdge(stage, corner, end)
      }
    })
  })
}
