import { Pickable } from 'react-three-pickable'
import {
  BatchedMesh,
  Bone,
  BoxGeometry,
  DataTexture,
  DoubleSide,
  Euler,
  Float32BufferAttribute,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  Quaternion,
  Skeleton,
  SkinnedMesh,
  SphereGeometry,
  TorusKnotGeometry,
  Uint16BufferAttribute,
  Vector3,
} from 'three'
import { describe, expect, it } from 'vitest'
import { Card } from '../shapes.tsx'
import { mount } from '../stage.tsx'
import { bent, clearHit, gridOf, PERSPECTIVE, twinOf } from './drawn.ts'
import { watchReads } from './reads.ts'

const plain = () => new MeshBasicMaterial()
const turned = (object) => (object.rotation.set(0.4, 0.5, 0.1), object)
const placement = (at) =>
  new Matrix4().compose(
    new Vector3((at % 5) * 1.2 - 2.4, Math.floor(at / 5) * 1.2 - 1.8, 0),
    new Quaternion().setFromEuler(new Euler(at, 2 * at, 0)),
    new Vector3(1, 1, 1),
  )

function instances(geometry, material, count = 20) {
  const mesh = new InstancedMesh(geometry, material, count)
  for (let at = 0; at < count; at++) mesh.setMatrixAt(at, placement(at))
  return mesh
}

export function bendingArm() {
  const geometry = new BoxGeometry(1.5, 4, 1.5, 2, 8, 2)
  const shares = Array.from(
    { length: geometry.attributes.position.count },
    (_, at) => geometry.attributes.position.getY(at) / 4 + 0.5,
  )
  geometry.setAttribute(
    'skinIndex',
    new Uint16BufferAttribute(
      shares.flatMap(() => [0, 1, 0, 0]),
      4,
    ),
  )
  geometry.setAttribute(
    'skinWeight',
    new Float32BufferAttribute(
      shares.flatMap((share) => [1 - share, share, 0, 0]),
      4,
    ),
  )
  const bones = [new Bone(), new Bone()]
  const mesh = new SkinnedMesh(geometry, plain()).add(bones[0].add(bones[1]))
  mesh.bind(new Skeleton(bones))
  bones[1].rotation.set(0.3, 0.4, 0.8)
  return mesh
}

/** Each gives a mesh, and what the Raycaster is to be given in its place where it cannot see what is drawn. */
const MESHES = {
  indexed: () => ({ mesh: turned(new Mesh(new TorusKnotGeometry(1.5, 0.6, 120, 12), plain())) }),
  'not indexed': () => ({ mesh: turned(new Mesh(new SphereGeometry(2, 12, 8).toNonIndexed(), plain())) }),
  mirrored: () => ({ mesh: turned(new Mesh(new BoxGeometry(3, 3, 0.01), plain())), scale: [-1, 1, 1] }),
  groups: () => ({ mesh: turned(new Mesh(new BoxGeometry(3, 3, 3, 2, 2, 2), Array.from({ length: 6 }, plain))) }),
  instances: () => ({ mesh: instances(new BoxGeometry(0.9, 0.9, 0.9), plain()) }),
  batch() {
    const mesh = new BatchedMesh(20, 500, 2000, plain())
    const shapes = [new BoxGeometry(0.9, 0.9, 0.9), new SphereGeometry(0.6, 6, 4)].map((one) => mesh.addGeometry(one))
    for (let at = 0; at < 20; at++) mesh.setMatrixAt(mesh.addInstance(shapes[at % 2]), placement(at))
    return { mesh }
  },
  skin: () => ({ mesh: bendingArm() }),
  morph() {
    const geometry = new SphereGeometry(1.5, 12, 8)
    geometry.morphAttributes.position = [twinOf(geometry, (vertex) => bent(vertex, 2)).geometry.attributes.position]
    const mesh = turned(new Mesh(geometry, plain()))
    mesh.morphTargetInfluences[0] = 0.7
    return { mesh }
  },
  'displacement map'() {
    const displacementMap = Object.assign(new DataTexture(Uint8Array.of(255, 255, 255, 255)), { needsUpdate: true })
    const mesh = new Mesh(
      new SphereGeometry(1, 12, 8),
      new MeshStandardMaterial({ displacementMap, displacementScale: 1 }),
    )
    return { mesh, twins: () => [twinOf(mesh.geometry, (vertex) => vertex.multiplyScalar(2))] }
  },
  'a moving shader'(backend) {
    const mesh = turned(new Mesh(new SphereGeometry(2, 16, 10), backend.bending()))
    return { mesh, twins: () => [twinOf(mesh.geometry, bent, mesh.matrixWorld)] }
  },
  'a moving shader with a stated bound'(backend) {
    const mesh = new Mesh(new PlaneGeometry(4, 4, 30, 30), backend.bending({}, { value: 0.2 }))
    mesh.userData.pickPadding = 0.3
    return { mesh, twins: () => [twinOf(mesh.geometry, (vertex) => bent(vertex, 0.2))] }
  },
  'a moving shader in groups'(backend) {
    const mesh = new Mesh(
      new BoxGeometry(3, 3, 1, 3, 3, 1),
      Array.from({ length: 6 }, () => backend.bending()),
    )
    return { mesh: turned(mesh), twins: () => [twinOf(mesh.geometry, bent, mesh.matrixWorld)] }
  },
  'instances of a moving shader, too many to capture at once'(backend) {
    // Most of the vertices are in no face, which keeps the test quick.
    const geometry = new BoxGeometry(0.9, 0.9, 0.9)
    for (const [name, { array, itemSize }] of Object.entries(geometry.attributes)) {
      const longer = new Float32Array(7000 * itemSize)
      longer.set(array)
      geometry.setAttribute(name, new Float32BufferAttribute(longer, itemSize))
    }
    const mesh = instances(geometry, backend.bending({}, { value: 0.3 }))
    const place = (at) => (vertex) =>
      backend.bendsAfterInstancing
        ? bent(vertex.applyMatrix4(placement(at)), 0.3)
        : bent(vertex, 0.3).applyMatrix4(placement(at))
    return { mesh, step: 27, twins: () => Array.from({ length: 20 }, (_, at) => twinOf(geometry, place(at))) }
  },
}

function cornersOf({ object, face, instanceId, batchId }) {
  const matrix = object.matrixWorld.clone()
  if ((instanceId ?? batchId) !== undefined) matrix.multiply(placement(instanceId ?? batchId))
  return [face.a, face.b, face.c].map((vertex) => object.getVertexPosition(vertex, new Vector3()).applyMatrix4(matrix))
}

export function surfaceContract(backend) {
  describe(`the surface on ${backend.name}`, () => {
    it.each(Object.keys(MESHES))("is the CPU ray's on the deformed geometry: %s", async (name) => {
      const { mesh, twins = () => [mesh], scale, step = 15 } = MESHES[name](backend)
      const stage = await mount(
        <Pickable id="it" scale={scale}>
          <primitive object={mesh} />
        </Pickable>,
        { backend, canvas: PERSPECTIVE },
      )
      stage.draw()
      const objects = twins()
      const samples = gridOf(stage, step)
        .map(([x, y]) => ({ x, y, ray: clearHit(stage, x, y, objects) }))
        .filter(({ ray }) => ray)
      expect(samples.length).toBeGreaterThan(8)
      const hits = await Promise.all(samples.map(({ x, y }) => stage.picker.pick(x, y, { surface: true })))
      samples.forEach(({ x, y, ray }, at) => {
        const { faceIndex, uv, barycoord, corners, material, materialIndex } = hits[at].surface
        expect(faceIndex, `${x}, ${y}`).toBe(ray.faceIndex)
        expect(uv.distanceTo(ray.uv)).toBeLessThan(1e-3)
        expect(barycoord.distanceTo(ray.barycoord)).toBeLessThan(2e-3)
        cornersOf(ray).forEach((corner, place) => expect(corners[place].distanceTo(corner)).toBeLessThan(1e-4))
        const group =
          Array.isArray(mesh.material) && mesh.geometry.groups.findLast(({ start }) => start <= faceIndex * 3)
        expect(materialIndex).toBe(group ? group.materialIndex : 0)
        expect(material).toBe(group ? mesh.material[materialIndex] : mesh.material)
      })
    })

    it('is of the scene as it was at the call, and costs a built-in material no other read', async () => {
      const [arm, amount] = [bendingArm(), { value: 1 }]
      const sheet = new Mesh(new PlaneGeometry(2, 4, 4, 8).translate(2, 0, 0), backend.bending({}, amount))
      const scene = (more) => (
        <Pickable id="it">
          <primitive object={arm} />
          {more}
        </Pickable>
      )
      const stage = await mount(scene(), { backend, canvas: PERSPECTIVE })
      const ask = (x) => stage.picker.pick(x, 85, { surface: true })
      const reads = watchReads(stage)
      const posed = (await ask(100)).surface
      expect(reads).toEqual([1])
      await stage.update(scene(<primitive object={sheet} />))
      const moved = (await ask(160)).surface
      reads.length = 0
      expect((await stage.picker.pick(160, 85)).surface).toBeUndefined()
      expect(reads).toEqual([1])

      const pending = [ask(100), ask(160)]
      arm.skeleton.bones[1].rotation.z = -1
      arm.parent.position.x = 0.4
      amount.value = -1
      stage.draw()
      expect((await Promise.all(pending)).map(({ surface }) => surface)).toEqual([posed, moved])
    })

    it('is of the far side where the near one is cut out, and of each hit of pickAll', async () => {
      const alphaMap = Object.assign(new DataTexture(Uint8Array.of(0, 0, 0, 0, 255, 255, 255, 255), 2, 1), {
        needsUpdate: true,
      })
      const stage = await mount(
        <>
          <Pickable id="box">
            <mesh>
              <boxGeometry args={[2, 2, 2]} />
              <meshBasicMaterial alphaMap={alphaMap} alphaTest={0.5} side={DoubleSide} />
            </mesh>
          </Pickable>
          <Pickable id="wall">
            <Card size={[9, 9]} position-z={-2} />
          </Pickable>
        </>,
        { backend, canvas: PERSPECTIVE },
      )
      const hits = await stage.picker.pickAll(90, 75, { surface: true })
      expect(hits.map(({ id, surface }) => [id, surface.corners.map(({ z }) => z)])).toEqual([
        ['box', [-1, -1, -1]],
        ['wall', [-2, -2, -2]],
      ])
    })

    it('is missing for points, lines, sprites and boxes that stand in for their contents', async () => {
      const stage = await mount(
        <>
          <Pickable id="sprite" position-x={-2}>
            <sprite />
          </Pickable>
          <Pickable id="box" position-x={2} proxy="bounds">
            <mesh>
              <sphereGeometry args={[0.5]} />
            </mesh>
          </Pickable>
          <Pickable id="line">
            <lineSegments>
              <edgesGeometry args={[new PlaneGeometry(0.2, 0.2)]} />
            </lineSegments>
          </Pickable>
        </>,
        { backend, canvas: PERSPECTIVE },
      )
      const hits = await Promise.all(
        [-2, 2, 0].map((x) => stage.picker.pick(...stage.project(x, 0, 0), { surface: true, radius: 6 })),
      )
      expect(hits.map(({ id, surface }) => [id, surface])).toEqual(
        ['sprite', 'box', 'line'].map((id) => [id, undefined]),
      )
    })

    it("reaches the layer's handlers, and with exactEvents fiber's own", async () => {
      const heard = {}
      const mesh = new Mesh(new SphereGeometry(2, 16, 10), backend.bending())
      const stage = await mount(
        <Pickable id="it">
          <primitive object={mesh} onClick={(event) => (heard.fiber = event)} />
        </Pickable>,
        {
          backend,
          canvas: PERSPECTIVE,
          layer: {
            surface: true,
            hover: true,
            exactEvents: true,
            onPick: ({ hit }) => (heard.click = hit.surface),
            onHover: (hit) => (heard.hover = hit?.surface),
          },
        },
      )
      stage.draw()
      const ray = clearHit(stage, 141, 33, [twinOf(mesh.geometry, bent)])
      await stage.hover(141, 33)
      await expect.poll(() => heard.hover?.faceIndex, { timeout: 20_000 }).toBe(ray.faceIndex)
      await stage.click(141, 33)
      for (const { faceIndex, uv } of [heard.click, heard.fiber])
        expect([faceIndex, uv.distanceTo(ray.uv) < 1e-3]).toEqual([ray.faceIndex, true])
      expect(heard.fiber.face).toMatchObject({ a: ray.face.a, b: ray.face.b, c: ray.face.c })
    })
  })
}
