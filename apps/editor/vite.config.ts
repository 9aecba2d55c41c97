import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { sourceAliases } from '../../scripts/vite/source-aliases.ts'

export default defineConfig({
  base: './',
  plugins: [react()],
  resolve: { alias: sourceAliases },
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 3000 },
  // The stored document belongs to an origin, so a port that wandered would seem to lose it.
  server: { port: 6007, strictPort: true },
})
