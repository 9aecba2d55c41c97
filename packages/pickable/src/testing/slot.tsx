import { useEffect, useState } from 'react'
import { captureLogs, FLAT_VIEW, mount } from './stage.tsx'

/** A place in a scene whose contents a test changes, while the rest is left as it is. */
export function createSlot(first = null) {
  let show
  function Slot() {
    const [shown, setShown] = useState({ contents: first })
    useEffect(() => {
      show = setShown
      shown.done?.()
    }, [shown])
    return shown.contents
  }
  return { element: <Slot />, fill: (contents) => new Promise((done) => show({ contents, done })) }
}

/** Mounts a scene under `FLAT_VIEW` with a slot after it, and collects what is logged. */
export async function mountWithSlot(scene, options) {
  const logs = captureLogs()
  const { element, fill } = createSlot()
  const stage = await mount(
    <>
      {scene}
      {element}
    </>,
    { canvas: FLAT_VIEW, ...options },
  )
  const pixelAt = (x, y = 0) => stage.project(x, y, 0)
  return Object.assign(stage, {
    logs,
    fill,
    pixelAt,
    /** The frame with these contents in the slot. */
    drawWith: (contents) => fill(contents).then(() => stage.draw()),
    pickAt: (x, y, pickOptions) => stage.picker.pick(...pixelAt(x, y), pickOptions),
  })
}
