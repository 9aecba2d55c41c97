import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { libraryRoot, workspaceRoot } from '../../../../scripts/workspace.mjs'
import { browsersWithout } from './compat-data.ts'
import { OLDEST_BROWSERS, OPTIONAL_FEATURES } from './oldest-browsers.ts'
import { usedFeatures } from './used-features.ts'

const tsconfig = join(libraryRoot, 'tsconfig.build.json')
const tooNew = (files?) => usedFeatures(tsconfig, files).filter(({ feature }) => browsersWithout(feature).length > 0)

test('the library uses only what the oldest browsers have, or what it lists as optional', () => {
  const uses = tooNew()
  const optional = Object.keys(OPTIONAL_FEATURES)
  const covers = (listed, feature) => `${feature}.`.startsWith(`${listed}.`)
  const unlisted = uses
    .filter(({ feature }) => !optional.some((listed) => covers(listed, feature)))
    .map(({ feature, file }) => `${file}: ${feature} is not in ${browsersWithout(feature).join(', ')}`)
  expect(unlisted, 'Do without these, or guard them and add them to OPTIONAL_FEATURES').toEqual([])
  const unused = optional.filter((listed) => !uses.some(({ feature }) => covers(listed, feature)))
  expect(unused, 'Take these out of OPTIONAL_FEATURES').toEqual([])
})

const SAMPLES = {
  'document.createElement("p").ownerDocument.pointerLockElement': 'api.Document.pointerLockElement',
  'const { pointerLockElement } = document': 'api.Document.pointerLockElement',
  '((list?: readonly number[]) => list?.toSorted())': 'javascript.builtins.Array.toSorted',
  'new Uint32Array(1)["with"](0, 0)': 'javascript.builtins.TypedArray.with',
  'AbortSignal.timeout(1)': 'api.AbortSignal.timeout_static',
  'requestIdleCallback(() => {})': 'api.Window.requestIdleCallback',
  'globalThis.requestIdleCallback': 'api.Window.requestIdleCallback',
  'new OffscreenCanvas(1, 1)': 'api.OffscreenCanvas',
  'document.body.focus({ focusVisible: true })': 'api.HTMLElement.focus.options_focusVisible_parameter',
  'addEventListener("scrollend", () => {})': 'api.Element.scrollend_event',
  '<p onScrollEnd={() => {}} />': 'api.Element.scrollend_event',
  '<p inert />': 'html.global_attributes.inert',
  '/(?<=a)b/': 'javascript.regular_expressions.lookbehind_assertion',
  'document.body.matches(":popover-open")': 'css.selectors.popover-open',
  'matchMedia("(scripting: none)")': 'css.at-rules.media.scripting',
  '`p { top: ${0}; color: light-dark(red, blue) }`': 'css.types.color.light-dark',
  '`p { color: color-mix(in srgb, red, blue); }`': 'css.types.color.color-mix',
  'document.body.style.overflow = "clip"': 'css.properties.overflow.clip',
  '<p style={{ textWrap: "balance" }} />': 'css.properties.text-wrap',
  'Object.assign(document.body.style, { containerType: "size" })': 'css.properties.container-type',
}

test('the check finds each kind of use, and is not fooled by a name', () => {
  // Inside the workspace, so that JSX has its types.
  const folder = mkdtempSync(join(workspaceRoot, 'node_modules/.browser-support-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const innocent = 'let canvas: OffscreenCanvas; ({ toSorted: [1].at(0), zoom: 1 }).toSorted'
  const files = [...Object.keys(SAMPLES), innocent].map((code, at) => {
    writeFileSync(join(folder, `${at}.tsx`), `export {};\n${code}`)
    return join(folder, `${at}.tsx`)
  })
  const uses = tooNew(files)
  const found = files.map((path) => uses.filter(({ file }) => path.endsWith(file)).map(({ feature }) => feature))
  expect(found).toEqual([...Object.values(SAMPLES).map((feature) => expect.arrayContaining([feature])), []])
})

test('the docs state the same browsers', () => {
  const { safari, chrome, firefox } = OLDEST_BROWSERS
  const stated = `Safari and iOS ${safari}, Chrome and Edge ${chrome}, and Firefox ${firefox}`
  expect(readFileSync(join(workspaceRoot, 'docs/limits.md'), 'utf8')).toContain(stated)
})
