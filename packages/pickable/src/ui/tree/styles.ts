// A deep tree's levels share what is left of a row after 240px for the label and the controls, or else `--_least`.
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
:where(.pickable-scroller[data-deep]) { --_least: 30px; }
:where(.pickable-cell) {
  display: flex;
  align-items: center;
  gap: 6px;
  height: 100%;
  --_indent: var(--pickable-indent, 14px);
  --_room: max(100% - 240px, var(--_least, 3 * var(--_indent)));
  --_step: min(var(--_indent), max(3px, var(--_room) / var(--_levels)));
  padding-inline: min(var(--_level) * var(--_step), var(--_room)) 4px;
}
:where(.pickable-cell > .pickable-icon) { color: var(--_muted); }
:where(.pickable-row:is([data-selected], [data-partly-selected]) .pickable-cell > .pickable-icon) { color: var(--_accent); }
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
:where(.pickable-cell > .pickable-note) { flex-shrink: 1000; min-width: 0; overflow: hidden; text-overflow: ellipsis; }
:where(.pickable-mark) { display: flex; flex: none; align-items: center; gap: 2px; }
:where(.pickable-actions) { display: flex; flex: none; align-items: center; }
:where(.pickable-actions :is(input, textarea, [contenteditable])) { user-select: text; -webkit-user-select: text; }
:where(.pickable-cell > .pickable-label[draggable]) { align-self: stretch; line-height: var(--_row); }
:where(.pickable-row[data-hidden]) { color: var(--_muted); }
:where(.pickable-row[data-hidden] .pickable-label) { font-style: italic; }
:where(.pickable-row[data-moving] > .pickable-cell) { opacity: 0.55; }
:where(.pickable-scene-tree [data-drop-target]) { background: var(--_selected); outline: 2px solid var(--_accent); outline-offset: -2px; }
:where(.pickable-rename) { flex: 1; min-width: 0; margin-inline-start: -3px; }
:where(.pickable-rename > .pickable-input) { height: calc(var(--_row) - 2px); padding: 0 2px; background: var(--_background); }
:where(.pickable-toggle) { display: inline-flex; justify-content: center; width: calc(var(--_control) - 2px); min-width: 0; padding: 0; }
:where(.pickable-toggle[data-state='on']) { color: var(--_text); }
:where(.pickable-toggle[data-state='inherited']) { color: var(--_muted); opacity: 0.55; }
@media (hover: hover) {
  :where(.pickable-row:not(:hover, :focus-within) .pickable-toggle[data-state='off']) { opacity: 0; }
  :where(.pickable-row:not(:hover, :focus-within) .pickable-label + [data-idle]) { position: absolute; inset-inline-end: 4px; }
}
:where(.pickable-scene-tree > .pickable-toolbar > .pickable-button) { margin-inline-start: 2px; }
:where(.pickable-move-bar) { display: flex; flex: none; flex-wrap: wrap; gap: 0 4px; height: 0; overflow: hidden; }
:where(.pickable-move-bar[data-open]) { height: auto; padding: 4px 6px; border-top: 1px solid var(--_border); }
:where(.pickable-move-bar > output) { flex-basis: 100%; padding: 4px 6px; color: var(--_muted); }
:where(.pickable-move-bar > .pickable-button) { background: var(--_field); color: var(--_text); }
:where(.pickable-move-bar > .pickable-button:hover) { background: var(--_selected); }
:where(.pickable-move-bar > output + .pickable-button) { flex: 1 1 0; }`
