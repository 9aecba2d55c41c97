import { expect, it } from 'vitest'
import { VERSIONS } from '../pickable/src/testing/versions.ts'
import { devDependencies } from './package.json'

it('gives the library the pinned versions, not those that lie beside it', () => {
  expect(VERSIONS).toEqual(devDependencies)
})
