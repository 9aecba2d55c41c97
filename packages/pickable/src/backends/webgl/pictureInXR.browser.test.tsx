import { useFrame } from '@react-three/fiber'
import { ImageEffect, Outline, Pickable } from 'react-three-pickable'
import { HalfFloatType, PerspectiveCamera } from 'three'
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js'
import { expect, it } from 'vitest'
import { testHeadset } from '../../testing/contract/headset.tsx'
import { outlineFaults } from '../../testing/dilation.ts'
import { WEBGL } from '../../testing/webglBackend.ts'
import { mountXR } from '../../testing/xr.tsx'

// One of three's own passes, which renders with a camera. It mirrors the image, and shades it from left to right.
const pass = new ShaderPass({
  uniforms: { tDiffuse: { value: null } },
  vertexShader:
    'varying vec2 at; void main() { at = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }',
  fragmentShader: `uniform sampler2D tDiffuse; varying vec2 at;
    void main() { gl_FragColor = texture2D(tDiffuse, vec2(1.0 - at.x, at.y)) * vec4(vec3(0.5 + at.x / 2.0), 1.0); }`,
})

testHeadset(
  WEBGL,
  <ImageEffect effect={{ apply: (renderer, source, destination) => pass.render(renderer, destination, source) }} />,
)

/** Shows the scene on the page as well, from a camera of its own, after the session's render. */
function Spectator() {
  useFrame(({ gl, scene, camera }) => {
    gl.render(scene, camera)
    const target = gl.getRenderTarget()
    const { enabled } = gl.xr
    gl.xr.enabled = false
    gl.setRenderTarget(null)
    gl.render(scene, new PerspectiveCamera().translateZ(9))
    gl.setRenderTarget(target)
    gl.xr.enabled = enabled
  }, 1)
  return null
}

it.for([
  { name: "beside a spectator's view", more: <Spectator /> },
  { name: "through the renderer's own output pass", canvas: { flat: false, gl: { outputBufferType: HalfFloatType } } },
])('outlines each eye $name', async ({ more, canvas }) => {
  const scene = (outline) => (
    <>
      <Pickable id="ball">
        <mesh position={[0, 1.6, -2]}>
          <sphereGeometry args={[0.4]} />
          <meshBasicMaterial color="red" />
        </mesh>
      </Pickable>
      {more}
      {outline}
    </>
  )
  const stage = await mountXR(scene(), { canvas, initial: { selection: [{ id: 'ball' }] } })
  const plain = await stage.enter()
  await stage.update(scene(<Outline activeColor="#ff8000" width={4} />))
  const faults = async () =>
    (await stage.step()).flatMap((after, at) => {
      const inside = (x, y) => plain[at].at(x, y)[0] > 0
      return outlineFaults({ before: plain[at], after, inside, width: 4, color: [255, 128, 0, 255] })
    })
  await expect.poll(faults, { timeout: 10_000 }).toEqual([])
})
