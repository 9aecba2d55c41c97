/** Whether a gizmo has sent this event, for a click on one of its handles. */
export function isReplayed(event: Event): boolean {
  return 'throughHandle' in event
}

/**
 * Sends a press and its release again, once it is known that they made a click and no drag. The mark is on the events,
 * because the layer that reads it may have another store than the gizmo.
 */
export function replayClick(target: Element, down: PointerEvent, up: PointerEvent): void {
  for (const event of [down, up])
    target.dispatchEvent(Object.assign(new PointerEvent(event.type, event), { throughHandle: true }))
}
