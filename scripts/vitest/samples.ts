import { createReadStream, readdirSync, statSync } from 'node:fs'
import { join, sep } from 'node:path'
import type { Plugin } from 'vite'
import type { BrowserCommand } from 'vitest/node'
import { samplesFolder } from '../workspace.mjs'

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false
}

/** Every file under a sample folder, sorted and relative to it: fetch one from `/samples/<folder>/<file>`. */
export const listSamples: BrowserCommand<[folder: string]> = (_context, folder) => {
  const parent = join(samplesFolder, folder)
  return readdirSync(parent, { recursive: true, encoding: 'utf8' })
    .filter((name) => isFile(join(parent, name)))
    .map((name) => name.replaceAll(sep, '/'))
    .toSorted()
}

export function serveSamples(): Plugin {
  return {
    name: 'pickable:serve-samples',
    configureServer(server) {
      server.middlewares.use('/samples', (request, response) => {
        const [urlPath = ''] = (request.url ?? '').split('?')
        const path = join(samplesFolder, decodeURIComponent(urlPath))
        if (path.startsWith(samplesFolder + sep) && isFile(path)) createReadStream(path).pipe(response)
        else response.writeHead(404).end(`No sample at ${urlPath}`)
      })
    },
  }
}
