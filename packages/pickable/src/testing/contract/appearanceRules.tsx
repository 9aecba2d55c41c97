import { Appearance, Outline, Pickable, PickThrough } from 'react-three-pickable'
import { BoxGeometry, InstancedMesh, Matrix4, MeshBasicMaterial, MeshStandardMaterial, Ray, Vector3 } from 'three'
import { describe, expect, it } from 'vitest'
import { changedPixels, pixelsWhere, sameColor } from '../frame.ts'
import { Tile } from '../shapes.tsx'
import { mountWithSlot } from '../slot.tsx'
import { captureLogs, mount } from '../stage.tsx'
import { SOURCES } from './featureSources.ts'

const WHOLE = { x: 0, y: 0, width: 200, height: 160 }
const [RED, LIME, BLUE, WHITE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
]
const CLEAR = [0, 0, 0, 0]

const named = (...ids) => ids.map((id) => ({ id }))

/** What rules mean together, and what they do to picks, outlines, shadows and shaders. */
export function appearanceRulesContract(backend) {
  async function mountWith(scene, options = {}) {
    const stage = await mountWithSlot(scene, { backend, ...options })
    return Object.assign(stage, {
      colorsAt(...xs) {
        const frame = stage.draw()
        return xs.map((x) => frame.at(...stage.pixelAt(x)))
      },
    })
  }

  describe(`Appearance on ${backend.name}`, () => {
    it('isolates the selection with what is nested in it, and leaves alone what is in no Pickable', async () => {
      const stage = await mountWith(
        <>
          <Tile id="arm" position-x={-3.5}>
            <Tile id="hand" position-x={2.25} color="lime" />
          </Tile>
          <Tile id="other" position-x={1.25} size={[1, 1]}>
            <PickThrough>
              <mesh position-x={1}>
                <planeGeometry />
                <meshBasicMaterial color="white" />
              </mesh>
            </PickThrough>
          </Tile>
          <mesh position-x={4}>
            <planeGeometry />
            <meshBasicMaterial color="blue" />
          </mesh>
          <Appearance of="all" except="selection" hidden />
        </>,
        { strict: true },
      )
      const places = [-3.5, -1.25, 1.25, 2.25, 4]
      const { select } = stage.store.getState()
      select('arm')
      expect(stage.colorsAt(...places)).toEqual([RED, LIME, CLEAR, CLEAR, BLUE])
      select('hand')
      expect(stage.colorsAt(...places)).toEqual([CLEAR, LIME, CLEAR, CLEAR, BLUE])
      expect(await stage.picker.pickRect(WHOLE, { includeHidden: true })).toEqual(named('hand'))
      expect(await stage.picker.pickRay(new Ray(new Vector3(-3.5, 0, 5), new Vector3(0, 0, -1)))).toBeNull()
      select('other')
      expect(stage.colorsAt(...places)).toEqual([CLEAR, CLEAR, RED, WHITE, BLUE])
      expect(stage.logs).toEqual([])
    })

    it('lets the later of two win, prop by prop, in the order of the JSX and not of mounting', async () => {
      const stage = await mountWith(<Tile id="a" />)
      const rules = (hasFirst, last) => (
        <>
          {hasFirst && <Appearance of="all" color="lime" opacity={0} hidden />}
          <Appearance of={named('a')} {...last} />
        </>
      )
      await stage.fill(rules(false, { color: 'blue' }))
      expect(stage.colorsAt(0)).toEqual([BLUE])
      await stage.fill(rules(true, { color: 'blue' }))
      expect(stage.colorsAt(0)).toEqual([CLEAR])
      await stage.fill(rules(true, { color: 'blue', hidden: false, opacity: 1 }))
      expect(stage.colorsAt(0)).toEqual([BLUE])
      await stage.fill(rules(true, { hidden: false, opacity: 1 }))
      expect(stage.colorsAt(0)).toEqual([LIME])
    })

    it('draws ghosts, tints and shadows as three draws materials that were made so, and changes no material', async () => {
      const shared = new MeshStandardMaterial({ color: 'orange', roughness: 0.5 })
      const boxes = new InstancedMesh(new BoxGeometry(0.8, 0.8, 0.8), shared, 3)
      const place = (heights) => {
        heights.forEach((y, at) => boxes.setMatrixAt(at, new Matrix4().setPosition(at * 1.5 - 1.5, y, 2)))
        boxes.instanceMatrix.needsUpdate = true
      }
      place([1, 1, 1])
      const scene = (materials = {}, gone = false) => (
        <>
          <directionalLight position={[2, 6, 3]} intensity={1.5} castShadow />
          <pointLight position={[-3, 4, 0]} intensity={20} castShadow />
          {/* Nearest first, which is the wrong order for blending. */}
          {['near', 'far', 'tinted', 'gone'].map((id, at) => (
            <Pickable key={id} id={id} position={[at - 1.5, 1, -at * 0.8]} visible={!gone || id !== 'gone'}>
              <mesh material={materials[id] ?? shared} castShadow>
                <sphereGeometry args={[0.9, 12, 8]} />
              </mesh>
            </Pickable>
          ))}
          <Pickable id="boxes" indexed>
            <primitive object={boxes} castShadow frustumCulled={false} />
          </Pickable>
          <mesh rotation-x={-Math.PI / 2} receiveShadow>
            <planeGeometry args={[12, 12]} />
            <meshLambertMaterial />
          </mesh>
        </>
      )
      const canvas = { shadows: 'basic', camera: { position: [-3, 4, 6], fov: 45 } }
      const stage = await mount(scene(), { backend, canvas })
      const logs = captureLogs()
      const plain = stage.draw()
      const saved = JSON.stringify([shared.toJSON(), shared.version])
      await stage.update(
        <>
          {scene().props.children}
          <Appearance of={named('near', 'far')} opacity={0.4} />
          <Appearance of={named('far', 'tinted')} color="teal" />
          <Appearance of={[{ id: 'gone' }, { id: 'boxes', indices: [1] }]} hidden />
        </>,
      )
      const styled = stage.draw()
      expect(JSON.stringify([shared.toJSON(), shared.version])).toBe(saved)

      const made = (changes) => new MeshStandardMaterial({ color: 'orange', roughness: 0.5, ...changes })
      const ghost = { transparent: true, opacity: 0.4, depthWrite: false }
      place([1, -500, 1])
      await stage.update(
        scene({ near: made(ghost), far: made({ ...ghost, color: 'teal' }), tinted: made({ color: 'teal' }) }, true),
      )
      const byHand = stage.draw()
      const differs = (x, y) => styled.at(x, y).some((value, at) => Math.abs(value - byHand.at(x, y)[at]) > 1)
      expect(changedPixels(plain, byHand).length).toBeGreaterThan(3000)
      expect(pixelsWhere(styled, differs).length).toBe(0)
      expect(logs).toEqual([])
    })

    it('picks a ghost unless it is picked through, and neither a proxy nor an occluder that is hidden', async () => {
      const stage = await mountWith(
        <>
          <Tile id="back" size={[9, 9]} position-z={-1} color="blue" />
          <Tile id="ghost" position-x={-3} />
          <Tile id="boxed" proxy="bounds" />
          <Tile id="wall" position-x={3} disabled />
        </>,
      )
      const ids = async () => Promise.all([-3, 0, 3].map(async (x) => (await stage.pickAt(x))?.id))
      await stage.drawWith(<Appearance of="all" except={named('back')} opacity={0.2} />)
      expect(await ids()).toEqual(['ghost', 'boxed', undefined])
      await stage.drawWith(<Appearance of="all" except={named('back')} opacity={0.2} pickThrough />)
      expect(await ids()).toEqual(['back', 'back', 'back'])
      await stage.drawWith(<Appearance of="all" except={named('back')} hidden />)
      expect(await ids()).toEqual(['back', 'back', 'back'])
      await stage.click(...stage.project(-3, 0, 0))
      expect(stage.ids()).toEqual(['back'])
    })

    it('outlines nothing that is hidden, and what is behind a ghost or a hidden thing in full', async () => {
      const stage = await mountWith(
        <>
          <Tile id="inner" />
          <Tile id="cover" size={[4, 4]} position-z={1} color="lime" />
          <Outline color="blue" width={3} hidden="hide" />
        </>,
      )
      const lineUnder = async (contents) =>
        (await stage.drawWith(contents)).data.filter(
          (_, at, data) => at % 4 === 0 && sameColor(BLUE, data.subarray(at)),
        ).length
      stage.store.getState().select('inner')
      expect(await lineUnder(null)).toBe(0)
      const whole = await lineUnder(<Appearance of={named('cover')} hidden />)
      expect(whole).toBeGreaterThan(4 * 40 * 2)
      expect(await lineUnder(<Appearance of={named('cover')} opacity={0.5} />)).toBe(whole)
      expect(await lineUnder(<Appearance of="all" hidden />)).toBe(0)
    })

    const byFace = () => ({ ...SOURCES.floats(), indexBy: 'face', isByFace: true })
    it.for(Object.entries({ ...SOURCES, faces: byFace }))('tells features apart by %s', async ([, make]) => {
      const { ids, indexBy, geometry, isByFace } = make()
      const stage = await mountWith(
        <>
          <Tile id="back" size={[9, 9]} position-z={-5} color="white" />
          <Pickable id="walls" indexed indexBy={indexBy}>
            <mesh geometry={geometry}>
              <meshBasicMaterial color="red" />
            </mesh>
          </Pickable>
          <Outline color="black" hidden="show" />
        </>,
      )
      const indicesOf = (wall) => (isByFace ? Array.from({ length: 8 }, (_, at) => wall * 8 + at) : [ids[wall]])
      const wall = (at) => [{ id: 'walls', indices: indicesOf(at) }]
      await stage.fill(
        <>
          <Appearance of={wall(0)} color="blue" />
          <Appearance of={wall(1)} hidden />
          <Appearance of={wall(2)} color="lime" />
          <Appearance of={wall(3)} opacity={0.5} />
        </>,
      )
      const [first, second, third, [red, green, blue]] = stage.colorsAt(-3, -1, 1, 3)
      expect([first, second, third]).toEqual([BLUE, WHITE, LIME])
      expect([red, green > 120 && green < 195, blue]).toEqual([255, true, green])
      const hits = await Promise.all([-3, -1, 1, 3].map((x) => stage.pickAt(x)))
      expect(hits.map(({ id }) => id)).toEqual(['walls', 'back', 'walls', 'walls'])
      expect(indicesOf(2)).toContain(hits[2].index)

      stage.store.getState().select('walls')
      const outlined = stage.draw()
      const isLine = (x, y) => sameColor(outlined.at(...stage.project(x, y, 0)), [0, 0, 0, 255])
      expect([isLine(-3, 1.03), isLine(-1, 1.03), isLine(-1.97, 0), isLine(1, 1.03)]).toEqual([true, false, true, true])
      expect(stage.logs).toEqual([])
    })

    it('builds no shader as the pointer goes from part to part, whatever they are made of', async () => {
      const cards = new InstancedMesh(new BoxGeometry(), new MeshBasicMaterial({ color: 'red' }), 2)
      for (const at of [0, 1]) cards.setMatrixAt(at, new Matrix4().setPosition(2.5 + at * 1.5, 0, 0))
      const materials = [
        <meshStandardMaterial key={0} />,
        <meshLambertMaterial key={1} />,
        <meshStandardMaterial key={2} />,
      ]
      const stage = await mountWith(
        <>
          <ambientLight intensity={Math.PI} />
          {materials.map((material, at) => (
            <Pickable key={at} id={`part ${at}`} position-x={at * 2 - 4}>
              <mesh>
                <planeGeometry />
                {material}
              </mesh>
            </Pickable>
          ))}
          <Pickable id="cards" indexed>
            <primitive object={cards} />
          </Pickable>
          <Appearance of="hover" color="blue" />
        </>,
      )
      const places = [-4, -2, 0, 2.5, 4]
      const targets = [
        { id: 'part 0' },
        { id: 'part 1' },
        { id: 'part 2' },
        { id: 'cards', index: 0 },
        { id: 'cards', index: 1 },
      ]
      stage.draw()
      const built = backend.programsOf(stage.three()).all
      for (const [at, target] of targets.entries()) {
        stage.store.getState().setHovered(target)
        const isBlue = ([red, , blue]) => blue > 200 && red < 60
        expect(stage.colorsAt(...places).map(isBlue)).toEqual(places.map((_, place) => place === at))
      }
      expect(backend.programsOf(stage.three()).all.filter((one) => !built.includes(one)).length).toBe(0)
    })

    it('leaves nothing behind on the renderer once the last one has gone', async () => {
      const cards = new InstancedMesh(new BoxGeometry(), new MeshBasicMaterial({ color: 'red' }), 2)
      const stage = await mountWith(
        <Pickable id="cards" indexed>
          <primitive object={cards} />
        </Pickable>,
        // A layer builds shaders of its own in idle time.
        { layer: false },
      )
      const { gl } = stage.three()
      const state = () => [
        ...[gl, gl.renderLists ?? gl._renderLists]
          .flatMap(Object.entries)
          .filter(([, value]) => typeof value === 'function'),
        gl.info.memory.textures,
        backend.programsOf(stage.three()).all.length,
      ]
      stage.draw()
      const before = state()
      for (const index of [0, 1])
        await stage.drawWith(<Appearance of={[{ id: 'cards', indices: [index] }]} opacity={0.5} />)
      expect(state()).not.toEqual(before)
      await stage.drawWith(null)
      expect(state()).toEqual(before)
    })
  })
}
