import { createRef } from 'react'
import { Pickable } from 'react-three-pickable'
import { WebGLRenderTarget } from 'three'
import { expect, it, vi } from 'vitest'
import { Card, instancedCards, Tile } from '../shapes.tsx'
import { FLAT_VIEW, frames, mount } from '../stage.tsx'
import { send, watchReads } from './reads.ts'

async function hovering(scene, { layer, ...options }) {
  const heard = { hit: null }
  const own = { hover: true, onHover: (hit) => (heard.hit = hit), ...layer }
  const stage = await mount(scene, { canvas: FLAT_VIEW, ...options, layer: own })
  stage.draw()
  // Reads settle in order, so hover's has by the time that a later one does. That one is told apart by its two pixels.
  const rest = async () => {
    const count = stage.reads.length
    const dpr = stage.three().gl.getPixelRatio()
    await frames(1)
    await stage.picker.pickRect({ x: 0, y: 0, width: 2 / dpr, height: 1 / dpr })
    stage.reads.splice(stage.reads.lastIndexOf(2), 1)
    if (stage.reads.length > count) await rest()
  }
  Object.assign(stage, {
    layer: own,
    reads: [],
    /** What hover says there. */
    async moveTo(x, y) {
      send(stage, 'pointermove', x, y)
      await rest()
      return heard.hit
    },
    /** The same, with no time for a read. */
    flickTo: (x, y) => (send(stage, 'pointermove', x, y), heard.hit),
  })
  // The code has arrived, and the shaders are compiled.
  await vi.waitUntil(() => stage.moveTo(100, 80), { timeout: 30_000 })
  send(stage, 'pointerleave', 0, 0)
  stage.reads = watchReads(stage)
  return stage
}

const SPOT = 7 * 7

/** What hover must do over a frame that is not drawn again, on any backend. */
export function hoverTileContract(backend, ratiosAndRadii) {
  it.each(ratiosAndRadii)(
    'answers small moves as fresh picks do, at pixel ratio %i and radius %i',
    async (dpr, radius) => {
      const stage = await hovering(
        <>
          <Pickable id="ball" data="round">
            <mesh>
              <sphereGeometry args={[0.6]} />
            </mesh>
          </Pickable>
          <Pickable id="cards" indexed>
            <primitive
              object={instancedCards(
                [0.8, 1.1, 1.9].map((x) => [x, 0.3, -x]),
                0.5,
              )}
            />
          </Pickable>
          <Card position={[-0.5, 0, 1]} size={[0.3, 2]} />
        </>,
        { backend, canvas: { dpr }, layer: { radius } },
      )
      const path = Array.from({ length: 20 }, (_, at) => [78.25 + at * 3.5, 78.5 - at * 0.25])
      const hits = []
      for (const point of path) hits.push(await stage.moveTo(...point))
      expect(stage.reads.length).toBeLessThanOrEqual(3)
      expect(new Set(hits.map((hit) => hit && `${hit.id} ${hit.index}`)).size).toBeGreaterThanOrEqual(4)
      const fresh = await Promise.all(path.map((point) => stage.picker.pick(...point, { radius })))
      const numbers = (hit) =>
        hit && [hit.distance, ...hit.point, ...hit.normal, ...hit.ray.origin, ...hit.ray.direction]
      const names = (hit) => hit && [hit.id, hit.index, hit.data, hit.object.id, hit.path]
      expect(hits.map(names)).toEqual(fresh.map(names))
      expect(hits.map(numbers)).toEqual(fresh.map(numbers))
      expect(stage.flickTo(...path[12])).toEqual(fresh[12])
    },
  )

  it('reads again after whatever could change the answer', async () => {
    const tile = createRef()
    const scene = (props) => <Tile id="tile" ref={tile} material={{ transparent: true, opacity: 0.5 }} {...props} />
    const stage = await hovering(scene(), { backend })
    const { gl, scene: root, camera } = stage.three()
    const target = new WebGLRenderTarget(4, 4)
    const nudged = (render) => () => ((tile.current.position.z += 1), render())
    const changes = {
      frame: nudged(() => stage.three().advance(0)),
      'own render': nudged(() => gl.render(root, camera)),
      composer: nudged(() => (gl.setRenderTarget(target), gl.render(root, camera), gl.setRenderTarget(null))),
      data: () => stage.update(scene({ data: 1 })),
      indexed: () => stage.update(scene({ data: 1, indexed: true })),
      scroll: () => document.dispatchEvent(new Event('scroll')),
      resize: () => gl.setPixelRatio(2),
      alphaThreshold: () =>
        stage.update(scene({ data: 1, indexed: true }), { layer: { ...stage.layer, alphaThreshold: 0.9 } }),
    }
    for (const [name, change] of Object.entries(changes)) {
      for (const x of [100, 101, 102]) await stage.moveTo(x, 80)
      stage.reads.length = 0
      expect([stage.flickTo(103, 80).point.x, stage.reads], name).toEqual([expect.closeTo(0.15), []])
      await change()
      await stage.moveTo(104.5, 80)
      const hit = await stage.moveTo(104, 80)
      expect(stage.reads.length, name).toBeGreaterThan(0)
      expect(hit, name).toEqual(await stage.picker.pick(104, 80, { radius: 3 }))
    }
    target.dispose()
  })

  it('reads only round the pointer while frames keep coming, and drops what it has read when it leaves', async () => {
    const stage = await hovering(<Tile id="tile" />, { backend })
    const { advance } = stage.three()
    for (let move = 0; move < 4; move++) {
      advance(0)
      await stage.moveTo(100 + move, 80)
    }
    expect(stage.reads).toEqual([SPOT, SPOT, SPOT, SPOT])
    // As when a handler draws a marker: the frame comes after each move. One wide tile is tried.
    stage.reads.length = 0
    for (let move = 0; move < 4; move++) {
      await stage.moveTo(90 + move, 80)
      advance(0)
      await stage.moveTo(90 + move, 80)
    }
    expect(stage.reads.filter((pixels) => pixels > SPOT)).toHaveLength(1)
    for (const x of [90, 91, 92]) await stage.moveTo(x, 80)
    expect(stage.flickTo(93, 80)?.id).toBe('tile')
    send(stage, 'pointerleave', 0, 0)
    expect(stage.flickTo(93, 80)).toBeNull()
  })
}
