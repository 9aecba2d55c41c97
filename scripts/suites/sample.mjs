/** `undefined` unless this run takes only a sample of the tests that repeat. */
export const seed = process.env.TEST_SEED ? Number(process.env.TEST_SEED) : undefined

if (seed !== undefined && !(Number.isSafeInteger(seed) && seed >= 0)) {
  throw new RangeError(`TEST_SEED is a whole number from 0, not "${process.env.TEST_SEED}".`)
}

/**
 * Every nth item, from a start that the seed chooses. All of them without a seed.
 * @template Item
 * @param {Item[]} items
 * @param {number} every
 * @returns {Item[]}
 */
export function sampleOf(items, every) {
  return seed === undefined ? items : items.filter((_, at) => (at + seed) % every === 0)
}
