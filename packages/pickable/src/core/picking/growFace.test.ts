import { growFace } from 'react-three-pickable/core'
import { BoxGeometry, BufferGeometry, CylinderGeometry, SphereGeometry } from 'three'
import { describe, expect, it } from 'vitest'

const facesOf = ({ start, count }) => Array.from({ length: count / 3 }, (_, at) => start / 3 + at)

describe.each(['indexed', 'not indexed'])('in %s geometry', (kind) => {
  const as = (geometry) => (kind === 'indexed' ? geometry : geometry.toNonIndexed())

  it('a flat region is the side of a box, from any of its faces', () => {
    const box = as(new BoxGeometry(1, 2, 3, 3, 2, 4).rotateX(1).translate(40, 0, 0))
    for (const group of box.groups)
      for (const face of facesOf(group)) expect(growFace(box, face)).toEqual(facesOf(group))
  })

  it('a smooth region goes round a cylinder, over its seam, and stops at its ends', () => {
    const can = as(new CylinderGeometry(1, 1, 2, 24, 2))
    const [side, top] = can.groups
    expect(growFace(can, 0, { region: 'smooth' })).toEqual(facesOf(side))
    expect(growFace(can, facesOf(top)[3], { region: 'smooth' })).toEqual(facesOf(top))
    expect(growFace(can, 0)).toEqual([0, 1, 2, 3])
    expect(growFace(can, 0, { angle: 16 })).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 92, 93, 94, 95])
    expect(growFace(can, 0, { region: 'smooth', angle: 10 })).toEqual([0, 1, 2, 3])
  })
})

it('a flat region does not creep round a gentle curve', () => {
  expect(growFace(new CylinderGeometry(1, 1, 2, 900), 0)).toHaveLength(10)
})

it('names what is wrong', () => {
  expect(() => growFace(new SphereGeometry(1, 3, 2), 6)).toThrow('The geometry has 6 faces, so there is no face 6.')
  expect(() => growFace(new BufferGeometry(), 0)).toThrow(/position/)
  expect(() => growFace(new BoxGeometry(), 0, { region: 'round' })).toThrow('"round"')
})
