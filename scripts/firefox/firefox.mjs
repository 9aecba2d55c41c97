import { findProgram } from '../programs.mjs'

/** @returns {string | undefined} the browser in FIREFOX_PATH, else one on PATH */
export function findFirefox() {
  return findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox', 'firefox.exe'])
}

/** Playwright already turns off updates, Safe Browsing, health reports and the connectivity check. */
const NO_BACKGROUND_NETWORK = {
  'app.normandy.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.newtab.preload': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'messaging-system.rsexperimentloader.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.prefetch-next': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.server': '',
}

/** @returns {import('playwright').LaunchOptions} */
export function firefoxLaunchOptions() {
  return {
    // Drives a stock Firefox over WebDriver BiDi, not Playwright's patched build.
    channel: 'moz-firefox',
    executablePath: findFirefox(),
    // Without this, a release build ignores the preference for its settings server.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    // Tests press on scroll bars, which have to take up room for that.
    firefoxUserPrefs: { ...NO_BACKGROUND_NETWORK, 'widget.gtk.overlay-scrollbars.enabled': false },
  }
}
