import { expect, it } from 'vitest'
import { withPageLinks } from '../.storybook/guides/withPageLinks.ts'

it.each([
  ['[`usePicker`](../picking.md#queries)', '[`usePicker`](?path=/docs/guides-picking--docs#queries)'],
  ['[two\nlines](decal.md)', '[two\nlines](?path=/docs/recipes-decal--docs)'],
  ['[Start](../../README.md)', '[Start](?path=/docs/introduction--docs)'],
  ['![A box](../box.png)', '![A box](/assets/box.png)'],
  ['[the folder](../../packages/scenes)', 'the folder (`packages/scenes` in the repository)'],
])('leads %j to its place in Storybook', (link, expected) => {
  expect(withPageLinks(link, 'docs/recipes/notes.md', { 'docs/box.png': '/assets/box.png' })).toBe(expected)
})

it.each(['[here](#hover)', '[three](https://threejs.org)', '`list[0](x)`', '```ts\nlist[0](x)\n```'])(
  'leaves %j as it is',
  (text) => expect(withPageLinks(text, 'docs/picking.md', {})).toBe(text),
)
