import { vi } from 'vitest'
import { outlineFaults } from './dilation.ts'
import { pixelsWhere } from './frame.ts'

// For scenes painted in red and lime, and outlined in blue.

const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))

export function primaryAt(frame, x, y) {
  const [red, green, blue] = frame.at(x, y)
  if (red > 2 * Math.max(green, blue, 30)) return 'red'
  return green > 2 * Math.max(red, blue, 30) ? 'lime' : null
}

export const shows = (frame, primary) => (x, y) => primaryAt(frame, x, y) === primary

/** Where picks on a grid disagree with the frame. Each Pickable has its colour as its id, and all of `ids` must show. */
export function wrongPicks(stage, frame, ids = ['red', 'lime'], step = 7) {
  const ratio = frame.width / stage.width
  const isPlain = (x, y) => AROUND.every(([dx, dy]) => primaryAt(frame, x + dx, y + dy) === primaryAt(frame, x, y))
  const samples = pixelsWhere(frame, (x, y) => x % step === 2 && y % step === 2 && isPlain(x, y))
  const missing = ids.filter((id) => !samples.some(([x, y]) => primaryAt(frame, x, y) === id))
  const wrong = samples.flatMap(([x, y]) => {
    const found = stage.picker.pickSync((x + 0.5) / ratio, (y + 0.5) / ratio)?.id ?? null
    return found === primaryAt(frame, x, y) ? [] : [`${x}, ${y} shows ${primaryAt(frame, x, y)} but gives ${found}`]
  })
  return [...missing.map((id) => `${id} does not show`), ...wrong.slice(0, 5)]
}

/** The frames without and with the selection. It is cleared again. */
export function framesSelecting(stage, selection) {
  const before = stage.draw()
  stage.store.getState().select(selection)
  const after = stage.draw()
  stage.store.getState().select([])
  return { before, after }
}

/** Where the second frame is not the first with a blue line round its red. */
export function wrongOutline({ before, after }, more = {}) {
  return outlineFaults({ before, after, inside: shows(before, 'red'), width: 3, color: [0, 0, 255, 255], ...more })
}

/** The names of the objects that a pick at the position draws. */
export function drawnByPick(stage, x, y) {
  const spy = vi.spyOn(stage.three().gl, 'renderBufferDirect')
  stage.picker.pickSync(x, y)
  const names = spy.mock.calls.map((call) => call[4].name)
  spy.mockRestore()
  return names
}
