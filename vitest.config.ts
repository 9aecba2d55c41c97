import { join } from 'node:path'
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defaultExclude, defineConfig, mergeConfig, type ViteUserConfig } from 'vitest/config'
import { chromiumLaunchOptions } from './scripts/chromium.mjs'
import { firefoxLaunchOptions } from './scripts/firefox/firefox.mjs'
import { FIREFOX_TESTS } from './scripts/firefox/tests.mjs'
import { sourceAliases } from './scripts/vite/source-aliases.ts'
import { inputCommands } from './scripts/vitest/input-commands.ts'
import { oldestPeers } from './scripts/vitest/oldest.ts'
import { privateCache } from './scripts/vitest/private-cache.ts'
import { listSamples, serveSamples } from './scripts/vitest/samples.ts'
import { TEST_VIEWPORT } from './scripts/vitest/test-page.ts'
import { workspaceRoot } from './scripts/workspace.mjs'

const TIMEOUT_MS = 60_000

function testFiles(suffix: string): string[] {
  return [`{packages,apps,scripts}/**/*.${suffix}.{ts,tsx}`]
}

function project(name: string, groupOrder: number, overrides: ViteUserConfig): ViteUserConfig {
  const shared: ViteUserConfig = {
    plugins: [privateCache(name)],
    resolve: { alias: sourceAliases },
    // Projects take turns: software WebGL uses every core, and would starve another project into timeouts.
    test: { name, sequence: { groupOrder }, testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS },
  }
  return mergeConfig(shared, overrides)
}

function inBrowser(name: 'chromium' | 'firefox', overrides: ViteUserConfig): ViteUserConfig {
  const launchOptions = name === 'firefox' ? firefoxLaunchOptions() : chromiumLaunchOptions()
  const shared: ViteUserConfig = {
    // The JSX transform adds this import after the dependency scan has run.
    optimizeDeps: { include: ['react/jsx-dev-runtime'] },
    test: {
      fileParallelism: false,
      browser: {
        enabled: true,
        // Headless Firefox has no WebGL2.
        headless: name !== 'firefox',
        ui: false,
        screenshotFailures: false,
        // Vitest scales the test iframe down unless the page around it is as large.
        viewport: TEST_VIEWPORT,
        provider: playwright({ launchOptions, contextOptions: { viewport: TEST_VIEWPORT } }),
        instances: [{ browser: name }],
        commands: { ...inputCommands },
      },
    },
  }
  return mergeConfig(shared, overrides)
}

const unit: ViteUserConfig = {
  test: {
    include: testFiles('test'),
    exclude: [
      ...defaultExclude,
      ...testFiles('browser.test'),
      ...testFiles('samples.test'),
      ...testFiles('oldest.test'),
    ],
  },
}

const browser = inBrowser('chromium', { test: { include: testFiles('browser.test') } })

const samples = inBrowser('chromium', {
  plugins: [serveSamples()],
  test: {
    include: testFiles('samples.test'),
    globalSetup: 'scripts/vitest/require-samples.ts',
    browser: { commands: { listSamples } },
  },
})

const stories = inBrowser('chromium', {
  plugins: [
    storybookTest({ configDir: join(workspaceRoot, '.storybook'), initialGlobals: { viewport: { value: 'hd' } } }),
  ],
})

const firefox = inBrowser('firefox', { test: { include: FIREFOX_TESTS } })

const oldest = inBrowser('chromium', oldestPeers)

export default defineConfig({
  test: {
    projects: Object.entries({ unit, browser, samples, stories, firefox, oldest }).map(([name, config], order) =>
      project(name, order + 1, config),
    ),
  },
})
