import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { workspaceRoot } from '../workspace.mjs'
import { tutorialApps, tutorialSteps } from './steps.mjs'

const viewerIn = (code: string) => code.match(/^function Viewer\(.*?^}$/ms)![0]
const block = (lead: string, language: string, code: string) => `${lead}\n\n\`\`\`${language}\n${code}\n\`\`\`\n\n`

it('each step gives a whole app, and they are numbered in order', () => {
  const apps = Object.entries(tutorialApps())
  expect(apps.map(([name]) => parseInt(name))).toEqual([1, 2, 3, 4, 5, 6])
  for (const [, app] of apps) expect(app).toContain('export default function App()')
})

it('the first step installs every package that the steps import', () => {
  const words = tutorialSteps()[0].commands.flatMap((command) => command.split(' '))
  const installed = ['react', ...words.map((word) => word.replace(/^\.\/(.*)-[\d.]+\.tgz$/, '$1'))]
  const imports = Object.values(tutorialApps()).flatMap((app) => [...app.matchAll(/from '((?:@[^/]+\/)?[^/']+)/g)])
  expect(installed).toEqual(expect.arrayContaining(imports.map(([, name]) => name)))
})

it('the last step holds the viewer that its story runs, in at most 30 lines', () => {
  const viewer = viewerIn(readFileSync(join(workspaceRoot, 'packages/scenes/src/examples/ModelViewer.tsx'), 'utf8'))
  expect(viewerIn(Object.values(tutorialApps()).at(-1)!)).toBe(viewer)
  expect(viewer.split('\n').length).toBeLessThanOrEqual(30)
})

it('reads the commands and files under numbered headings only', () => {
  const step = block('Run:', 'sh', 'one\ntwo') + block('Replace all of `a.css` with:', 'css', 'a {\n\n}')
  expect(tutorialSteps(`# Title\n\n## 1. Set up\n\n${step}## Next\n\n${block('Or:', 'sh', 'three')}`)).toEqual([
    { name: '1-set-up', commands: ['one', 'two'], files: { 'a.css': 'a {\n\n}\n' } },
  ])
})

it('refuses code that has no file, and a step that has no app', () => {
  expect(() => tutorialApps(`## 1. Box\n\n${block('Add this:', 'tsx', '<mesh />')}`)).toThrow('which file it replaces')
  expect(() => tutorialApps('## 1. Box\n\nWords alone.\n')).toThrow('1-box gives no src/App.tsx')
})
