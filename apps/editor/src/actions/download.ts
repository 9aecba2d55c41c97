/** Some browsers read the URL only after their save dialog closes. */
const URL_LIFETIME_MS = 60_000

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS)
}
