import { useEffect, useState } from 'react'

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
