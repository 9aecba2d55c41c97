import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { clickExample } from './click-example.mjs'
import { buildConsumer } from './consumer.mjs'
import { commitToGitUrl, packTarball } from './package-sources.mjs'

const scratch = mkdtempSync(join(tmpdir(), 'pickable-package-'))
try {
  for (const [name, prepareSource] of Object.entries({ tarball: packTarball, git: commitToGitUrl })) {
    const consumer = join(scratch, `${name}-consumer`)
    buildConsumer(consumer, prepareSource(join(scratch, name)))
    await clickExample(consumer)
    console.log(`Installed from ${name}: the README's example type-checks, builds and selects on a click.`)
  }
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
