import { REVERSED_DEPTH } from '@pickable/scenes/kinds/Kind.ts'
import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Pickable } from 'react-three-pickable'
import {
  BoxGeometry,
  DoubleSide,
  IcosahedronGeometry,
  MathUtils,
  Matrix3,
  Mesh,
  MeshBasicMaterial,
  Raycaster,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three'
import { describe, expect, it } from 'vitest'
import { needReversedDepth } from '../../testing/firefox.ts'
import { mount } from '../../testing/stage.tsx'

function randomMeshes(random) {
  const between = (low, high) => low + random() * (high - low)
  const shapes = [new BoxGeometry(1.5, 1.5, 1.5), new IcosahedronGeometry(1, 1), new TorusGeometry(1, 0.4, 5, 8)]
  return Array.from({ length: 14 }, (_, at) => {
    const mesh = new Mesh(shapes[at % 3], new MeshBasicMaterial({ side: DoubleSide }))
    mesh.position.set(between(-4, 4), between(-3, 3), between(-4, 4))
    mesh.rotation.set(between(0, 6), between(0, 6), between(0, 6))
    mesh.scale.set(between(0.5, 2) * (at % 5 === 0 ? -1 : 1), between(0.5, 2), between(0.5, 2))
    return mesh
  })
}

const CAMERAS = {
  perspective: { camera: { position: [5, 4, 11], fov: 50, near: 0.01, far: 10_000 } },
  orthographic: { orthographic: true, camera: { position: [50, 40, 110], zoom: 20, near: 0.1, far: 1000 } },
}
const DEPTHS = { standard: {}, logarithmic: { logarithmicDepthBuffer: true }, reversed: REVERSED_DEPTH }

describe.each(Object.keys(CAMERAS))('with a %s camera', (lens) => {
  it.for(Object.keys(DEPTHS))('the point and normal agree with a CPU ray in %s depth', async (depth, context) => {
    if (depth === 'reversed') needReversedDepth(context)
    const random = seededRandom(lens.length * 100 + depth.length)
    const meshes = randomMeshes(random)
    const stage = await mount(
      meshes.map((mesh, at) => (
        <Pickable key={at} id={String(at)}>
          <primitive object={mesh} />
        </Pickable>
      )),
      { canvas: { ...CAMERAS[lens], gl: DEPTHS[depth] } },
    )
    const { camera, gl } = stage.three()
    expect(gl.state.buffers.depth.getReversed()).toBe(depth === 'reversed')
    // A copy from before the first frame has a standard projection, so the oracle does not depend on the depth mode.
    camera.updateMatrixWorld()
    const plainCamera = camera.clone()
    stage.draw()
    const raycaster = new Raycaster()
    const cast = (x, y) => {
      raycaster.setFromCamera(new Vector2(x / 100 - 1, 1 - y / 80), plainCamera)
      return raycaster.intersectObjects(meshes)[0]
    }
    let compared = 0
    for (let sample = 0; sample < 1000; sample++) {
      const [x, y] = [random() * 200, random() * 160]
      const expected = cast(x, y)
      const corners = [0, 1, 2, 3].map((at) => cast(Math.floor(x) + (at & 1), Math.floor(y) + (at >> 1)))
      if (
        !expected ||
        corners.some((other) => other?.object !== expected.object || other.faceIndex !== expected.faceIndex)
      )
        continue
      const hit = stage.picker.pickSync(x, y)
      const normal = expected.face.normal
        .clone()
        .applyNormalMatrix(new Matrix3().getNormalMatrix(expected.object.matrixWorld))
      if (normal.dot(raycaster.ray.direction) > 0) normal.negate()
      expect(hit.object).toBe(expected.object)
      expect(hit.point.distanceTo(expected.point) / expected.distance).toBeLessThan(0.001)
      expect(Math.abs(hit.distance / expected.distance - 1)).toBeLessThan(0.001)
      expect(MathUtils.radToDeg(hit.normal.angleTo(normal))).toBeLessThan(1)
      compared++
    }
    expect(compared).toBeGreaterThan(100)
  })
})

it('gives points and lines a normal towards the camera', async () => {
  const stage = await mount(
    <Pickable id="dot">
      <points position={[2, 1, 0]}>
        <bufferGeometry>
          <bufferAttribute attach="attributes-position" args={[new Float32Array(3), 3]} />
        </bufferGeometry>
        <pointsMaterial size={8} sizeAttenuation={false} />
      </points>
    </Pickable>,
  )
  const hit = await stage.picker.pick(...stage.project(2, 1, 0))
  expect(hit.index).toBe(0)
  expect(hit.point.distanceTo(new Vector3(2, 1, 0))).toBeLessThan(0.02)
  expect(hit.normal.angleTo(new Vector3(-2, -1, 5))).toBeLessThan(0.01)
})
