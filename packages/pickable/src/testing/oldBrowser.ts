import { commands } from 'vitest/browser'

/** Deletes, for the rest of the test file, every API that one of the oldest browsers lacks. */
export async function deleteNewerApis() {
  const owners = { TypedArray: Object.getPrototypeOf(Uint8Array), Window: { prototype: window } }
  const paths = (await commands.listMissingApis()).map((path) => path.replace(/^(api|javascript\.builtins)\./, ''))
  // Members first, while their owners can still be reached.
  for (const [global, member] of paths.map((path) => path.split('.')).sort((a, b) => b.length - a.length)) {
    const owner = owners[global] ?? window[global]
    if (!member) Reflect.deleteProperty(window, global)
    else if (owner) {
      const name = member.replace(/_static$/, '').replace(/(.*)_event$/, 'on$1')
      for (const holder of [owner, owner.prototype]) if (holder) Reflect.deleteProperty(holder, name)
    }
  }
}
