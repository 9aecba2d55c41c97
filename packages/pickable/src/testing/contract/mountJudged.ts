import { mountKind } from '../kinds.tsx'

/**
 * Mounts a kind on a variant's canvas. Antialiasing leaves a thin kind no pixel of its own hue, so its oracle is then
 * that of a twin canvas without. `isOracleBlended` says whether the oracle's edges are mixtures of hues.
 */
export async function mountJudged(kind, backend, { canvas }, options = {}) {
  const stage = await mountKind(kind, { backend, ...canvas, ...options })
  if (!(kind.thin && stage.isAntialiased)) return { ...stage, isOracleBlended: stage.isAntialiased }
  const twin = await mountKind(kind, { backend, ...canvas, antialias: false, layer: false })
  return {
    ...stage,
    isOracleBlended: false,
    change: () => Promise.all([stage.change(), twin.change()]),
    async look(previous) {
      const { oracle } = await twin.look(previous)
      return { frame: stage.draw(), oracle }
    },
  }
}
