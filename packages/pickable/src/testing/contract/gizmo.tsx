import { Outline, Pickable } from 'react-three-pickable'
import { InstancedMesh, BoxGeometry, Matrix4, MeshBasicMaterial } from 'three'
import { expect, it } from 'vitest'
import { pixelsWhere } from '../frame.ts'
import { Block, GREY, greyBox, mountGizmo, REACH } from '../gizmo.tsx'
import { UNIT } from '../stage.tsx'

const about = (...numbers) => numbers.map((number) => expect.closeTo(number, 1))
const sidesOf = ({ min, max }) => [min.x, min.y, max.x, max.y]

/** What a gizmo owes to each renderer. */
export function gizmoContract(backend) {
  it('draws handles that move the selection, and are neither picked, hovered nor orbited by', async () => {
    const clicks = []
    const stage = await mountGizmo(
      <>
        <Pickable id="crate">
          <Block size={[2, 2, 2]} />
        </Pickable>
        <Pickable id="wall" position={[0, 3, -5]}>
          <mesh>
            <planeGeometry args={[3, 3]} />
            <meshBasicMaterial color="black" />
          </mesh>
        </Pickable>
        <Outline color="white" />
      </>,
      'crate',
      {},
      { backend, layer: { hover: true, dragSelect: 'rect', onPick: ({ hit }) => clicks.push(hit) } },
    )
    const reds = () => {
      const frame = stage.draw()
      return pixelsWhere(frame, (x, y) => frame.at(x, y)[0] > 200 && frame.at(x, y)[1] < 50)
    }
    expect(Math.max(...reds().map(([x]) => x))).toBeGreaterThan(200 + REACH)
    expect(await stage.picker.pick(200 + REACH, 200)).toBeNull()
    expect((await stage.picker.pick(200, 200 - REACH)).id).toBe('wall')

    await stage.hover(225, 130)
    await expect.poll(() => (stage.draw(), stage.store.getState().hovered)).toEqual({ id: 'wall' })
    await stage.hover(200, 200 - REACH)
    await expect.poll(() => (stage.draw(), stage.store.getState().hovered)).toBeNull()
    await stage.click(200 + REACH, 200)
    expect([stage.ids(), clicks]).toEqual([['crate'], [null]])
    await stage.click(200, 200 - REACH)
    expect([stage.ids(), stage.events]).toEqual([['wall'], []])
    await stage.click(190, 210)
    stage.draw()
    clicks.length = 0

    const eye = stage.three().camera.position.clone()
    await stage.pull([0, 0, 0], [REACH, 0], [REACH + 3 * UNIT, 37])
    expect([...stage.three().camera.position]).toEqual(about(...eye))
    expect([stage.ids(), clicks]).toEqual([['crate'], []])
    expect(stage.events.map(([name]) => name).join(' ')).toMatch(/^start( change)+ end$/)

    await stage.click(30, 380)
    expect([stage.ids(), reds()]).toEqual([[], []])
    expect(sidesOf(greyBox(stage))).toEqual(about(2, -1, 4, 1))
  })

  it('draws its handles for the camera of the view alone', async () => {
    const stage = await mountGizmo(<Pickable id="empty" />, 'empty', {}, { backend })
    const { gl, scene, camera } = stage.three()
    const showsHandles = (eye) => {
      backend.startFrame(gl, 0)
      gl.render(scene, eye)
      return stage.shown().at(200 + REACH + 4, 200)[0] > 200
    }
    expect([camera, camera.clone(), camera].map(showsHandles)).toEqual([true, false, true])
  })

  it('moves and turns one instance, which is then picked where it is drawn', async () => {
    const bars = new InstancedMesh(new BoxGeometry(4, 1, 1), new MeshBasicMaterial({ color: GREY }), 2)
    bars.setMatrixAt(0, new Matrix4().setPosition(0, 0, -500))
    const stage = await mountGizmo(
      <Pickable id="bars" indexed scale={[1.5, 1, 1]}>
        <primitive object={bars} />
      </Pickable>,
      { id: 'bars', indices: [1] },
      { translationSnap: 1, rotationSnap: Math.PI / 12 },
      { backend },
    )
    await stage.pull([0, 0, 0], [0, -REACH], [0, -REACH - 4.3 * UNIT])
    await stage.setGizmo({ mode: 'rotate', rotationSnap: Math.PI / 12 })
    await stage.turn([0, 4, 0])
    await stage.setGizmo(null)
    expect(sidesOf(greyBox(stage))).toEqual(about(-0.5, 1, 0.5, 7))
    expect(await stage.picker.pick(...stage.project(0, 6.5, 0))).toMatchObject({ id: 'bars', index: 1 })
  })
}
