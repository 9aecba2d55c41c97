import { Instance, Instances } from '@react-three/drei'
import { Outline, Pickable } from 'react-three-pickable'
import { AdditiveBlending, BufferAttribute, BufferGeometry, Points, PointsMaterial } from 'three'
import { expect, it, vi } from 'vitest'
import { changedPixels } from '../frame.ts'
import { framesSelecting, wrongOutline } from '../primaries.ts'
import { Card, Tile } from '../shapes.tsx'
import { FLAT_VIEW, mount } from '../stage.tsx'

/** Counts the bytes that go to the GPU's textures and buffers. */
function watchUploads(renderer) {
  const queue = renderer.backend?.device?.queue
  const api = queue ?? renderer.backend?.gl ?? renderer.getContext()
  const names = queue ? ['writeTexture', 'writeBuffer'] : ['texImage2D', 'texSubImage2D', 'bufferData', 'bufferSubData']
  const spies = names.map((name) => vi.spyOn(api, name))
  return () => {
    const given = spies.flatMap((spy) => spy.mock.calls.flat())
    for (const spy of spies) spy.mockClear()
    return given.reduce((sum, one) => sum + (one?.byteLength ?? 0), 0)
  }
}

/** An outline's work must follow the selection, not the scene. */
export function itFollowsTheSelection(backend) {
  const mounted = (scene) => mount(scene, { canvas: FLAT_VIEW, backend })
  const outline = <Outline color="blue" width={3} hidden="show" />

  it('uploads a few bytes when the hover moves near the end of a million points', async () => {
    const COUNT = 1_000_000
    const positions = new Float32Array(COUNT * 3)
    positions.set([-2, 0, 0, 0, 0, 0, 2, 0, 0], (COUNT - 3) * 3)
    const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3))
    // Drawing them all would only make the test slow.
    geometry.setDrawRange(COUNT - 3, 3)
    const stage = await mounted(
      <>
        <Pickable id="cloud" indexed>
          <primitive object={new Points(geometry, new PointsMaterial({ color: 'red', sizeAttenuation: false }))} />
        </Pickable>
        <Outline of="hover" color="blue" width={4} />
      </>,
    )
    const uploaded = watchUploads(stage.three().gl)
    const bytes = [0, 1, 2].map((at) => {
      stage.store.getState().setHovered({ id: 'cloud', index: COUNT - 3 + at })
      const frame = stage.draw()
      expect([60, 100, 140].map((x) => frame.at(x + 2, 80)[2])).toEqual([0, 1, 2].map((one) => (one === at ? 255 : 0)))
      return uploaded()
    })
    expect(bytes[0]).toBeGreaterThan(positions.byteLength)
    expect(Math.max(bytes[1], bytes[2])).toBeLessThan(8192)
  })

  it('looks at nothing but the selection and its ancestors', async () => {
    const others = Array.from({ length: 40 }, (_, at) => <Tile key={at} id={String(at)} position-x={50} />)
    const stage = await mounted(
      <>
        <ambientLight />
        {others}
        <Tile id="left" position-x={-3} />
        <Tile id="right" position-x={3} />
        {outline}
      </>,
    )
    framesSelecting(stage, 'left')
    let reads = 0
    // A walk reads the first, and the search for an owner the second.
    const other = stage.three().scene.getObjectByProperty('isMesh', true)
    for (const name of ['visible', 'parent']) {
      const value = other[name]
      Object.defineProperty(other, name, { get: () => (reads++, value), set: () => {} })
    }
    stage.draw()
    const readsByThree = reads
    reads = 0
    expect(wrongOutline(framesSelecting(stage, ['right', 'left']))).toEqual([])
    expect(reads).toBe(2 * readsByThree)
  })

  it('follows what is added, hidden and moved while it is selected', async () => {
    const scene = ({ visible = true, added = false }) => (
      <>
        {added && <Card color="lime" position-x={-4} size={[1, 1]} />}
        <group visible={visible}>
          <Tile id="tile">{added && <Tile id="inner" position-x={3} />}</Tile>
        </group>
        <Instances frustumCulled={false}>
          <planeGeometry />
          <meshBasicMaterial color="red" />
          <Pickable id="one">
            <Instance position-y={3} />
          </Pickable>
        </Instances>
      </>
    )
    const stage = await mounted(null)
    for (const step of [{}, { added: true }, { visible: false }]) {
      await stage.update(
        <>
          {scene(step)}
          {outline}
        </>,
      )
      expect(wrongOutline(framesSelecting(stage, ['one', 'tile']))).toEqual([])
    }
  })

  it('draws a material that depends on the lights with those of this frame', async () => {
    const stage = await mounted(
      <>
        <ambientLight name="lamp" intensity={3} visible={false} />
        <Pickable id="glow">
          <mesh>
            <planeGeometry args={[2, 2]} />
            <meshLambertMaterial color="red" blending={AdditiveBlending} transparent />
          </mesh>
        </Pickable>
        {outline}
      </>,
    )
    const { before, after } = framesSelecting(stage, 'glow')
    expect(changedPixels(before, after)).toEqual([])
    stage.three().scene.getObjectByName('lamp').visible = true
    expect(wrongOutline(framesSelecting(stage, 'glow'))).toEqual([])
  })
}
