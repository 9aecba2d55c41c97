import { Pickable } from 'react-three-pickable'
import * as THREE from 'three'
import { drawnByPick } from './primaries.ts'
import { FLAT_VIEW, mount } from './stage.tsx'

/** A mesh whose every vertex follows one bone. */
export function skinned(geometry, material) {
  const { count } = geometry.attributes.position
  const weights = new Float32Array(count * 4).map((_, at) => (at % 4 === 0 ? 1 : 0))
  geometry.setAttribute('skinIndex', new THREE.BufferAttribute(new Uint16Array(count * 4), 4))
  geometry.setAttribute('skinWeight', new THREE.BufferAttribute(weights, 4))
  const mesh = new THREE.SkinnedMesh(geometry, material).add(new THREE.Bone())
  mesh.bind(new THREE.Skeleton([...mesh.children]))
  return mesh
}

const MESHES = {
  mesh: (geometry, material) => new THREE.Mesh(geometry, material),
  instanced: (geometry, material) => new THREE.InstancedMesh(geometry, material, 1),
  skinned,
  batched(geometry, material) {
    const batch = new THREE.BatchedMesh(1, 4, 6, material)
    batch.addInstance(batch.addGeometry(geometry))
    return batch
  },
  morphed(geometry, material) {
    geometry.morphAttributes.position = [geometry.attributes.position.clone()]
    return new THREE.Mesh(geometry, material)
  },
}

const MOVES_VERTICES =
  'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position + normal, 1.0); }'

const SURFACES = [
  THREE.MeshBasicMaterial,
  THREE.MeshLambertMaterial,
  THREE.MeshPhongMaterial,
  THREE.MeshStandardMaterial,
  THREE.MeshPhysicalMaterial,
  THREE.MeshToonMaterial,
  THREE.MeshMatcapMaterial,
  THREE.MeshNormalMaterial,
  THREE.MeshDepthMaterial,
]

/** Of every built-in material on every kind of object, and one `control` shader, those that a far-off pick draws. */
export async function unculledBuiltIns() {
  const plane = () => new THREE.PlaneGeometry()
  const objects = {
    control: new THREE.Mesh(plane(), new THREE.ShaderMaterial({ vertexShader: MOVES_VERTICES })),
    shadow: new THREE.Mesh(plane(), new THREE.ShadowMaterial()),
    line: new THREE.Line(plane(), new THREE.LineBasicMaterial()),
    dashes: new THREE.LineSegments(plane(), new THREE.LineDashedMaterial()),
    points: new THREE.Points(plane(), new THREE.PointsMaterial()),
    sprite: new THREE.Sprite(),
  }
  for (const Surface of SURFACES) {
    for (const [kind, make] of Object.entries(MESHES)) {
      objects[`${Surface.name} ${kind}`] = make(plane(), new Surface())
    }
  }
  const stage = await mount(
    <Pickable id="all">
      {Object.entries(objects).map(([name, object]) => (
        <primitive key={name} object={object} name={name} />
      ))}
    </Pickable>,
    { canvas: FLAT_VIEW },
  )
  return drawnByPick(stage, 5, 5)
}
