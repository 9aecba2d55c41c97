import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import { PickingLayer } from 'react-three-pickable'
import { expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { send } from '../../testing/contract/reads.ts'
import { Card } from '../../testing/shapes.tsx'
import { FLAT_VIEW, frames, mount } from '../../testing/stage.tsx'

/** Calls back in the commit that mounts it, which is before any `import()` of that commit can end. */
function AtOnce({ run }) {
  const get = useThree((state) => state.get)
  useLayoutEffect(() => void run(get()), [run, get])
  return null
}

it('gives fiber a move that came before the code did, once, in StrictMode', async () => {
  const onPointerMove = vi.fn()
  const card = <Card raycast={() => {}} onPointerMove={onPointerMove} />
  const stage = await mount(<>{card}</>, { canvas: FLAT_VIEW, strict: true, layer: false })
  await commands.mouse([['move', ...stage.client(100, 80)]])
  await stage.update(
    <>
      {card}
      <PickingLayer exactEvents />
      <AtOnce run={() => send(stage, 'pointermove', 100, 80)} />
    </>,
  )
  await expect.poll(() => onPointerMove.mock.calls.length).toBe(1)
})

it('leaves nothing behind when it is switched off before the code has come', async () => {
  function Brief() {
    const [on, setOn] = useState(true)
    return (
      <>
        <PickingLayer exactEvents={on} />
        <AtOnce run={() => setOn(false)} />
      </>
    )
  }
  const stage = await mount(<Brief />, { canvas: FLAT_VIEW, layer: false })
  await import('./exactEvents.ts')
  await frames(2)
  expect(stage.three().events.filter).toBeUndefined()
})
