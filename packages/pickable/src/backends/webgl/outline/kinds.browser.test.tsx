import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { Outline } from 'react-three-pickable'
import { expect, it } from 'vitest'
import { distancesTo, outlineFaults } from '../../../testing/dilation.ts'
import { needReversedDepth } from '../../../testing/firefox.ts'
import { mountKind } from '../../../testing/kinds.tsx'
import { captureLogs } from '../../../testing/stage.tsx'

const WIDTH = 3
// Hidden parts are told by depth. These paint over the subject without being in front of it in the depth buffer.
const COVERED_BY_ORDER = ['renderOrder', 'Clear pixels that write depth']
// These hide a part of the subject by depth, though the frame shows nothing but the backdrop there.
const COVERED_UNSEEN = ['Depth mask', 'gl_FragDepth']

it.for(KINDS.map((kind) => [kind.name, kind]))('outlines what is drawn: %s', async ([, kind], context) => {
  if (kind.name === 'Reversed depth') needReversedDepth(context)
  const logs = captureLogs()
  const stage = await mountKind(kind, {
    extra: <Outline color="#123456" width={WIDTH} hidden="hide" />,
    // Text has soft edges, which the oracle counts from about half alpha.
    layer: kind.name === 'troika text' ? { alphaThreshold: 0.5 } : kind.layer,
  })
  const { select, clearSelection } = stage.store.getState()

  async function check(previous) {
    clearSelection()
    const { frame: before, oracle } = await stage.look(previous)
    select('subject')
    const idAt = (x, y) => oracle.at(x, y)?.id
    // The line stops where something covers the subject. The frame shows what else is there, not which is in front.
    const fromOthers = distancesTo(
      before,
      (x, y) => !['subject', 'backdrop'].includes(idAt(x, y)) && before.at(x, y)[3] > 0,
    )
    const expected = (x, y) => !COVERED_UNSEEN.includes(kind.name) && fromOthers(x, y) > WIDTH + 2
    const inside = (x, y) => idAt(x, y) === 'subject'
    const inDoubt = (x, y) =>
      oracle.at(x, y) === undefined || (COVERED_BY_ORDER.includes(kind.name) && idAt(x, y) === 'other')
    expect(
      outlineFaults({
        before,
        after: stage.draw(),
        inside,
        width: WIDTH,
        color: [0x12, 0x34, 0x56, 255],
        expected,
        inDoubt,
      }),
    ).toEqual([])
    return oracle
  }

  const first = await check(null)
  await stage.change()
  await check(first)
  expect(logs).toEqual([])
})
