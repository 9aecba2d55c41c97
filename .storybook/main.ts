import type { StorybookConfig } from '@storybook/react-vite'
import { mergeConfig } from 'vite'
import { sourceAliases } from '../scripts/vite/source-aliases.ts'
import { docgenPlugin } from './docgen/docgenPlugin.ts'
import { writePages } from './guides/writePages.ts'
import { playOnlyInTests } from './playOnlyInTests.ts'

writePages()

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./Introduction.mdx', './pages/*.mdx', '../packages/*/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, backgrounds: false, measure: false, outline: false },
  typescript: { reactDocgen: false },
  // Without an icon, a story opened on its own asks for /favicon.ico and logs a 404.
  previewHead: (head) => `${head}<link rel="icon" href="data:," />`,
  viteFinal: (viteConfig) =>
    mergeConfig(viteConfig, { plugins: [docgenPlugin(), playOnlyInTests()], resolve: { alias: sourceAliases } }),
}

export default config
