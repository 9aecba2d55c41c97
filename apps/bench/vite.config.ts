import { defineConfig } from 'vite'
import type { Plugin } from 'vite'
import { sourceAliases } from '../../scripts/vite/source-aliases.ts'
import { serveSamples } from '../../scripts/vitest/samples.ts'

// An isolated page gets a clock of 5 microseconds instead of 100.
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' }

const samples = serveSamples()

export default defineConfig({
  base: './',
  // The command line previews a build, and that needs the samples too.
  plugins: [{ ...samples, configurePreviewServer: samples.configureServer as Plugin['configurePreviewServer'] }],
  resolve: { alias: sourceAliases },
  // Unminified, so that a profile names its functions.
  build: { minify: false, reportCompressedSize: false, chunkSizeWarningLimit: 10_000 },
  server: { headers },
  preview: { headers },
})
