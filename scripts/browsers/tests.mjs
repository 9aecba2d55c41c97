/** The browser tests that run again in Firefox and WebKit, by name, wherever they lie. */
export const CROSS_BROWSER_TESTS = [
  'context',
  'counts',
  'chain',
  'kinds',
  'outlinedKinds',
  'outline',
  'idPass',
  'hit',
  'queries',
  'below',
  'hover',
  'click',
  'gestures',
  'sharing',
  'projections',
]

export const CROSS_BROWSER_GLOBS = CROSS_BROWSER_TESTS.map(
  (name) => `{packages/pickable/src,scripts}/**/${name}.browser.test.{ts,tsx}`,
)

/** Only Chromium has WebGPU here, whatever these are named. */
export const WEBGPU_TESTS = '**/webgpu/**'
