import { spawn, spawnSync } from 'node:child_process'
import { parseArgs } from 'node:util'
import { workspaceRoot } from '../workspace.mjs'
import { SUITES } from './suites.mjs'

/** Software rendering keeps little more than one core busy, and more suites at once would starve each other. */
const AT_ONCE = 2

const { values, positionals } = parseArgs({
  options: { all: { type: 'boolean' }, except: { type: 'string', multiple: true, default: [] } },
  allowPositionals: true,
})

/** @returns {string} a number that changes with the commit */
function seedOfCommit() {
  const { stdout } = spawnSync('git', ['rev-parse', 'HEAD'], { cwd: workspaceRoot, encoding: 'utf8' })
  return String(Number.parseInt(stdout?.slice(0, 6), 16) || 0)
}

/**
 * @param {string[]} command
 * @param {(text: Buffer) => void} write
 * @returns {Promise<boolean>} whether it passed
 */
function runCommand([program = '', ...args], write) {
  // On Windows, the tools that npm installs are .cmd files, which only a shell can start.
  const child = spawn(program, args, { cwd: workspaceRoot, shell: process.platform === 'win32' })
  child.stdout.on('data', write)
  child.stderr.on('data', write)
  child.on('error', (error) => write(Buffer.from(`${error.message}\n`)))
  return new Promise((resolve) => child.on('close', (status) => resolve(status === 0)))
}

/**
 * @param {string} name
 * @returns {Promise<string>} how it went
 */
async function runSuite(name) {
  const { commands, whyNot } = /** @type {import('./suites.mjs').Suite} */ (SUITES[name])
  const reason = whyNot?.()
  if (reason) {
    if (values.all || positionals.length > 0) process.exitCode = 1
    return `SKIPPED: ${reason}`
  }
  const start = Date.now()
  /** @type {Buffer[]} */
  const output = []
  let passed = true
  for (const command of commands) passed &&= await runCommand(command, (text) => output.push(text))
  if (!passed) process.exitCode = 1
  const outcome = `${passed ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - start) / 1000)} s`
  // In one piece, so that two suites do not mix their lines.
  console.log(`\n===== ${name} =====\n${Buffer.concat(output)}===== ${name} ${outcome} =====`)
  return outcome
}

const unknown = [...positionals, ...values.except].filter((name) => !Object.hasOwn(SUITES, name))
if (unknown.length > 0) {
  console.error(`There is no suite "${unknown[0]}". Choose from: ${Object.keys(SUITES).join(', ')}.`)
  process.exit(2)
}
const usual = Object.keys(SUITES).filter((name) => values.all || !SUITES[name]?.onlyInAll)
const names = (positionals.length > 0 ? positionals : usual).filter((name) => !values.except.includes(name))

if (values.all) delete process.env.TEST_SEED
else process.env.TEST_SEED ||= seedOfCommit()
const scope = values.all
  ? 'Nothing is sampled.'
  : `Tests that repeat are sampled with TEST_SEED=${process.env.TEST_SEED}. \`npm run test:all\` runs everything.`
console.log(scope)

/** @type {Map<string, string>} */
const outcomes = new Map()
const waiting = [...names]
async function takeSuites() {
  for (let name = waiting.shift(); name; name = waiting.shift()) outcomes.set(name, await runSuite(name))
}
await Promise.all(Array.from({ length: AT_ONCE }, takeSuites))
console.log(`\n${names.map((name) => `${name.padEnd(16)} ${outcomes.get(name)}`).join('\n')}\n${scope}`)
