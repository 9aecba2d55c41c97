export const TREE_STYLES: string = `
:where(.pickable-scene-tree) { --_row: var(--pickable-row-height, var(--_control)); }
:where(.pickable-scene-tree > .pickable-toolbar) { gap: 0; padding: 0 6px; }
:where(.pickable-scene-tree > .pickable-toolbar > output:not(:empty)) { padding-inline: 8px 4px; }
:where(.pickable-search) { position: relative; display: flex; flex: 1; align-items: center; color: var(--_muted); }
:where(.pickable-search > .pickable-icon) { position: absolute; inset-inline-start: 6px; pointer-events: none; }
:where(.pickable-search > .pickable-input) { padding-inline: 26px var(--_control); }
:where(.pickable-search > .pickable-input)::-webkit-search-cancel-button { display: none; }
:where(.pickable-search > .pickable-button) { position: absolute; inset-inline-end: 0; }
:where(.pickable-row) { outline: none; cursor: default; user-select: none; -webkit-user-select: none; }
:where(.pickable-row[data-selected][data-hovered]) { background: linear-gradient(var(--_hover) 0 0), var(--_selected); }
:where(.pickable-row[data-selected]:has(+ [data-selected])) { border-end-start-radius: 0; border-end-end-radius: 0; }
:where(.pickable-row[data-selected] + [data-selected]) { border-start-start-radius: 0; border-start-end-radius: 0; }
:where(.pickable-row[data-active] .pickable-label) { font-weight: 600; }
:where(.pickable-row[data-unselectable]) { color: var(--_muted); }
:where(.pickable-cell) {
  display: flex;
  align-items: center;
  gap: 6px;
  height: 100%;
  padding-inline: min(var(--_level) * var(--pickable-indent, 14px), 50%) 4px;
}
:where(.pickable-cell > .pickable-icon) { color: var(--_muted); }
:where(.pickable-row[data-selected] .pickable-cell > .pickable-icon) { color: var(--_accent); }
:where(.pickable-twisty) {
  display: grid;
  flex: none;
  place-items: center;
  width: calc(var(--_control) - 6px);
  height: 100%;
  margin-inline-end: -6px;
  color: var(--_muted);
}
:where(.pickable-twisty:hover) { color: var(--_text); }
:where(.pickable-twisty:dir(rtl) > svg) { rotate: 180deg; }
:where([aria-expanded='true'] > .pickable-cell > .pickable-twisty > svg) { rotate: 90deg; }
:where(.pickable-actions) { display: flex; flex: none; align-items: center; }
:where(.pickable-actions :is(input, textarea, [contenteditable])) { user-select: text; -webkit-user-select: text; }`
