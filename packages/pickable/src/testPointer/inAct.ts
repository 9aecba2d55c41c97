// As a namespace, because React's production and server builds have no `act` to import by name.
import * as React from 'react'

/** Runs `work` so that React has rendered what it set by the time the result resolves, in fiber and in the DOM. */
export async function inAct(work: () => Promise<void>): Promise<void> {
  if (!React.act)
    throw new Error("A test pointer needs React's development build. Do not set NODE_ENV to 'production'.")
  // React warns of an `act` outside a test, and not every test runner says that this is one.
  const before = Reflect.get(globalThis, 'IS_REACT_ACT_ENVIRONMENT')
  Reflect.set(globalThis, 'IS_REACT_ACT_ENVIRONMENT', true)
  try {
    await React.act(work)
  } finally {
    Reflect.set(globalThis, 'IS_REACT_ACT_ENVIRONMENT', before)
  }
}
