import { hasSamples, samplesFolder } from './samples.ts'

/** A suite that skipped itself without its files would look green while it checked nothing. */
export function setup(): void {
  if (hasSamples()) return
  throw new Error(
    `The samples suite needs its files in ${samplesFolder}. Put them there or set SAMPLES_DIR. ` +
      '`npm test` runs every other suite without them.',
  )
}
