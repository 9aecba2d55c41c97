import { MeshTransmissionMaterial } from '@react-three/drei'
import { Pickable } from 'react-three-pickable'
import { DataTexture, Mesh, MeshBasicMaterial, PlaneGeometry, RawShaderMaterial, ShaderMaterial, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { skinned } from '../../testing/builtIns.tsx'
import { placing, WHITE, withHook } from '../../testing/randomObjects.ts'
import { instancedCards, Tile } from '../../testing/shapes.tsx'
import { mount } from '../../testing/stage.tsx'

const canvas = { camera: { position: [1, 2, 10], fov: 35 } }

/** Picks where a world position shows, and expects the hit to be there, on the subject. */
function expectHitAt(stage, position, normal) {
  const hit = stage.picker.pickSync(...stage.project(...position))
  expect(hit.id).toBe('subject')
  expect(hit.point.distanceTo(new Vector3(...position)) / hit.distance).toBeLessThan(0.001)
  if (normal) expect(hit.normal.angleTo(new Vector3(...normal))).toBeLessThan(Math.PI / 180)
}

it('puts the point and the normal on a displaced surface', async () => {
  // The left edge stays and the right edge rises, which makes a ramp.
  const ramp = new DataTexture(new Uint8Array([0, 0, 0, 0, 255, 255, 255, 255]), 2, 1)
  ramp.needsUpdate = true
  const scene = (height) => (
    <Pickable id="subject">
      <mesh>
        <planeGeometry args={[4, 4]} />
        <meshStandardMaterial displacementMap={ramp} displacementScale={height} />
      </mesh>
    </Pickable>
  )
  const stage = await mount(null, { canvas })
  for (const height of [2, -1]) {
    await stage.update(scene(height))
    stage.draw()
    for (const x of [-1.5, 0.2, 1.7]) expectHitAt(stage, [x, 0.7, (height * (x + 2)) / 4], [-height, 0, 4])
  }
})

it('puts the point at the depth that a shader writes', async () => {
  const material = new ShaderMaterial({
    fragmentShader: `
      uniform mat4 projectionMatrix;
      void main() {
        vec4 clip = projectionMatrix * vec4(0.0, 0.0, -8.0, 1.0);
        gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;
        gl_FragColor = vec4(1.0);
      }`,
  })
  const stage = await mount(
    <Pickable id="subject">
      <mesh material={material} rotation-y={0.5}>
        <planeGeometry args={[4, 4]} />
      </mesh>
    </Pickable>,
    { canvas: { camera: { position: [0, 0, 10], fov: 35, near: 1, far: 50 } } },
  )
  stage.draw()
  expectHitAt(stage, [0.6, -0.4, 2], [0, 0, 1])
})

it.for([
  ['three’s transmission', <meshPhysicalMaterial key="" transmission={1} thickness={2} roughness={0} />],
  ['drei’s transmission', <MeshTransmissionMaterial key="" thickness={2} samples={1} resolution={32} />],
  ['blending without depth', <meshBasicMaterial key="" transparent opacity={0.3} depthWrite={false} side={2} />],
])('puts the point on the near face of glass made by %s', async ([, material]) => {
  const stage = await mount(
    <>
      <Pickable id="subject">
        <mesh>
          <boxGeometry args={[3, 3, 2]} />
          {material}
        </mesh>
      </Pickable>
      <Tile id="inside" size={[2.5, 2.5]} />
    </>,
    { canvas },
  )
  stage.draw()
  expectHitAt(stage, [0.4, 0.3, 1], [0, 0, 1])
})

it('takes a surface from where the shader put it, whichever of three’s steps that leaves out', async () => {
  const plain = () => new ShaderMaterial({ vertexShader: placing('position'), fragmentShader: WHITE })
  const morphed = (material) => {
    const geometry = new PlaneGeometry(2, 2)
    geometry.morphAttributes.position = [new PlaneGeometry(5, 3).translate(0, 0, 1).attributes.position]
    return Object.assign(new Mesh(geometry, material), { morphTargetInfluences: [1] })
  }
  const without = (chunk) =>
    Object.assign(new MeshBasicMaterial(), {
      onBeforeCompile: (shader) => void (shader.vertexShader = shader.vertexShader.replace(`#include <${chunk}>`, '')),
      customProgramCacheKey: () => chunk,
    })
  const posed = (material) => {
    const mesh = skinned(new PlaneGeometry(2, 2), material)
    mesh.skeleton.bones[0].position.x = 6
    return Object.assign(mesh, { frustumCulled: false })
  }
  const instanced = (material) => Object.assign(instancedCards([[6, 0, 0]]), { material, frustumCulled: false })
  const raw = new RawShaderMaterial({
    vertexShader: `uniform mat4 projectionMatrix, modelViewMatrix; attribute vec3 position; attribute mat4 instanceMatrix;
      void main() { vec3 transformed = position;\n#include <project_vertex>\n}`,
    fragmentShader: WHITE,
  })
  const subjects = {
    'morphs, by a ShaderMaterial': morphed(plain()),
    'morphs, by a hook': morphed(without('morphtarget_vertex')),
    'morphs, by an #undef': morphed(
      withHook(new MeshBasicMaterial(), 'vertexShader', 'common', '#undef USE_MORPHTARGETS'),
    ),
    'a skin, by a ShaderMaterial': posed(plain()),
    'a skin, by a hook': posed(without('skinning_vertex')),
    'instances, by a ShaderMaterial': instanced(plain()),
    'instances, by a raw shader that lacks the define': instanced(raw),
  }
  const stage = await mount(null, { canvas })
  for (const [name, object] of Object.entries(subjects)) {
    await stage.update(
      <Pickable id="subject">
        <primitive key={name} object={object} />
      </Pickable>,
    )
    const spot = stage.project(0.7, 0.4, 0)
    expect(stage.draw().at(...spot), name).toEqual([255, 255, 255, 255])
    const { uv, corners = [] } = stage.picker.pickSync(...spot, { surface: true })?.surface ?? {}
    const found = [...(uv ?? []), ...corners.flatMap(({ x, y, z }) => [Math.abs(x), Math.abs(y), z])]
    expect.soft(found, name).toEqual([0.85, 0.7, 1, 1, 0, 1, 1, 0, 1, 1, 0].map((one) => expect.closeTo(one, 2)))
  }
})
