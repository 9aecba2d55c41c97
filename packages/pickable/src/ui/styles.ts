import { INSPECTOR_STYLES } from './inspector/styles.ts'
import { JOINT_STYLES } from './joints/styles.ts'
import { TREE_STYLES } from './tree/styles.ts'

// The public variables are only read, never set, so that they work from any ancestor.
const SHARED = `
:where(.pickable-panel) {
  --_background: var(--pickable-background, light-dark(#ffffff, #1b1f27));
  --_text: var(--pickable-text, light-dark(#1c2230, #e4e8ef));
  --_muted: var(--pickable-muted, light-dark(#535d6e, #a9b2c1));
  --_accent: var(--pickable-accent, light-dark(#1d5fd6, #6ea8ff));
  --_border: var(--pickable-border, light-dark(#dadee6, #323946));
  --_field: var(--pickable-field, color-mix(in srgb, var(--_text) 6%, transparent));
  --_hover: var(--pickable-hover, color-mix(in srgb, var(--_text) 7%, transparent));
  --_selected: var(--pickable-selected, color-mix(in srgb, var(--_accent) 18%, transparent));
  --_invalid: var(--pickable-invalid, light-dark(#c22a2a, #ff8585));
  --_radius: var(--pickable-radius, 8px);
  --_control: 26px;
  color-scheme: var(--pickable-color-scheme);
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  min-width: 0;
  min-height: 0;
  max-height: 100vh;
  overflow: hidden;
  border: 1px solid var(--_border);
  border-radius: var(--_radius);
  background: var(--_background);
  color: var(--_text);
  font: var(--pickable-font, 13px/1.4 system-ui, sans-serif);
  text-align: start;
}
@media (prefers-color-scheme: dark) {
  :where(.pickable-panel[data-system-scheme]) { color-scheme: var(--pickable-color-scheme, dark); }
}
@media (pointer: coarse) {
  :where(.pickable-panel) { --_control: 36px; }
}
:where(.pickable-panel [class^='pickable-']) { box-sizing: border-box; }
:where(.pickable-toolbar) {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  height: calc(var(--_control) + 13px);
  padding: 0 6px 0 12px;
  border-bottom: 1px solid var(--_border);
}
:where(.pickable-scroller) {
  position: relative;
  flex: 1 1 auto;
  min-height: 0;
  overflow: hidden auto;
  overflow-anchor: none;
  outline: none;
  scrollbar-width: thin;
  scrollbar-color: color-mix(in srgb, var(--_text) 28%, transparent) transparent;
}
:where(.pickable-rows) { position: relative; margin: 4px; }
:where(.pickable-label) { flex: 1 1 auto; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
:where(.pickable-note) { flex: none; color: var(--_muted); font-size: 0.92em; white-space: nowrap; }
:where(.pickable-empty) { margin: auto; padding: 20px 12px; color: var(--_muted); text-align: center; }
:where(.pickable-icon) {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.25;
  stroke-linecap: round;
  stroke-linejoin: round;
}
:where(.pickable-input) {
  width: 100%;
  min-width: 0;
  height: var(--_control);
  margin: 0;
  padding: 0 6px;
  border: 1px solid transparent;
  border-radius: calc(var(--_radius) * 0.6);
  background: var(--_field);
  color: var(--_text);
  font: inherit;
  appearance: none;
}
:where(.pickable-input)::placeholder { color: var(--_muted); opacity: 1; }
:where(.pickable-input:hover) { border-color: var(--_border); }
@media (pointer: coarse) {
  /* iOS zooms in on a smaller field. */
  :where(.pickable-input) { font-size: max(16px, 1em); }
}
:where(.pickable-button) {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  min-width: var(--_control);
  height: var(--_control);
  padding: 0 6px;
  border: 0;
  border-radius: calc(var(--_radius) * 0.6);
  background: none;
  color: var(--_muted);
  font: inherit;
  cursor: pointer;
}
:where(.pickable-button:has(> svg:only-child)) { padding: 0; }
:where(.pickable-button:hover) { background: var(--_hover); color: var(--_text); }
:where(.pickable-button[aria-disabled='true']) { background: none; opacity: 0.35; cursor: default; }
:where(.pickable-panel [class^='pickable-']:focus-visible) { outline: 2px solid var(--_accent); outline-offset: -2px; }
:where(.pickable-input[aria-invalid]) { border-color: var(--_invalid); outline-color: var(--_invalid); }
:where(.pickable-row, .pickable-joint) {
  position: absolute;
  inset-inline: 0;
  height: var(--_row);
  border-radius: calc(var(--_radius) * 0.6);
}
:where(.pickable-row, .pickable-joint):where([data-hovered]) { background: var(--_hover); }
:where(.pickable-row, .pickable-joint):where([data-selected]) { background: var(--_selected); }
@media (forced-colors: active) {
  :where(.pickable-row, .pickable-joint):where([data-selected]) { border: 1px solid Highlight; }
}`

// Safari before 17.5 cannot choose or mix colours. These suit a light page and a dark one alike.
const FOR_OLD_BROWSERS = `
@supports not (color: light-dark(red, red)) {
  :where(.pickable-panel) {
    --_background: var(--pickable-background, Canvas);
    --_text: var(--pickable-text, CanvasText);
    --_muted: var(--pickable-muted, var(--_text));
    --_accent: var(--pickable-accent, #3478e5);
    --_border: var(--pickable-border, #8884);
    --_field: var(--pickable-field, #8882);
    --_hover: var(--pickable-hover, #8882);
    --_selected: var(--pickable-selected, #3478e533);
    --_invalid: var(--pickable-invalid, #e04343);
  }
  :where(.pickable-slider)::before { background: #8886; }
}
@supports not selector(:has(*)) {
  :where(.pickable-slider-thumb:focus-within) { outline: 2px solid var(--_accent); outline-offset: 2px; }
}`

const RULES = SHARED + TREE_STYLES + INSPECTOR_STYLES + JOINT_STYLES + FOR_OLD_BROWSERS

/**
 * Every rule weighs as much as two element names: more than a page's reset, and less than any class. They are written
 * before each selector, since Safari before 16.5 cannot nest rules, and in a `:not`, since a shadow root has no body.
 */
export const STYLES: string = /* @__PURE__ */ RULES.replaceAll(/(^ *|, )(?=:where\()/gm, '$1:not(html body)')
