export function percentile(times: readonly number[], fraction: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * fraction) - 1] ?? NaN
}

export function median(times: readonly number[]): number {
  return percentile(times, 0.5)
}

export function rounded(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 })
}

export function counted(count: number): string {
  return count.toLocaleString('en-US')
}

export function ratio(value: number, base: number): string {
  return base > 0 ? `${rounded(value / base)}x` : 'n/a'
}

export const SUMMARY_KEY = 'Milliseconds: median / 95th percentile (samples).'

export function summary(times: readonly number[]): string {
  return `${rounded(median(times))} / ${rounded(percentile(times, 0.95))} (${times.length})`
}
