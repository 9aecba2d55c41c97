/** Listen with it in the capture phase, so that the wheel scrolls the page and zooms an example only with a key. */
export function keepWheelForPage(event: Pick<WheelEvent, 'ctrlKey' | 'metaKey' | 'stopPropagation'>): void {
  if (!event.ctrlKey && !event.metaKey) event.stopPropagation()
}
