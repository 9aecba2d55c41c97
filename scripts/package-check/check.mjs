import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { clickExample } from './click-example.mjs'
import { buildConsumer } from './consumer.mjs'
import { checkBuildDependencies } from './git-install.mjs'
import { lintTarball } from './lint-tarball.mjs'
import { commitToGitUrl, packTarball } from './package-sources.mjs'
import { checkNextApp, checkNodeServer, NEXT } from './servers.mjs'

const scratch = mkdtempSync(join(tmpdir(), 'pickable-package-'))

/**
 * @param {string} name
 * @param {string[]} packages the library, and any others to install
 * @returns {Promise<string>} the project's folder
 */
async function checkInstall(name, packages) {
  const consumer = join(scratch, `${name}-consumer`)
  buildConsumer(consumer, packages)
  await clickExample(consumer)
  console.log(`Installed from ${name}: the README's example type-checks, builds and selects on a click.`)
  return consumer
}

try {
  const tarball = packTarball(join(scratch, 'tarball'))
  lintTarball(tarball)
  const consumer = await checkInstall('tarball', [tarball, NEXT])
  await checkNodeServer(consumer)
  console.log('The panels render in plain Node and hydrate.')
  await checkNextApp(consumer)
  console.log('A Next.js server component builds, hydrates and selects on a click.')
  const clone = join(scratch, 'git')
  await checkInstall('git', [commitToGitUrl(clone)])
  console.log(`Building it there took ${checkBuildDependencies(clone)} packages, and no tool of ours.`)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
