import { join } from 'node:path'
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import type { LaunchOptions } from 'playwright'
import { defaultExclude, defineConfig, mergeConfig, type ViteUserConfig } from 'vitest/config'
import type { BrowserConfigOptions } from 'vitest/node'
import { docgenPlugin } from './.storybook/docgen/docgenPlugin.ts'
import { CROSS_BROWSER_GLOBS, WEBGPU_TESTS } from './scripts/browsers/tests.mjs'
import { softwareGpuLaunchOptions } from './scripts/chromium.mjs'
import { firefoxLaunchOptions } from './scripts/firefox/firefox.mjs'
import { seed } from './scripts/suites/sample.mjs'
import type { Sampling } from './scripts/suites/skip-unsampled.ts'
import { sourceAliases } from './scripts/vite/source-aliases.ts'
import { fiberNextPeers } from './scripts/vitest/fiber-next.ts'
import { inputCommands } from './scripts/vitest/input-commands.ts'
import { listMissingApis } from './scripts/vitest/missing-apis.ts'
import { oldestPeers } from './scripts/vitest/oldest.ts'
import { privateCache } from './scripts/vitest/private-cache.ts'
import { listSamples, serveSamples } from './scripts/vitest/samples.ts'
import { TEST_VIEWPORT } from './scripts/vitest/test-page.ts'
import { mouse } from './scripts/webkit/mouse.ts'
import { webKitGtk } from './scripts/webkit/provider.ts'
import { workspaceRoot } from './scripts/workspace.mjs'

const TIMEOUT_MS = 60_000

function testFiles(suffix: string): string[] {
  return [`{packages,apps,scripts}/**/*.${suffix}.{ts,tsx}`]
}

/** In a run with a seed, takes one in so many of the tests of each file whose name matches. */
function sampled(config: ViteUserConfig, rates: Record<string, number>): ViteUserConfig {
  if (seed === undefined) return config
  const sampling: Sampling = { seed, rates: Object.entries(rates) }
  const setupFiles = [join(workspaceRoot, 'scripts/suites/skip-unsampled.ts')]
  return mergeConfig(config, { test: { setupFiles, provide: { sampling } } })
}

function project(name: string, overrides: ViteUserConfig): ViteUserConfig {
  // Software rendering would starve the unit tests, so they go first.
  const groupOrder = name === 'unit' ? 0 : 1
  const shared: ViteUserConfig = {
    plugins: [privateCache(name)],
    resolve: { alias: sourceAliases },
    test: { name, sequence: { groupOrder }, testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS },
  }
  return mergeConfig(shared, overrides)
}

function throughPlaywright(launchOptions: LaunchOptions): BrowserConfigOptions {
  return {
    provider: playwright({ launchOptions, contextOptions: { viewport: TEST_VIEWPORT } }),
    commands: { ...inputCommands, listMissingApis },
  }
}

const DRIVERS = {
  chromium: () => throughPlaywright(softwareGpuLaunchOptions()),
  firefox: () => throughPlaywright(firefoxLaunchOptions()),
  webkit: () => ({ provider: webKitGtk(), commands: { mouse } }),
} satisfies Record<string, () => BrowserConfigOptions>

function inBrowser(name: keyof typeof DRIVERS, overrides: ViteUserConfig): ViteUserConfig {
  const shared: ViteUserConfig = {
    // The JSX transform adds this import after the dependency scan has run.
    optimizeDeps: { include: ['react/jsx-dev-runtime'] },
    test: {
      fileParallelism: false,
      browser: {
        enabled: true,
        // The others have WebGL2 only on a display.
        headless: name === 'chromium',
        ui: false,
        screenshotFailures: false,
        // Vitest scales the test iframe down unless the page around it is as large.
        viewport: TEST_VIEWPORT,
        instances: [{ browser: name }],
        ...DRIVERS[name](),
      },
    },
  }
  return mergeConfig(shared, overrides)
}

// These take minutes: they try every control of every story.
const EFFECT_TESTS = 'packages/**/stories.effects.test.tsx'

const unit: ViteUserConfig = {
  test: {
    maxWorkers: '100%',
    include: testFiles('test'),
    exclude: [
      ...defaultExclude,
      ...testFiles('browser.test'),
      ...testFiles('samples.test'),
      ...testFiles('controls.test'),
      ...testFiles('pages.test'),
      EFFECT_TESTS,
      ...testFiles('oldest.test'),
      ...testFiles('fiber-next.test'),
    ],
  },
}

// These run in Node and drive whole pages, each with its own address and sockets.
const pages: ViteUserConfig = {
  test: { include: testFiles('pages.test'), fileParallelism: false, expect: { poll: { timeout: 20_000 } } },
}

const named = (...names: string[]): string[] => names.map((name) => `packages/**/${name}.browser.test.{ts,tsx}`)

// These repeat one check on hundreds of scenes or mounts, and would double the time of `npm test`.
const CONTRACT_TESTS = named(
  'kinds',
  'outlinedKinds',
  'antialiasedKinds',
  'kindLooks',
  'kindSections',
  'sections',
  'shapes',
  'below',
  'exactness',
  'pointerExactness',
  'leaks',
  'sharedDraws',
  'crowds',
  'fewReads',
  'together',
)

// These change their page for good. The tests of `npm test` share one, which saves a quarter of their time.
const OWN_PAGE_TESTS = named('oldBrowsers', 'noBlockingRead', '*InXR')

const RUN_APART = [...defaultExclude, WEBGPU_TESTS, ...CONTRACT_TESTS, ...OWN_PAGE_TESTS]
// About half of the browser tests, so that two browsers share them.
const ENGINE_TESTS = 'packages/pickable/src/{core,backends}/**/*.browser.test.{ts,tsx}'

const engine = inBrowser('chromium', { test: { include: [ENGINE_TESTS], exclude: RUN_APART, isolate: false } })

const browser = inBrowser('chromium', {
  test: {
    include: testFiles('browser.test'),
    exclude: [...RUN_APART, ENGINE_TESTS],
    isolate: false,
    setupFiles: ['scripts/vitest/own-styles.ts'],
  },
})

const contract = inBrowser('chromium', {
  test: { include: [...CONTRACT_TESTS, ...OWN_PAGE_TESTS], exclude: [...defaultExclude, WEBGPU_TESTS] },
})

// The fallback's own tests, and enough of those that run on both back ends to even out the two projects.
const FALLBACK_TESTS = named(
  'kindsOnWebgl2',
  'belowOnWebgl2',
  'webgpu/visibleScene',
  'webgpu/painting',
  'webgpu/queries',
)

const webgpu = inBrowser('chromium', {
  test: {
    include: [`packages/${WEBGPU_TESTS}/*.browser.test.{ts,tsx}`],
    exclude: [...defaultExclude, ...FALLBACK_TESTS],
  },
})

const webgpuFallback = inBrowser('chromium', { test: { include: FALLBACK_TESTS } })

// Once a page has emulated touch, it says for good that nothing can hover.
const TOUCH_SAMPLE_TESTS = 'apps/**/firstUse.samples.test.tsx'

const onSamples = (include: string[], exclude: string[] = []): ViteUserConfig =>
  inBrowser('chromium', {
    plugins: [serveSamples()],
    test: { include, exclude: [...defaultExclude, ...exclude], browser: { commands: { listSamples } } },
  })

const samples = onSamples(testFiles('samples.test'), [TOUCH_SAMPLE_TESTS])

const stories = inBrowser('chromium', {
  plugins: [
    storybookTest({ configDir: join(workspaceRoot, '.storybook'), initialGlobals: { viewport: { value: 'hd' } } }),
  ],
})

const controls = inBrowser('chromium', { plugins: [docgenPlugin()], test: { include: testFiles('controls.test') } })

const controlEffects = inBrowser('chromium', { plugins: [docgenPlugin()], test: { include: [EFFECT_TESTS] } })

const crossBrowser: ViteUserConfig = {
  test: {
    include: CROSS_BROWSER_GLOBS,
    exclude: [...defaultExclude, WEBGPU_TESTS],
    setupFiles: ['scripts/browsers/skip-missing-input.ts'],
  },
}
const firefox = inBrowser('firefox', crossBrowser)
const webkit = inBrowser('webkit', crossBrowser)

const oldest = inBrowser('chromium', oldestPeers)
const fiberNext = inBrowser('chromium', fiberNextPeers)

// On WebGL every kind is picked in every run. The rates are primes, so that they share no period with a list of tests.
const PROJECTS: Record<string, ViteUserConfig> = {
  unit,
  engine,
  browser,
  contract: sampled(contract, {
    '/kinds': 1,
    'Kinds|kindLooks|kindSections|shapes': 11,
    '[eE]xactness': 7,
    'below|leaks|together|sections|crowds': 3,
    InXR: 5,
  }),
  webgpu: sampled(webgpu, { kind: 17, 'below|appearance|sections|InXR': 7, '.': 3 }),
  'webgpu-fallback': sampled(webgpuFallback, { kind: 17, below: 11, '.': 3 }),
  stories: sampled(stories, { '.': 3 }),
  controls: sampled(controls, { '.': 3 }),
  'control-effects': controlEffects,
  pages,
  samples: sampled(samples, { '.': 3 }),
  'samples-touch': sampled(onSamples([TOUCH_SAMPLE_TESTS]), { '.': 3 }),
  firefox: sampled(firefox, { context: 1, '[kK]inds|below': 11, '.': 5 }),
  webkit: sampled(webkit, { context: 1, '[kK]inds|below': 11, '.': 5 }),
  oldest: sampled(oldest, { '[kK]ind|below': 11, browser: 2 }),
  'fiber-next': sampled(fiberNext, { browser: 5 }),
}

export default defineConfig({
  test: { projects: Object.entries(PROJECTS).map(([name, config]) => project(name, config)) },
})
