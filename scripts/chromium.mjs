import { existsSync } from 'node:fs'
import { chromium } from 'playwright'
import { findProgram } from './programs.mjs'

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome.exe']

/** @returns {string | undefined} the browser in CHROMIUM_PATH, else one on PATH, else Playwright's download */
export function findChromium() {
  return findProgram('CHROMIUM_PATH', PROGRAM_NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path))
}

/** @returns {import('playwright').LaunchOptions} */
export function chromiumLaunchOptions() {
  return {
    executablePath: findChromium(),
    // Lets WebGL2 fall back to software on a machine without a GPU.
    args: ['--enable-unsafe-swiftshader'],
  }
}

/** Without the Vulkan flags, the device is destroyed as soon as a canvas is drawn. */
const SOFTWARE_WEBGPU = [
  '--use-angle=swiftshader',
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
]

/** @returns {import('playwright').LaunchOptions} for WebGL2 and WebGPU in software, even where there is a GPU */
export function softwareGpuLaunchOptions() {
  const { args = [], ...options } = chromiumLaunchOptions()
  return { ...options, args: [...args, ...SOFTWARE_WEBGPU] }
}
