import { REVISION } from 'three'
import { expect, it, vi } from 'vitest'
import { TESTED_THREE } from '../../core/threeVersion.ts'
import { Tile } from '../shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../stage.tsx'

export const CHANGED_THREE = {
  code: 'unsupported-renderer',
  message: expect.stringMatching(`You have r${REVISION}, .* tested up to r${TESTED_THREE}`),
}

/** `members` are paths from the renderer. Each is taken away in turn, as a later three might. */
export function changedThreeContract(backend, members) {
  it.for(members)(`names both revisions when three has no %s, on ${backend.name}`, async (path) => {
    const onError = vi.fn()
    const stage = await mount(<Tile id="it" />, { backend, canvas: FLAT_VIEW, layer: { onError } })
    const names = path.split('.')
    const name = names.pop()
    const owner = names.reduce((value, one) => value[one], stage.three().gl)
    const own = Object.getOwnPropertyDescriptor(owner, name)
    Object.defineProperty(owner, name, { value: undefined, configurable: true, writable: true })
    try {
      await expect(stage.picker.pick(100, 80)).rejects.toMatchObject(CHANGED_THREE)
      await expect(stage.picker.pickRect({ x: 0, y: 0, width: 9, height: 9 })).rejects.toThrow(path)
      await stage.click(100, 80)
    } finally {
      if (own) Object.defineProperty(owner, name, own)
      else delete owner[name]
    }
    expect(onError.mock.calls).toMatchObject([[CHANGED_THREE]])
  })
}

export function refusedReadContract(backend, contextOf) {
  it(`takes a read that the GPU refuses for no miss, on ${backend.name}`, async () => {
    captureLogs()
    const { picker, three } = await mount(<Tile id="it" />, { backend, canvas: FLAT_VIEW })
    const gl = contextOf(three().gl)
    const read = gl.readPixels.bind(gl)
    const spy = vi.spyOn(gl, 'readPixels').mockImplementation((x, y, width, ...rest) => read(x, y, -width, ...rest))
    await expect(picker.pick(100, 80)).rejects.toMatchObject({ code: 'render-failed' })
    if (backend.hasPickSync) expect(() => picker.pickSync(100, 80)).toThrow('The GPU refused')
    spy.mockRestore()
    expect([gl.getError(), (await picker.pick(100, 80)).id]).toEqual([gl.INVALID_VALUE, 'it'])
  })
}
