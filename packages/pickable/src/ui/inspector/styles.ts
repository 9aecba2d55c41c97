export const INSPECTOR_STYLES: string = `
:where(.pickable-inspector > .pickable-toolbar) { gap: 6px; padding: 0 12px; }
:where(.pickable-inspector > .pickable-toolbar > .pickable-icon) { color: var(--_accent); }
:where(.pickable-inspector > .pickable-toolbar > strong) { font-weight: 600; }
:where(.pickable-section) { padding: 8px 12px; }
:where(.pickable-section ~ .pickable-section) { border-top: 1px solid var(--_border); }
:where(.pickable-slot:empty) { display: none; }
:where(.pickable-heading) { padding: 3px 0; overflow-wrap: anywhere; color: var(--_text); font-weight: 600; }
:where(.pickable-field) {
  display: grid;
  grid-template-columns: minmax(0, var(--_names, 34%)) minmax(0, 1fr);
  gap: 8px;
  width: calc(100% + 12px);
  margin: 0 -6px;
  padding: 3px 6px;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
}
:where(.pickable-name) { overflow: hidden; color: var(--_muted); text-overflow: ellipsis; white-space: nowrap; }
:where(.pickable-value) { overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
:where(button.pickable-field) { border-radius: calc(var(--_radius) * 0.5); cursor: pointer; }
:where(button.pickable-field > .pickable-value) { display: flex; align-items: center; gap: 2px; }
:where(button.pickable-field:hover > .pickable-value) { color: var(--_accent); }
:where(button.pickable-field[aria-expanded='true'] svg) { rotate: 90deg; }
:where(.pickable-inspector [data-mixed], .pickable-inspector [data-mixed] :placeholder-shown) { color: var(--_muted); font-style: italic; }
:where(.pickable-inspector .pickable-unmoved) { display: block; padding: 0 12px; white-space: normal; }
:where(.pickable-unmoved:not(:empty)) { padding-bottom: 8px; }
:where(.pickable-data) { margin: 0; padding: 0; list-style: none; }
:where(.pickable-data .pickable-data) { --_names: calc(34% - 8px); margin-inline-start: 2px; padding-inline-start: 9px; border-inline-start: 1px solid var(--_border); }
:where(.pickable-transform) {
  width: 100%;
  padding: 8px 12px;
  border-collapse: separate;
  border-spacing: 0;
  color: inherit;
  font: inherit;
  font-variant-numeric: tabular-nums;
  table-layout: fixed;
}
:where(.pickable-transform :is(th, td)) { overflow: hidden; padding: 3px 0; padding-inline-start: 4px; text-align: end; text-overflow: ellipsis; white-space: nowrap; }
:where(.pickable-transform th:not(.pickable-heading)) { color: var(--_muted); font-weight: inherit; }
:where(.pickable-transform th:first-child) { width: 30%; padding-inline: 0; text-align: start; }
:where(.pickable-transform[data-editable] th:first-child) { width: 4.6em; overflow: visible; }
:where(.pickable-transform [data-long]) { font-size: 0.85em; }
:where(.pickable-transform[data-editable] :is(th + th, tr > td)) { padding: 3px 5px; }
:where(.pickable-transform[data-editable] tr:nth-child(-n + 3) > td) { overflow: visible; padding: 1px 0; padding-inline-start: 3px; }
:where(.pickable-transform .pickable-input) { padding-left: 0; text-overflow: ellipsis; }
:where(.pickable-transform .pickable-number:not([data-unit]) > input) { padding-right: 4px; }`
