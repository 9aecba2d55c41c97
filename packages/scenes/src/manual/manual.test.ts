import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readComponents, SOURCE_ROOT } from '../../../../.storybook/docgen/readComponents.ts'

const components = readComponents()
const storyFiles = readdirSync(SOURCE_ROOT, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.stories.tsx'))
  .map((path) => readFileSync(join(SOURCE_ROOT, path), 'utf8'))

describe.each(components)('$displayName', ({ displayName, description, argTypes, types }) => {
  it('is the subject of a story file with a play function', () => {
    const file = storyFiles.find((text) => new RegExp(`\\bcomponent: ${displayName}\\b`).test(text))
    expect(file ?? '', `Add a story file whose meta has "component: ${displayName}".`).toMatch(/\bplay\b/)
  })

  it('describes itself and each of its props', () => {
    expect(description).not.toBe('')
    expect(Object.keys(argTypes).filter((name) => name !== 'style' && !argTypes[name]!.description)).toEqual([])
  })

  it('explains each type that its props name', () => {
    expect(types.filter((type) => !type.description).map(({ name }) => name)).toEqual([])
  })
})

it('follows the types that props name into those that they name', () => {
  const { types } = components.find(({ displayName }) => displayName === 'Joint')!
  expect(types.map(({ name }) => name)).toEqual(expect.arrayContaining(['Mimic', 'Triple', 'CoordinateName', 'Value']))
  expect(types.find(({ name }) => name === 'Triple')!.code).toContain('[x: number, y: number, z: number]')
})

it('lists inherited props with their types and defaults, and leaves out those of a group', () => {
  const { argTypes } = components.find(({ displayName }) => displayName === 'Joint')!
  expect(argTypes.selectable?.table).toMatchObject({ type: { summary: 'boolean' }, defaultValue: { summary: 'true' } })
  expect(argTypes.type?.options).toContain('prismatic')
  expect(argTypes).not.toHaveProperty('quaternion')
})

it('draws every example and recipe on the Canvas that follows the renderer switch', () => {
  const scenes = join(import.meta.dirname, '..')
  const onFibersOwn = readdirSync(scenes, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^(examples|recipes)\/.*\.tsx$/.test(path))
    .filter((path) => /\bCanvas\b[^}]*\} from '@react-three\/fiber'/.test(readFileSync(join(scenes, path), 'utf8')))
  expect(onFibersOwn).toEqual([])
})
