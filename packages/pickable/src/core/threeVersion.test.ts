import { expect, it } from 'vitest'
import { devDependencies } from '../../../../package.json'
import { TESTED_THREE } from './threeVersion.ts'

it('names the revision of three that the workspace installs', () => {
  expect(devDependencies.three).toMatch(`0.${TESTED_THREE}.`)
})
