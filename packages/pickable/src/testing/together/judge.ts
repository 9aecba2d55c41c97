import { hitSourceOf } from '../../core/picking/hitSourceOf.ts'
import { PickingLayers, resolveLayer } from '../../core/picking/PickingLayers.ts'
import { internalsOf } from '../../core/store/store.ts'
import { pixelsWhere, sameColor } from '../frame.ts'
import { colorOf, isSelected, lookOf, nameIn } from './byHand.ts'

export const LINE = { color: 'blue', width: 2, hidden: 'show' }
const BLUE = [0, 0, 255, 255]
/** In 8-bit steps. Several ghosts in a row each round once. */
const ROUNDING = 3

const isMask = ({ material }) => !material.colorWrite

function isCalm(frame, x, y, reach) {
  const here = frame.at(x, y)
  for (let down = Math.max(0, y - reach); down <= Math.min(frame.height - 1, y + reach); down++)
    for (let across = Math.max(0, x - reach); across <= Math.min(frame.width - 1, x + reach); across++)
      if (!sameColor(here, frame.at(across, down))) return false
  return true
}

/** The frame must be the one done by hand, with a line round what is selected and nowhere else. */
export function frameFaults(frame, byHand, state) {
  const expected = byHand.draw((piece) => {
    const { hidden, opacity, color, castShadow } = lookOf(piece, state)
    const ghost = opacity < 1 && !isMask(piece) && { transparent: true, opacity, depthWrite: false }
    return { hidden, color, castShadow, ...ghost }
  })
  const selected = byHand.draw((piece) => ({
    hidden: lookOf(piece, state).hidden || !(isMask(piece) || isSelected(piece, state)),
    flat: colorOf(piece),
  }))
  const isWrong = (x, y) => {
    const differs = frame.at(x, y).some((value, at) => Math.abs(value - expected.at(x, y)[at]) > ROUNDING)
    const isBeside = () =>
      selected.at(x, y)[3] === 0 &&
      [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ].some(([dx, dy]) => selected.at(x + dx, y + dy)[3] > 0)
    if (x > 0 && x < frame.width - 1 && isBeside()) return !sameColor(frame.at(x, y), BLUE)
    return differs && isCalm(selected, x, y, LINE.width + 1)
  }
  const wrong = pixelsWhere(frame, isWrong)
  return wrong
    .slice(0, 2)
    .map((at) => `of ${wrong.length} wrong pixels, ${at} is ${frame.at(...at)}, by hand ${expected.at(...at)}`)
}

/** A pick must name what shows. Where ghosts lie over each other, that is the nearest or the last drawn. */
export async function pickFaults({ picker, store }, byHand, state, random) {
  const namesWith = (ghostsHide) =>
    byHand.draw((piece) => {
      const { hidden, opacity, pickThrough } = lookOf(piece, state)
      if (isMask(piece)) return { hidden }
      const ghost = opacity < 1 && { transparent: true, depthWrite: ghostsHide && piece.material.depthWrite }
      return { hidden: hidden || pickThrough, flat: colorOf(piece), ...ghost }
    })
  const frames = [namesWith(true), namesWith(false)]
  const [{ width, height }] = frames
  const spots = Array.from({ length: 60 }, () =>
    [width, height].map((size) => Math.floor(size * (0.1 + 0.8 * random()))),
  )
  const calm = spots.filter((at) => frames.every((frame) => isCalm(frame, ...at, 1)))
  const isOnFloor = (at) => nameIn(frames[0].at(...at)) === 'floor'
  const chosen = [...calm.filter((at) => !isOnFloor(at)).slice(0, 10), ...calm.filter(isOnFloor).slice(0, 3)]
  // Every other one is the pointer's, from the record of the frame.
  const pointer = hitSourceOf(resolveLayer(internalsOf(store).service(PickingLayers), undefined, null))
  const pick = async ([x, y], place) =>
    place % 2 ? (await pointer.find(x + 0.5, y + 0.5, {}))?.hit : picker.pick(x + 0.5, y + 0.5)
  const hits = await Promise.all(chosen.map(pick))
  return chosen.flatMap((at, place) => {
    const hit = hits[place]
    const name = hit ? `${hit.id}${hit.index === undefined ? '' : ` ${hit.index}`}` : 'nothing'
    const allowed = frames.map((frame) => nameIn(frame.at(...at)))
    return allowed.includes(name) ? [] : `the pick at ${at} gave ${name}, not ${allowed[0]}`
  })
}
