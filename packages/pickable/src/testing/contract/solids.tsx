import { Instance, Instances } from '@react-three/drei'
import {
  BatchedMesh,
  Bone,
  BufferAttribute,
  Color,
  ExtrudeGeometry,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Path,
  Shape,
  Skeleton,
  SkinnedMesh,
  Vector2,
  Vector3,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

const square = (size) =>
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => new Vector2(x, y).multiplyScalar(size / 2))

/** A square pipe along z, 2 wide with a hole of 1, whose vertices are not welded. */
export function pipe(from = -1, to = 1) {
  const shape = new Shape(square(2))
  shape.holes.push(new Path(square(1)))
  // With no bevel at all, r175 leaves the ends open.
  return new ExtrudeGeometry(shape, { depth: to - from, bevelSize: 0, bevelThickness: 0, bevelSegments: 1 }).translate(
    0,
    0,
    from,
  )
}

export const XS = [-1.5, 1.5]
export const COLORS = ['red', 'lime']

const filled = (geometry, values, Numbers = Float32Array) =>
  new BufferAttribute(
    Numbers.from({ length: geometry.attributes.position.count * values.length }, (_, at) => values[at % values.length]),
    values.length,
  )
const red = () => new MeshBasicMaterial({ color: 'red' })

function placed(mesh) {
  XS.forEach((x, at) => {
    mesh.setMatrixAt(at, new Matrix4().setPosition(x, 0, 0))
    mesh.setColorAt(at, new Color(COLORS[at]))
  })
  return mesh
}

/** Some of the triangles of a geometry with no index. */
function trianglesOf(geometry, keeps) {
  const corners = [...Array(geometry.attributes.position.count).keys()]
  return geometry.clone().setIndex(corners.filter((corner) => keeps(Math.floor(corner / 3))))
}

/**
 * Each is a pipe at each of `XS`, from -1 to 1 in z. Those with `indices` have the `COLORS`, and the others are red.
 * `lift(height)` moves the pipes along y in the way that the kind has for that.
 */
export const SOLIDS = {
  meshes: () => ({
    contents: XS.map((x) => <mesh key={x} position-x={x} scale-x={Math.sign(x)} geometry={pipe()} material={red()} />),
  }),
  'a part in two materials': () => ({
    contents: XS.map((x) => (
      <group key={x} position-x={x}>
        {[0, 1].map((half) => (
          <mesh key={half} geometry={trianglesOf(pipe(), (at) => at % 2 === half)} material={red()} />
        ))}
      </group>
    )),
  }),
  features() {
    const parts = XS.map((x, at) => {
      const geometry = pipe().translate(x, 0, 0)
      return geometry
        .setAttribute('part', filled(geometry, [[7, 70_001][at]]))
        .setAttribute('color', filled(geometry, new Color(COLORS[at]).toArray()))
    })
    const mesh = new Mesh(mergeGeometries(parts), new MeshBasicMaterial({ vertexColors: true }))
    return { indices: [7, 70_001], indexBy: { attribute: 'part' }, contents: <primitive object={mesh} /> }
  },
  instances() {
    const mesh = placed(new InstancedMesh(pipe(), new MeshBasicMaterial(), 2))
    const lift = (height) => {
      XS.forEach((x, at) => mesh.setMatrixAt(at, new Matrix4().setPosition(x, height, 0)))
      mesh.instanceMatrix.needsUpdate = true
    }
    return { indices: [0, 1], lift, contents: <primitive object={mesh} /> }
  },
  "drei's instances": () => ({
    indices: [0, 1],
    contents: (
      <Instances geometry={pipe()} limit={2}>
        <meshBasicMaterial />
        {XS.map((x, at) => (
          <Instance key={x} position-x={x} color={COLORS[at]} />
        ))}
      </Instances>
    ),
  }),
  'a batch'() {
    const batch = new BatchedMesh(2, 400, 0, new MeshBasicMaterial())
    for (const geometry of [pipe(), pipe(-1.01, 1)]) batch.addInstance(batch.addGeometry(geometry))
    return { indices: [0, 1], contents: <primitive object={placed(batch)} /> }
  },
  'a skin'() {
    const geometry = mergeGeometries(XS.map((x) => pipe().translate(x, 0, 5)))
    geometry
      .setAttribute('skinIndex', filled(geometry, [0, 0, 0, 0], Uint16Array))
      .setAttribute('skinWeight', filled(geometry, [1, 0, 0, 0]))
    const [mesh, bone] = [new SkinnedMesh(geometry, red()), new Bone()]
    mesh.add(bone).bind(new Skeleton([bone]))
    bone.position.z = -5
    return { lift: (height) => (bone.position.y = height), contents: <primitive object={mesh} frustumCulled={false} /> }
  },
  'what a shader moves'(backend) {
    const offset = new Vector3(0, 0, -5)
    const material = backend.shifting({ color: 'red' }, offset)
    const geometry = mergeGeometries(XS.map((x) => pipe().translate(x, 0, 5)))
    return { lift: (height) => (offset.y = height), contents: <mesh geometry={geometry} material={material} /> }
  },
}
