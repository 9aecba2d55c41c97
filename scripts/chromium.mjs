import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright'

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome.exe']

/** @returns {string | undefined} the browser in CHROMIUM_PATH, else one on PATH, else Playwright's download */
export function findChromium() {
  const setting = process.env.CHROMIUM_PATH
  if (setting) {
    if (existsSync(setting)) return setting
    throw new Error(`CHROMIUM_PATH is ${setting}, which does not exist. Correct it, or unset it to search PATH.`)
  }
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  const onPath = PROGRAM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path))
}

/** @returns {import('playwright').LaunchOptions} */
export function chromiumLaunchOptions() {
  return {
    executablePath: findChromium(),
    // Lets WebGL2 fall back to software on a machine without a GPU.
    args: ['--enable-unsafe-swiftshader'],
  }
}
