import { Appearance, Outline, Pickable } from 'react-three-pickable'
import { BufferAttribute, PlaneGeometry } from 'three'
import { attribute, float, varying, vec4 } from 'three/tsl'
import { MeshBasicNodeMaterial } from 'three/webgpu'
import { describe, expect, it } from 'vitest'
import { WEBGPU, WEBGPU_COMPATIBLE, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { testVoxelStyles } from '../../testing/contract/voxelStyles.tsx'
import { outlineFaults } from '../../testing/dilation.ts'
import { changedPixels } from '../../testing/frame.ts'
import { instancedCards, Tile } from '../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../../testing/stage.tsx'
import { mostVaryings } from './idPass/varyings.ts'

const upTo = (count) => Array.from({ length: count }, (_, at) => at)

describe(`on ${WEBGPU_COMPATIBLE.name}`, () => testVoxelStyles(WEBGPU_COMPATIBLE))

/** Red, with this many varyings. A cut one has no left half. */
function withVaryings(count, isCut) {
  const all = upTo(count).map((at) => varying(vec4(attribute('uv', 'vec2'), at, 1), `own${at}`))
  const red = all.reduce((product, one) => product.mul(one.w), float(1))
  const maskNode = isCut ? all[0].x.greaterThan(0.5) : null
  return new MeshBasicNodeMaterial({ colorNode: vec4(red, 0, 0, 1), maskNode })
}

describe.for([WEBGPU, WEBGPU_COMPATIBLE, WEBGPU_ON_WEBGL2])('on $name', (backend) => {
  const mounted = (scene, options) => mount(scene, { canvas: FLAT_VIEW, backend, ...options })

  it.for([
    ['a mesh with every varying', 0, false, false],
    ['a mesh with all varyings but one', 1, false, false],
    ['a cut-out with every varying', 0, true, false],
    ['instances with every varying', 0, false, true],
    ['cut-out instances with all varyings but one', 1, true, true],
  ])('picks and outlines %s', async ([, spare, isCut, isInstanced]) => {
    const logs = captureLogs()
    const stage = await mounted(null, { canvas: { camera: { position: [1, 1, 5], fov: 50 } } })
    const cards = instancedCards([
      [9, 9, 0],
      [0, 0, 0],
    ])
    // On the fallback, every cut-out must leave one free.
    const reserved = Number(backend === WEBGPU_ON_WEBGL2 && isCut && !isInstanced)
    cards.material = withVaryings(mostVaryings(stage.three().gl) - spare - reserved, isCut)
    await stage.update(
      <>
        <Pickable id="it" indexed={isInstanced}>
          {isInstanced ? <primitive object={cards} /> : <mesh geometry={cards.geometry} material={cards.material} />}
        </Pickable>
        <Outline />
      </>,
    )
    const frame = stage.draw()
    const [left, right] = [-0.5, 0.5].map((x) => stage.project(x, 0.2, 0))
    expect([left, right].map((at) => frame.at(...at.map(Math.floor))[0])).toEqual([isCut ? 0 : 255, 255])
    const [onLeft, onRight] = await Promise.all([left, right].map((at) => stage.picker.pick(...at)))
    expect([onLeft?.id, onRight.id, onRight.index]).toEqual([
      isCut ? undefined : 'it',
      'it',
      isInstanced ? 1 : undefined,
    ])
    expect([...onRight.point, ...onRight.normal]).toEqual([0.5, 0.2, 0, 0, 0, 1].map((one) => expect.closeTo(one, 1.7)))

    stage.store.getState().select('it')
    await expect.poll(() => changedPixels(frame, stage.draw()).length, { timeout: 20_000 }).toBeGreaterThan(100)
    expect(logs).toEqual([])
  })

  it('picks, outlines and tints the same triangles, where their vertices differ in their features', async () => {
    const geometry = new PlaneGeometry(4, 4, 2, 2)
    geometry.setAttribute('part', new BufferAttribute(Float32Array.from(upTo(9)), 1))
    const stage = await mounted(
      <>
        <Pickable id="it" indexed indexBy={{ attribute: 'part' }}>
          <mesh geometry={geometry} material={new MeshBasicNodeMaterial({ color: 'red' })} />
        </Pickable>
        <Appearance of={[{ id: 'it', indices: [4] }]} color="lime" />
        <Outline color="blue" width={3} />
      </>,
    )
    const before = stage.draw()
    const inside = (x, y) => before.at(x, y)[1] > 127
    const spots = [70, 90, 110, 130].flatMap((x) => [53, 73, 93, 113].map((y) => [x, y]))
    const hits = await Promise.all(spots.map((at) => stage.picker.pick(...at)))
    expect(hits.map(({ index }) => index === 4)).toEqual(spots.map((at) => inside(...at)))
    expect(hits.map(({ index }) => index)).toContain(4)
    stage.store.getState().select([{ id: 'it', indices: [4] }])
    expect(outlineFaults({ before, after: stage.draw(), inside, width: 3, color: [0, 0, 255, 255] })).toEqual([])
  })

  it('picks features of a geometry that has every vertex buffer in use', async () => {
    const logs = captureLogs()
    const geometry = new PlaneGeometry(2, 2).deleteAttribute('normal').deleteAttribute('uv')
    const names = upTo(7).map((at) => `own${at}`)
    for (const name of names) geometry.setAttribute(name, new BufferAttribute(new Float32Array(4).fill(1), 1))
    geometry.setAttribute('part', new BufferAttribute(new Float32Array(4).fill(7), 1))
    const red = names.reduce((product, name) => product.mul(attribute(name, 'float')), float(1))
    const stage = await mounted(
      <Pickable id="it" indexed indexBy={{ attribute: 'part' }}>
        <mesh geometry={geometry} material={new MeshBasicNodeMaterial({ colorNode: vec4(red, 0, 0, 1) })} />
      </Pickable>,
    )
    expect(stage.draw().at(100, 80)).toEqual([255, 0, 0, 255])
    expect([(await stage.picker.pick(100, 80)).index, logs]).toEqual([7, []])
  })
})

it('takes a marquee over more pixels than one buffer holds', { timeout: 180_000 }, async () => {
  const [width, height] = [6016, 3384]
  const corners = [
    [-145, 80],
    [145, 80],
    [-145, -80],
    [145, -80],
  ]
  const { picker } = await mount(
    corners.map((at, id) => <Tile key={id} id={`${id}`} position={[...at, 0]} />),
    { canvas: FLAT_VIEW, backend: WEBGPU, width, height },
  )
  const lasso = [
    [0, 0],
    [width, 0],
    [width, height * 0.5],
    [width * 0.5, height],
    [0, height],
  ]
  expect((await picker.pickLasso(lasso)).map(({ id }) => id)).toEqual(['0', '1', '2'])
})
