import { useCallback } from 'react'

/**
 * For passing something large as a prop. React's development build walks every prop that changes, for its profiler,
 * but cannot look inside a function.
 */
export function useGetter<Value>(value: Value): () => Value {
  return useCallback(() => value, [value])
}
