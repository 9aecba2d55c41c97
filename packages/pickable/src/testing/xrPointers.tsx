import { XRInputSource, XRInputSourceEvent } from 'iwer'
import { Pickable, XRPicking } from 'react-three-pickable'
import { Ray } from 'three'
import { aim, mountXR } from './xr.tsx'

export const HANDS = { left: [-0.2, 1.3, -0.2], right: [0.2, 1.3, -0.2] }
/** In view, with nothing there. */
export const SKY = [0, 2.6, -2]

export function Box({ id, at, size = 0.4, ...props }) {
  return (
    <Pickable id={id} position={at} {...props}>
      <mesh>
        <boxGeometry args={[size, size, size]} />
        <meshBasicMaterial color="#808080" />
      </mesh>
    </Pickable>
  )
}

/** A session with `<XRPicking>`, a layer with `hover`, and both controllers pointing at nothing. */
export async function mountPointers(scene, { picking, mode, layer, ...options } = {}) {
  const treeOf = (contents) => (
    <>
      <XRPicking {...picking} />
      {contents}
    </>
  )
  const stage = await mountXR(treeOf(scene), { ...options, layer: { hover: true, ...layer } })
  await stage.enter(mode)
  const { device } = stage
  const inputOf = (side) => (device.primaryInputMode === 'hand' ? device.hands : device.controllers)[side]

  /** Runs frames until every read that has begun is over, and then some more. */
  async function rest() {
    for (let round = 0; round < 3; round++) {
      await stage.step()
      await stage.picker.pickRay(new Ray())
    }
    await stage.settle()
  }
  const hand = (side) => ({
    async point(to, from = HANDS[side]) {
      aim(inputOf(side), from, to)
      await rest()
    },
    down: () => stage.press(inputOf(side)).then(rest),
    up: () => stage.press(inputOf(side), false).then(rest),
    async click(to) {
      if (to) await this.point(to)
      await this.down()
      await this.up()
    },
    async grip(isDown) {
      inputOf(side).updateButtonValue('squeeze', Number(isDown))
      await rest()
    },
  })

  /** A source that lasts for one pinch or tap, which iwer lacks. It points as the controller on that side does. */
  function transient(targetRayMode, side = 'right') {
    const session = stage.session()
    const { targetRaySpace } = device.controllers[side].inputSource
    const inputSource = new XRInputSource('none', targetRayMode, [], targetRaySpace)
    function list(sources) {
      const removed = [...session.inputSources]
      Object.defineProperty(session, 'inputSources', { value: sources, configurable: true })
      session.dispatchEvent(Object.assign(new Event('inputsourceschange'), { added: sources, removed }))
    }
    const send = (...types) =>
      stage.inFrame((frame) =>
        types.forEach((type) => session.dispatchEvent(new XRInputSourceEvent(type, { frame, inputSource }))),
      )
    list([])
    return {
      async down() {
        await stage.inFrame((frame) => {
          list([inputSource])
          session.dispatchEvent(new XRInputSourceEvent('selectstart', { frame, inputSource }))
        })
      },
      async up(types = ['select', 'selectend']) {
        await send(...types)
        list([])
        await rest()
      },
    }
  }

  const [left, right] = [hand('left'), hand('right')]
  for (const one of [left, right]) await one.point(SKY)
  return Object.assign(stage, {
    left,
    right,
    rest,
    transient,
    show: (contents, changes) => stage.update(treeOf(contents), changes),
    hovered: () => stage.store.getState().hovered?.id,
  })
}
