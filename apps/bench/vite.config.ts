import { defineConfig } from 'vite'
import { sourceAliases } from '../../scripts/vite/source-aliases.ts'

// An isolated page gets a clock of 5 microseconds instead of 100.
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' }

export default defineConfig({
  base: './',
  resolve: { alias: sourceAliases },
  // Unminified, so that a profile names its functions.
  build: { minify: false, reportCompressedSize: false, chunkSizeWarningLimit: 10_000 },
  server: { headers },
  preview: { headers },
})
