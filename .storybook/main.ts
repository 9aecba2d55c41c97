import type { StorybookConfig } from '@storybook/react-vite'
import { mergeConfig } from 'vite'
import { sourceAliases } from '../scripts/vite/source-aliases.ts'
import { docgenPlugin } from './docgen/docgenPlugin.ts'
import { writePages } from './guides/writePages.ts'
import { playOnlyInTests } from './playOnlyInTests.ts'

// Without an icon, a story opened on its own asks for /favicon.ico and logs a 404.
const NO_ICON = '<link rel="icon" href="data:," />'
// Storybook's own is white in the dark theme too.
const LOADING_STYLE =
  '<style>html { color-scheme: light dark } .sb-preparing-story, .sb-preparing-docs { background: light-dark(white, #111a2e) }</style>'

writePages()

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./Introduction.mdx', './pages/*.mdx', '../packages/*/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, backgrounds: false, measure: false, outline: false },
  typescript: { reactDocgen: false },
  previewHead: (head) => `${head}${NO_ICON}${LOADING_STYLE}`,
  viteFinal: (viteConfig) =>
    mergeConfig(viteConfig, { plugins: [docgenPlugin(), playOnlyInTests()], resolve: { alias: sourceAliases } }),
}

export default config
