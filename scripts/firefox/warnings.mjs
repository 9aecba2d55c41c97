import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Provoked by context.browser.test.ts. */
const ON_PURPOSE = /^hint: /

const EXPECTED = [
  ON_PURPOSE,
  // A pass keeps the full viewport over a small target.
  /^draw\w+: Drawing to a destination rect smaller than the viewport rect/,
  // An outline tries once to copy the canvas's depth, and draws it again if that is refused.
  /^blitFramebuffer: Depth buffer formats must match/,
  // three's shadow maps.
  /^draw\w+: Depth texture comparison requests/,
  // three's transmission target.
  /^generateMipmap: Tex image TEXTURE_2D level 0 is incurring lazy initialization/,
]

/**
 * WebGL warnings reach neither `console` nor WebDriver, only Firefox's own log.
 * @param {string} folder
 * @returns {Record<string, string>} the environment in which Firefox writes that log into `folder`
 */
export function loggingTo(folder) {
  return { MOZ_LOG: 'PageMessages:5,sync', MOZ_LOG_FILE: join(folder, 'firefox') }
}

/** @param {string} folder */
export function checkWarnings(folder) {
  const logs = readdirSync(folder).filter((name) => name.endsWith('.moz_log'))
  const text = logs.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n')
  const warnings = [...new Set(text.match(/(?<=WebGL warning: ).*/g))]
  assert(
    warnings.some((warning) => ON_PURPOSE.test(warning)),
    "Firefox's log lacks the warning that a test provokes, so others would be missed too.",
  )
  const unexpected = warnings.filter((warning) => !EXPECTED.some((pattern) => pattern.test(warning)))
  assert(unexpected.length === 0, `Firefox gave WebGL warnings:\n${unexpected.join('\n')}`)
}
