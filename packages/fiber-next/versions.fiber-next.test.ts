import { expect, it } from 'vitest'
import { createPickingStore, internalsOf } from '../pickable/src/core/store/store.ts'
import { VERSIONS } from '../pickable/src/testing/versions.ts'
import { devDependencies } from './package.json'

it('gives the library the pinned versions, not those that lie beside it', () => {
  expect(VERSIONS).toEqual(devDependencies)
})

it('runs the library with the short names that it is published with', () => {
  const names = Object.keys(internalsOf(createPickingStore()))
  expect([names.includes('service'), names.includes('registry')]).toEqual([true, false])
})
