import { requireDisplay } from '../browsers/display.mjs'
import { runCrossBrowserTests } from '../browsers/run-tests.mjs'
import { findWebKitDriver } from './webkit.mjs'

requireDisplay(findWebKitDriver() ? [] : ['webkit2gtk-driver'])
if (!findWebKitDriver()) {
  throw new Error("No WebKitWebDriver in WEBKIT_DRIVER_PATH or on PATH. It needs Linux; Debian's is webkit2gtk-driver.")
}
runCrossBrowserTests('webkit')
