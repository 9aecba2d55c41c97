/** The browser tests that run again in Firefox. Touch, pen and device scale need Chromium's DevTools protocol. */
export const FIREFOX_TESTS = [
  'scripts/firefox/context.browser.test.ts',
  ...[
    'core/culling/counts',
    'core/effects/chain',
    'core/effects/outline/kinds',
    'core/effects/outline/outline',
    'core/gl/idPass',
    'core/gl/kinds',
    'core/picking/hit',
    'core/picking/queries',
    'core/input/hover',
    'react/click',
  ].map((name) => `packages/pickable/src/${name}.browser.test.tsx`),
]
