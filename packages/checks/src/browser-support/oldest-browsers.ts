import type { BrowserName } from '@mdn/browser-compat-data'

/** An iPhone 6s can have Safari 15.4, and react-aria needs it for `findLast`. The others are of the same year. */
export const OLDEST_BROWSERS = {
  chrome: '105',
  chrome_android: '105',
  edge: '105',
  firefox: '104',
  firefox_android: '104',
  safari: '15.4',
  safari_ios: '15.4',
} satisfies Partial<Record<BrowserName, string>>

/** What the library uses though one of those browsers lacks it, and what happens there. A feature covers its values. */
export const OPTIONAL_FEATURES: Record<string, string> = {
  'api.CanvasRenderingContext2D.roundRect': "The gizmo's label has square corners",
  'api.Document.fullscreenElement': 'Read as nothing in full screen',
  'api.Document.pointerLockElement': 'Read as no lock',
  'api.Element.contextmenu_event': 'A timer finds a long press',
  'api.Element.touchmove_event': 'A Mac has no touch screen',
  'api.Element.wheel_event': 'An iPhone has no wheel for a gizmo to keep from the camera',
  'api.HTMLElement.inert': "Tab also stops at other rows' fields",
  'css.at-rules.media.forced-colors': 'Safari has no such mode',
  'css.properties.cursor': 'An iPhone has no cursor',
  'css.properties.forced-color-adjust': "A slider has the system's forced colours",
  'css.properties.overflow-anchor': 'Safari anchors no scrolling, so there is none to turn off',
  'css.properties.scrollbar-color': 'The usual scroll bar',
  'css.properties.scrollbar-width': 'The usual scroll bar',
  'css.properties.user-select': 'Also given with a prefix',
  'css.selectors.modal': 'A dialog takes Escape only while the focus is in it',
  'css.selectors.popover-open': 'Such a browser has no popovers',
  'css.selectors.-webkit-search-cancel-button': 'Firefox has no such button to hide',
  'css.selectors.dir': "A closed row's arrow points right in right-to-left text too",
  'css.selectors.has': "Padding and corners differ a little, and a slider's focus ring has a fallback",
  'css.types.color.color-mix': 'Plainer colours under @supports',
  'css.types.color.light-dark': 'Plainer colours under @supports',
}
