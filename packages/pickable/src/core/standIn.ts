/**
 * A stand-in reads like `source` except for `overrides`, which also take every write. three can then draw
 * the app's objects differently without their being changed. Getters run on the source, so `#private` ones work.
 */
export function standIn<Source extends object>(source: Source, overrides: object): Source {
  const own = Object.assign(Object.create(null), overrides, { isStandIn: true }) as Record<PropertyKey, unknown>
  return new Proxy(own, {
    get: (_, key) => (key in own ? own[key] : source[key as keyof Source]),
    set: (_, key, value) => {
      own[key] = value
      return true
    },
    has: (_, key) => key in own || key in source,
  }) as Source
}

export function isStandIn(object: object): boolean {
  return 'isStandIn' in object
}
