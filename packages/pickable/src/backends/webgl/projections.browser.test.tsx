import { REVERSED_DEPTH } from '@pickable/scenes/kinds/Kind.ts'
import { Splat } from '@react-three/drei'
import { Outline, Pickable } from 'react-three-pickable'
import {
  Camera,
  DoubleSide,
  Matrix4,
  OrthographicCamera,
  PerspectiveCamera,
  Plane,
  RawShaderMaterial,
  Ray,
  ShaderMaterial,
  Sphere,
  Vector3,
} from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'
import { needReversedDepth } from '../../testing/firefox.ts'
import { changedPixels } from '../../testing/frame.ts'
import { framesSelecting, shows, wrongOutline, wrongPicks } from '../../testing/primaries.ts'
import { placing } from '../../testing/randomObjects.ts'
import { Card } from '../../testing/shapes.tsx'
import { captureLogs, mount } from '../../testing/stage.tsx'

const SIZE = { width: 96, height: 72 }
const EYE = new Vector3(1, 1.5, 6)
const TILT = 0.4
const SURFACE = new Plane(new Vector3(Math.sin(TILT), 0, Math.cos(TILT)), 0)
const DEPTHS = { standard: {}, logarithmic: { logarithmicDepthBuffer: true }, reversed: REVERSED_DEPTH }

function placed(camera) {
  camera.position.copy(EYE)
  camera.lookAt(0, 0, 0)
  camera.updateMatrixWorld()
  return Object.assign(camera, { manual: true })
}

const perspective = () => placed(new PerspectiveCamera(45, 4 / 3, 0.5, 100))
const orthographic = () => placed(new OrthographicCamera(-3.2, 3.2, 2.4, -2.4, 0.5, 100))

/** As apps do it, leaving `projectionMatrixInverse` stale. */
function changed(camera, change) {
  change(camera.projectionMatrix)
  return camera
}

/** As map libraries do it: the camera stays at the origin. */
function folded({ projectionMatrix, matrixWorldInverse }, into = new Camera()) {
  into.projectionMatrix.multiplyMatrices(projectionMatrix, matrixWorldInverse)
  return Object.assign(into, { manual: true })
}

const mirror = (matrix) => matrix.premultiply(new Matrix4().makeScale(-1, 1, 1))
const shear = (matrix) => matrix.multiply(new Matrix4().makeShear(0.1, 0, 0.2, 0, 0.05, 0.03))

/** The ray through a CSS pixel, from the whole path to the screen. It starts on a plane near the camera. */
function rayThrough(camera, x, y) {
  const toWorld = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).invert()
  const [near, far] = (camera.reversedDepth ? [1, 0.5] : [-1, 0]).map((z) =>
    new Vector3((x / SIZE.width) * 2 - 1, 1 - (y / SIZE.height) * 2, z).applyMatrix4(toWorld),
  )
  return new Ray(near, far.sub(near).normalize())
}

/** How the hits on the red surface differ from a CPU ray's. `meet` gives the point and the normal. */
function wrongHits(stage, frame, { eye = EYE, degrees = 0.5, meet = onPlane } = {}) {
  const faults = []
  let judged = 0
  for (let y = 4.3; y < SIZE.height; y += 9) {
    for (let x = 4.8; x < SIZE.width; x += 9) {
      if (![-3, 3].every((dx) => [-3, 3].every((dy) => shows(frame, 'red')(x + dx, y + dy)))) continue
      judged++
      const ray = rayThrough(stage.three().camera, x, y)
      const [point, normal] = meet(ray)
      const hit = stage.picker.pickSync(x, y)
      const errors = hit && {
        point: hit.point.distanceTo(point) / 0.01,
        distance: eye ? Math.abs(hit.distance - point.distanceTo(eye)) / 0.01 : Number(hit.distance <= 0),
        normal: hit.normal.angleTo(normal) / ((degrees * Math.PI) / 180),
        direction: hit.ray.direction.angleTo(ray.direction) / 0.001,
        origin: hit.ray.at(hit.distance, new Vector3()).distanceTo(point) / 0.01,
      }
      for (const [name, error] of Object.entries(errors ?? { miss: 1 })) {
        if (!(error < 1)) faults.push(`${name} at ${x}, ${y}: ${error} times the tolerance`)
      }
    }
  }
  return judged < 3 ? ['too little shows'] : faults.slice(0, 5)
}

const onPlane = (ray) => [ray.intersectPlane(SURFACE, new Vector3()), SURFACE.normal]

/** The line must be whole in front of the backdrop, and absent well inside the lime card that hides its corner. */
function wrongHiddenParts(stage) {
  const { before, after } = framesSelecting(stage, 'red')
  const isLime = shows(before, 'lime')
  const isCovered = ([x, y]) => [-5, 5].every((dx) => [-5, 5].every((dy) => isLime(x + dx, y + dy)))
  const through = changedPixels(before, after).filter(isCovered)
  return [...wrongOutline({ before, after }, { inDoubt: isLime }), ...through.slice(0, 3).map((at) => `${at} shows`)]
}

const scene = (material) => (
  <>
    <Pickable id="red">
      <mesh rotation-y={TILT}>
        <planeGeometry args={[3, 3]} />
        {material ? <primitive object={material} /> : <meshBasicMaterial color="red" side={DoubleSide} />}
      </mesh>
    </Pickable>
    <Pickable id="lime">
      <Card color="lime" size={[1.7, 1.7]} position={[1.3, 1.3, 1.2]} material={{ side: DoubleSide }} />
    </Pickable>
    <Card color="#222" size={[30, 30]} position-z={-2} material={{ side: DoubleSide }} />
    <Outline color="blue" width={3} hidden="hide" />
  </>
)

it('is right through any projection, however it was set', async () => {
  const oblique = (matrix) => Object.assign(matrix.elements, { 2: 0.1, 6: -0.15 })
  const offset = perspective()
  offset.setViewOffset(120, 90, 20, 4, 96, 72)
  const cameras = {
    perspective: [perspective(), EYE],
    'view offset': [offset, EYE],
    mirrored: [changed(perspective(), mirror), EYE],
    sheared: [changed(perspective(), shear), EYE],
    'oblique near plane': [changed(perspective(), oblique), EYE],
    'scaled matrix': [changed(perspective(), (matrix) => matrix.multiplyScalar(40)), EYE],
    folded: [folded(perspective()), EYE],
    'folded into a perspective camera': [folded(perspective(), new PerspectiveCamera()), EYE],
    'folded and mirrored': [changed(folded(perspective()), mirror), EYE],
    orthographic: [orthographic(), null],
    'orthographic and mirrored': [changed(orthographic(), mirror), null],
    'orthographic and sheared': [changed(orthographic(), shear), null],
    'orthographic and folded': [folded(orthographic()), null],
  }
  const stage = await mount(scene(), { ...SIZE, canvas: { camera: perspective() } })
  for (const [name, [camera, eye]] of Object.entries(cameras)) {
    stage.three().set({ camera })
    await stage.update(scene())
    const frame = stage.draw()
    expect.soft(wrongPicks(stage, frame, undefined, 11), name).toEqual([])
    expect.soft(wrongHits(stage, frame, { eye }), name).toEqual([])
    expect.soft(wrongHiddenParts(stage), name).toEqual([])
  }
})

const ending = (code) =>
  new ShaderMaterial({
    vertexShader: `
      #include <common>
      #include <logdepthbuf_pars_vertex>
      #define TRIPLE(value) value *= 3.0
      vec4 divided(vec4 value) { return value / value.w; }
      float calls = 0.0, sums[2] = float[2](0.0, 0.0);
      float counted() { return calls++ + sums[1]++; }
      void main() {
        vec4 clip = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
        gl_Position = clip;
        #include <logdepthbuf_vertex>
        ${code}
      }`,
    fragmentShader: `
      #include <logdepthbuf_pars_fragment>
      void main() {
        #include <logdepthbuf_fragment>
        gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);
      }`,
  })

const RESCALES = [
  'gl_Position /= gl_Position.w;',
  'gl_Position = vec4(clip.xyz / clip.w, 1.0);',
  'gl_Position *= 3.0;',
  'gl_Position = clip * 0.25;',
  'gl_Position = 2.0 * clip;',
  'clip /= 2.0 * clip.w; gl_Position = clip;',
  'gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0) / 4.0;',
]
const BIASES = ['gl_Position.z -= 0.005 * gl_Position.w;', 'gl_Position = vec4(clip.xy, clip.z - 0.02, clip.w);']
const HIDDEN = ['TRIPLE(gl_Position);', 'gl_Position = divided(clip);']
const BOTH = [
  `${BIASES[0]} ${HIDDEN[1].replace('clip', 'gl_Position')}`,
  'gl_Position.z = 0.998 * clip.z - 0.002; TRIPLE(gl_Position); gl_Position.x += counted();',
]
const CLAMP = 'gl_Position.z = min(clip.z, 0.835 * clip.w);'

it.for([
  ['perspective', 'standard', perspective, [...RESCALES, ...BIASES, ...HIDDEN, ...BOTH, CLAMP]],
  ['perspective', 'reversed', perspective, [RESCALES[0], RESCALES[3], HIDDEN[0]]],
  ['folded', 'standard', () => folded(perspective()), [RESCALES[0], BIASES[0], BOTH[1]]],
  ['orthographic', 'standard', orthographic, [RESCALES[0], RESCALES[3], BIASES[0], BOTH[1]]],
])('is right for a shader that rescales or biases its position: %s, %s', async ([name, depth, make, endings], test) => {
  if (depth === 'reversed') needReversedDepth(test)
  const stage = await mount(null, { ...SIZE, canvas: { camera: make(), gl: DEPTHS[depth] } })
  for (const code of endings) {
    await stage.update(scene(ending(code)))
    expect.soft(wrongHits(stage, stage.draw(), { eye: name === 'orthographic' ? null : EYE }), code).toEqual([])
    expect.soft(wrongHiddenParts(stage), code).toEqual([])
  }
})

it('is right for a raw shader, and for a define, that hide a bias and a rescale', async () => {
  const stage = await mount(null, { ...SIZE, canvas: { camera: orthographic() } })
  const fragmentShader = 'void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }'
  const vertexShader = 'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); END; }'
  const defines = { END: 'gl_Position.z -= 0.005; gl_Position *= 2.0' }
  const inputs = 'uniform mat4 projectionMatrix, modelViewMatrix; attribute vec3 position; float sample = 1.0;'
  for (const material of [
    new ShaderMaterial({ vertexShader, fragmentShader, defines }),
    new RawShaderMaterial({ vertexShader: inputs + vertexShader, fragmentShader, defines }),
  ]) {
    await stage.update(scene(material))
    expect.soft(wrongHits(stage, stage.draw(), { eye: null }), material.type).toEqual([])
  }
})

it('runs a shader only once if it ends in a plain projection', async () => {
  const given = vi.spyOn(WebGL2RenderingContext.prototype, 'shaderSource')
  onTestFinished(() => given.mockRestore())
  const waving = new ShaderMaterial({ vertexShader: placing('position + sin(position)') })
  const stage = await mount(scene(waving), { ...SIZE, canvas: { camera: perspective() } })
  const isProbed = () => given.mock.calls.some(([, text]) => text.includes('r3p_projection'))
  expect([stage.picker.pickSync(48, 36).id, isProbed()]).toEqual(['red', false])
  await stage.update(scene(ending(HIDDEN[0])))
  expect([stage.picker.pickSync(48, 36).id, isProbed()]).toEqual(['red', true])
})

const BALL = new Sphere(new Vector3(), 1.4)

/** A ray-traced ball on a flat card. It discards in helpers: one returns a value, and one holds a struct and a loop. */
const impostor = (depth) =>
  new ShaderMaterial({
    vertexShader: `
      varying vec3 world;
      void main() {
        world = (modelMatrix * vec4(position * 1.5, 1.0)).xyz;
        gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
      }`,
    fragmentShader: `
      #define GIVE_UP discard
      uniform mat4 projectionMatrix;
      varying vec3 world;
      struct Meeting { float along; };
      highp float root(const in float square) {
        if (square < 0.0) discard;
        return sqrt(square);
      }
      Meeting meet(vec3 from, vec3 way) {
        for (int turn = 0; turn < 2; turn++) { if (length(way) < 0.5) discard; }
        float b = dot(from, way);
        return Meeting(-b - root(b * b - dot(from, from) + 1.96));
      }
      void main() {
        vec3 way = normalize(world - cameraPosition);
        float along = meet(cameraPosition, way).along;
        if (along > 50.0) GIVE_UP;
        vec4 clip = projectionMatrix * viewMatrix * vec4(cameraPosition + way * along, 1.0);
        gl_FragDepth = ${depth === 'logarithmic' ? 'log2(1.0 + clip.w) / log2(101.0)' : depth === 'reversed' ? 'clip.z / clip.w' : 'clip.z / clip.w * 0.5 + 0.5'};
        gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);
      }`,
  })

it.for(Object.keys(DEPTHS))(
  'is right on the surface that a shader writes to a %s depth buffer',
  async (depth, test) => {
    if (depth === 'reversed') needReversedDepth(test)
    const logs = captureLogs()
    const stage = await mount(scene(impostor(depth)), { ...SIZE, canvas: { camera: perspective(), gl: DEPTHS[depth] } })
    const frame = stage.draw()
    const meet = (ray) => {
      const point = ray.intersectSphere(BALL, new Vector3())
      return [point, point.clone().normalize()]
    }
    expect(wrongPicks(stage, frame)).toEqual([])
    // The normal is that of a facet one pixel wide, on a ball twenty pixels in radius.
    expect(wrongHits(stage, frame, { meet, degrees: 6 })).toEqual([])
    expect(wrongHiddenParts(stage)).toEqual([])
    expect(logs).toEqual([])
  },
)

it('is right on a drei Splat', async () => {
  // One row of a .splat file: a centre, three scales, a colour and a rotation.
  const row = [new Float32Array([0, 0, 0, 1, 0.8, 0.01]), new Uint8Array([255, 0, 0, 255, 255, 128, 128, 140])]
  // drei writes the rows to its textures as they arrive, which is a WebGL error until a frame has made those textures.
  const file = new TransformStream()
  const fetched = vi
    .spyOn(window, 'fetch')
    .mockResolvedValue(new Response(file.readable, { headers: { 'Content-Length': '32' } }))
  onTestFinished(() => fetched.mockRestore())
  const splat = (
    <Pickable id="red">
      <Splat src="one.splat" />
    </Pickable>
  )
  const stage = await mount(splat, { ...SIZE, canvas: { camera: perspective() } })
  stage.draw()
  await new Blob(row).stream().pipeTo(file.writable)
  const frame = await vi.waitUntil(
    () => {
      const drawn = stage.draw()
      return shows(drawn, 'red')(48, 36) && drawn
    },
    { timeout: 20_000 },
  )
  // A splat is flat, and faces the camera.
  const facing = new Plane(EYE.clone().normalize(), 0)
  const meet = (ray) => [ray.intersectPlane(facing, new Vector3()), facing.normal]
  expect(wrongHits(stage, frame, { meet })).toEqual([])
})
