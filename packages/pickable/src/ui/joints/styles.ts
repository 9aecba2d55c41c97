export const JOINT_STYLES: string = `
:where(.pickable-joint-controls) { --_row: var(--pickable-joint-height, calc(var(--_control) + 26px)); }
:where(.pickable-joint-controls > .pickable-toolbar) { color: var(--_muted); }
:where(.pickable-joint) {
  display: grid;
  grid-template: 'label label label' auto 'slider number reset' auto / minmax(0, 1fr) calc(var(--_control) * 2.75) var(--_control);
  align-content: center;
  align-items: center;
  column-gap: 2px;
  padding-inline: 8px 2px;
}
:where(.pickable-joint > .pickable-label) { grid-area: label; }
:where(.pickable-reset) { grid-area: reset; }
:where(.pickable-number) { position: relative; display: flex; grid-area: number; align-items: center; }
:where(.pickable-number > input) { font-variant-numeric: tabular-nums; text-align: right; direction: ltr; }
:where(.pickable-number > input[readonly]) { border-color: transparent; background: none; color: var(--_muted); }
:where(.pickable-number[data-unit] > input) { padding-right: 13px; }
:where(.pickable-number[data-unit])::after { content: attr(data-unit); content: attr(data-unit) / ''; position: absolute; right: 7px; color: var(--_muted); pointer-events: none; }
:where(.pickable-fault) {
  position: absolute;
  z-index: 1;
  inset-inline-end: 0;
  top: calc(100% + 2px);
  width: 10em;
  padding: 4px 6px;
  border: 1px solid var(--_invalid);
  border-radius: calc(var(--_radius) * 0.6);
  background: var(--_background);
  color: var(--_invalid);
  font-size: 12px;
  text-align: start;
  white-space: normal;
  pointer-events: none;
}
:where(.pickable-slider) { grid-area: slider; height: var(--_control); margin-inline: 4px 12px; cursor: pointer; }
:where(.pickable-slider)::before, :where(.pickable-slider-fill) {
  content: '';
  position: absolute;
  top: calc(50% - 2px);
  height: 4px;
  border-radius: 2px;
  background: var(--_accent);
}
:where(.pickable-slider)::before { inset-inline: 0; background: color-mix(in srgb, var(--_text) 20%, transparent); }
:where(.pickable-slider-thumb) {
  top: 50%;
  width: 14px;
  height: 14px;
  border: 2px solid var(--_accent);
  border-radius: 50%;
  background: var(--_background);
}
:where(.pickable-slider-thumb > input) { position: absolute; inset: -7px; width: 24px; height: 24px; margin: 0; opacity: 0; pointer-events: none; }
:where(.pickable-slider[data-dragging] > .pickable-slider-thumb) { background: var(--_accent); }
:where(.pickable-slider-thumb:has(:focus-visible)) { outline: 2px solid var(--_accent); outline-offset: 2px; }
:where(.pickable-slider[data-disabled]) { --_accent: var(--_muted); opacity: 0.55; cursor: default; }
@media (forced-colors: active) {
  :where(.pickable-slider) { --_accent: Highlight; --_text: CanvasText; --_background: Canvas; forced-color-adjust: none; }
}`
