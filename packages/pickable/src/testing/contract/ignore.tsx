import { Pickable } from 'react-three-pickable'
import { describe, expect, it } from 'vitest'
import { instancedCards, Tile } from '../shapes.tsx'
import { FLAT_VIEW, mount } from '../stage.tsx'

export function ignoreContract(backend) {
  describe(`ignore on ${backend.name}`, () => {
    it('takes Pickables with all inside them, single items, or a function', async () => {
      const { picker } = await mount(
        <>
          <Tile id="outer" data="held" position-z={3}>
            <Tile id="inner" position-z={1} />
            <Tile id="off" disabled position-z={2} />
          </Tile>
          <Pickable id="cards" indexed>
            <primitive
              object={instancedCards([
                [0, 0, 1],
                [0, 0, 0],
              ])}
            />
          </Pickable>
        </>,
        { backend, canvas: FLAT_VIEW },
      )
      const at = async (ignore) => (await picker.pickAll(100, 80, { ignore })).map(({ id, index }) => index ?? id)
      expect(await at([])).toEqual([])
      expect(await at([{ id: 'off' }, { id: 'gone' }])).toEqual(['inner', 'outer', 0, 1])
      expect(await at([{ id: 'outer' }, { id: 'cards', indices: [0] }])).toEqual([1])
      expect(await at(({ data }) => data === 'held')).toEqual([0, 1])
      expect(await at(({ parentId }) => parentId === 'outer')).toEqual(['outer', 0, 1])
      await expect(at('outer')).rejects.toMatchObject({ code: 'invalid-argument' })
    })
  })
}
