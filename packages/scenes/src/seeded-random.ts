/** Numbers in [0, 1) that repeat for a seed, so that tests and benchmark runs see the same scene. */
export function seededRandom(seed: number): () => number {
  let state = seed >>> 0
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0
    return state / 2 ** 32
  }
}
