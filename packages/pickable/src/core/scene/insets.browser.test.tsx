import { Mask, useMask } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { EffectComposer, Vignette } from '@react-three/postprocessing'
import { useMemo } from 'react'
import { blit, ImageEffect, Outline, Pickable } from 'react-three-pickable'
import { ArrayCamera, PerspectiveCamera, Plane, Raycaster, ShaderMaterial, Vector2, Vector3, Vector4 } from 'three'
import { WebGLRenderTarget } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { changedPixels } from '../../testing/frame.ts'
import { framesSelecting, shows, wrongOutline, wrongPicks } from '../../testing/primaries.ts'
import { Card, Tile } from '../../testing/shapes.tsx'
import { mount } from '../../testing/stage.tsx'

const SIZE = { width: 120, height: 90 }
/** As three takes them: CSS pixels from the bottom left. */
const [WHOLE, LEFT, RIGHT, CORNER] = [
  [0, 0, 120, 90],
  [0, 0, 60, 90],
  [60, 0, 60, 90],
  [4, 4, 48, 40],
]

function cameraFor([, , width, height], ...position) {
  const camera = new PerspectiveCamera(50, width / height, 0.5, 50)
  camera.position.set(...position)
  camera.lookAt(0, 0, 0)
  camera.updateMatrixWorld()
  return Object.assign(camera, { manual: true })
}

const world = (
  <>
    <Tile id="red" size={[2.4, 2.4]} position-x={-1.2} />
    <Tile id="lime" color="lime" size={[1.6, 2]} position-x={1.8} />
    <Outline color="blue" width={3} />
  </>
)

/** Renders the scene once for each part. A part with no camera uses the Canvas's own. */
function Parts({ parts, priority = 1 }) {
  useFrame(({ gl, scene, camera: own }) => {
    const { autoClear } = gl
    for (const { rect, camera = own, clears = true, scissor = rect !== WHOLE } of parts) {
      gl.setViewport(...rect)
      gl.setScissor(...rect)
      gl.setScissorTest(scissor)
      gl.autoClear = clears === true
      if (!gl.autoClear) gl.clear(clears === 'by hand')
      gl.render(scene, camera)
    }
    gl.setViewport(...WHOLE)
    gl.setScissorTest(false)
    gl.autoClear = autoClear
  }, priority)
  return null
}

const composer = (props) => (
  <EffectComposer multisampling={0} {...props}>
    <Vignette darkness={0} />
  </EffectComposer>
)

/** Judges picks, points and the outline in each part. A later part covers an earlier one. */
function expectRightIn(stage, parts, name = '') {
  const { before, after } = framesSelecting(stage, 'red')
  const ratio = before.width / SIZE.width
  expect.soft(wrongPicks(stage, before, undefined, 9 * ratio), name).toEqual([])
  const within = ([left, bottom, width, height], x, y) => {
    const [across, up] = [x / ratio - left, SIZE.height - (y + 1) / ratio - bottom]
    return across >= 0 && across < width && up >= 0 && up < height
  }
  parts.forEach(({ rect, camera = stage.three().camera }, at) => {
    const isCovered = (x, y) => parts.slice(at + 1).some((later) => within(later.rect, x, y))
    const isHere = (x, y) => within(rect, x, y) && !isCovered(x, y)
    const here = { ...after, at: (x, y) => (isHere(x, y) ? after : before).at(x, y) }
    const inside = (x, y) => isHere(x, y) && shows(before, 'red')(x, y)
    const more = { inside, expected: isHere, inDoubt: isCovered, width: 3 * ratio }
    expect.soft(wrongOutline({ before, after: here }, more), `outline in part ${at} ${name}`).toEqual([])

    const { x, y } = new Vector3(-0.5, 0.7, 0).project(camera)
    const raycaster = new Raycaster()
    raycaster.setFromCamera(new Vector2(x, y), camera)
    const point = raycaster.ray.intersectPlane(new Plane(new Vector3(0, 0, 1)), new Vector3())
    const hit = stage.picker.pickSync(rect[0] + ((x + 1) / 2) * rect[2], 90 - rect[1] - ((y + 1) / 2) * rect[3])
    expect.soft(hit?.point.distanceTo(point), `point in part ${at} ${name}`).toBeLessThan(0.01)
    expect.soft(hit?.distance, `distance in part ${at} ${name}`).toBeCloseTo(point.distanceTo(camera.position), 2)
  })
}

const main = { rect: WHOLE }
const minimap = { rect: CORNER, camera: cameraFor(CORNER, -2, 1, 7) }
const halves = [
  { rect: LEFT, camera: cameraFor(LEFT, 0, 0, 9) },
  { rect: RIGHT, camera: cameraFor(RIGHT, 4, 2, 7) },
]
const LAYOUTS = {
  'a minimap': [main, minimap],
  'a minimap that the background clears': [main, { ...minimap, clears: false }],
  'a minimap that is cleared by hand': [main, { ...minimap, clears: 'by hand' }],
  'a minimap through the view’s own camera': [main, { rect: [4, 4, 48, 36] }],
  'a split screen': halves,
  'a split screen with the view’s own camera on one side': [{ rect: LEFT }, halves[1]],
  'a split screen with a minimap': [...halves, { rect: [4, 2, 40, 30], camera: minimap.camera }],
  'another camera over the whole view': [{ rect: WHOLE, camera: cameraFor(WHOLE, 3, -2, 8) }],
  'the view’s own camera alone again': [main],
}
const viewing = (dpr = 1) => ({ ...SIZE, canvas: { dpr, camera: cameraFor(WHOLE, 0, 0, 6) } })

it.for([1, 2])('picks and outlines in each part as the layout changes, at pixel ratio %s', async (dpr) => {
  const stage = await mount(null, viewing(dpr))
  for (const [name, parts] of Object.entries(LAYOUTS).slice(0, dpr === 1 ? Infinity : 1)) {
    await stage.update(
      <>
        {world}
        {name.includes('background') && <color attach="background" args={['#222']} />}
        <Parts parts={parts} />
      </>,
    )
    expectRightIn(stage, parts, name)
  }
})

it('picks through an inset that does not clear, where it shows nothing', async () => {
  const parts = [main, { ...minimap, clears: false, scissor: false }]
  const stage = await mount(
    <>
      {world}
      <Parts parts={parts} />
    </>,
    viewing(),
  )
  expect(wrongPicks(stage, stage.draw())).toEqual([])
})

it('picks what a second camera lays over the whole view', async () => {
  const overlay = cameraFor(WHOLE, 0, 0, 6)
  overlay.layers.set(1)
  const stage = await mount(
    <>
      <Tile id="lime" color="lime" size={[4, 3]} position-z={1} />
      <Pickable id="red">
        <Card layers-mask={2} position={[1.8, 0, -1]} />
      </Pickable>
      <Outline color="blue" width={3} />
      <Parts parts={[main, { rect: WHOLE, camera: overlay, clears: false }]} />
    </>,
    viewing(),
  )
  const frames = framesSelecting(stage, 'red')
  expect(wrongPicks(stage, frames.before)).toEqual([])
  expect(wrongOutline(frames)).toEqual([])
})

it.for([1, 2])('picks and outlines through an ArrayCamera at pixel ratio %s', async (dpr) => {
  const cameras = halves.map(({ rect, camera }) =>
    Object.assign(camera.clone(), { viewport: new Vector4(...rect).multiplyScalar(dpr) }),
  )
  const camera = Object.assign(new ArrayCamera(cameras), { manual: true })
  camera.position.z = 9
  const stage = await mount(world, { ...SIZE, canvas: { dpr, camera } })
  expectRightIn(stage, halves)
  const found = await stage.picker.pickRect({ x: 0, y: 0, ...SIZE })
  expect(found.map(({ id }) => id).toSorted()).toEqual(['lime', 'red'])
})

it('picks and outlines in a minimap over a composer', async () => {
  const stage = await mount(
    <>
      {world}
      {composer()}
      <Parts parts={[minimap]} priority={2} />
    </>,
    viewing(),
  )
  await vi.waitUntil(() => shows(stage.draw(), 'lime')(90, 45), { timeout: 20_000 })
  expectRightIn(stage, [main, minimap])
})

it('takes no notice of a render into a texture', async () => {
  function Monitor() {
    const target = useMemo(() => new WebGLRenderTarget(16, 16), [])
    useFrame(({ gl, scene }) => {
      gl.setRenderTarget(target)
      gl.render(scene, minimap.camera)
      gl.setRenderTarget(null)
    })
    return null
  }
  expectRightIn(
    await mount(
      <>
        {world}
        <Monitor />
      </>,
      viewing(),
    ),
    [main],
  )
})

it('applies an image effect once to each pixel of the main image', async () => {
  const material = new ShaderMaterial({
    vertexShader: 'varying vec2 at; void main() { at = uv; gl_Position = vec4(position.xy, 0.5, 1.0); }',
    fragmentShader:
      'uniform sampler2D tDiffuse; varying vec2 at; void main() { gl_FragColor = texture2D(tDiffuse, at).grba; }',
  })
  const swap = { apply: vi.fn((renderer, source, destination) => blit(renderer, source, destination, material)) }
  const stage = await mount(null, viewing())
  for (const name of ['a minimap', 'a split screen', 'another camera over the whole view']) {
    const scene = (effect) => (
      <>
        {world}
        <Parts parts={LAYOUTS[name]} />
        {effect && <ImageEffect effect={effect} />}
      </>
    )
    await stage.update(scene())
    const plain = stage.draw()
    await stage.update(scene(swap))
    swap.apply.mockClear()
    const shown = stage.draw()
    // Like a Hud, a minimap is drawn over the effects.
    const isOver = (x, y) => name === 'a minimap' && x >= 4 && x < 52 && y >= 46 && y < 86
    const at = (x, y) => (isOver(x, y) ? [0, 1, 2, 3] : [1, 0, 2, 3]).map((channel) => plain.at(x, y)[channel])
    expect.soft(changedPixels({ ...plain, at }, shown).length, name).toBe(0)
    expect.soft(swap.apply, name).toHaveBeenCalledOnce()
  }
})

describe('a drei Mask', () => {
  function Masked() {
    return (
      <>
        <Mask id={1} position-x={0.5}>
          <circleGeometry args={[1.2, 48]} />
        </Mask>
        <Tile id="red" size={[5, 4]} material={useMask(1)} />
        <Outline color="blue" width={3} />
      </>
    )
  }

  it.for([
    [false, true],
    [true, false],
  ])(
    'follows the target’s stencil, with one on the canvas: %s, in the composer: %s',
    async ([stencil, stencilBuffer]) => {
      const { canvas } = viewing()
      const scene = (composed) => (
        <>
          <Masked />
          {composed && composer({ stencilBuffer, enableNormalPass: true })}
        </>
      )
      const stage = await mount(null, { ...SIZE, canvas: { ...canvas, gl: { stencil } } })
      for (const composed of [true, false]) {
        await stage.update(scene(composed))
        const isCut = composed ? stencilBuffer : stencil
        await vi.waitUntil(
          () => {
            const isRed = shows(stage.draw(), 'red')
            return isRed(68, 45) && isRed(25, 45) !== isCut
          },
          { timeout: 20_000 },
        )
        const frames = framesSelecting(stage, 'red')
        expect.soft(wrongPicks(stage, frames.before, ['red'], 9), `composed: ${composed}`).toEqual([])
        expect.soft(wrongOutline(frames), `composed: ${composed}`).toEqual([])
      }
    },
  )
})
