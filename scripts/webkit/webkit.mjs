import { findProgram } from '../programs.mjs'

/** @returns {string | undefined} the driver in WEBKIT_DRIVER_PATH, else one on PATH */
export function findWebKitDriver() {
  return findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'])
}
