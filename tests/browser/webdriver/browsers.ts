// Firefox and WebKit as Debian builds them. Playwright drives only builds of its own, so these go through WebDriver.
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { WebSocket } from 'ws'
import { onPath } from '../../../scripts/programs.js'

/** Firefox takes this name for loopback, and its pages for insecure, as on a home network. */
const homeName = 'table.test'

/** No updates, telemetry, captive-portal checks, block lists or remote settings. */
const quiet = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.search.update': false,
  'browser.topsites.contile.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  // Whatever is left, and whatever name it asks for, goes nowhere but to this machine.
  'network.dns.forceResolve': '127.0.0.1',
}

const firefoxProgram = onPath('firefox-esr', 'firefox')

export const firefox = {
  name: 'Firefox',
  programs: { Firefox: firefoxProgram, geckodriver: onPath('geckodriver') },
  driver: (port, otherPort) => ['geckodriver', `--port=${port}`, `--websocket-port=${otherPort}`],
  env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', MOZ_CRASHREPORTER_DISABLE: '1' },
  capabilities: {
    webSocketUrl: true,
    'moz:firefoxOptions': {
      binary: firefoxProgram,
      args: ['-headless'],
      prefs: { ...quiet, 'network.dns.localDomains': homeName, 'intl.accept_languages': 'fr-FR' },
    },
  },
  phoneHost: homeName,

  /** A window is never under 500 px wide, but its viewport can be. */
  async resize({ capabilities }, context, viewport) {
    const socket = new WebSocket(capabilities.webSocketUrl)
    await once(socket, 'open')
    socket.send(JSON.stringify({ id: 1, method: 'browsingContext.setViewport', params: { context, viewport } }))
    await once(socket, 'message')
    socket.close()
  },
}

const miniBrowser = ['x86_64', 'aarch64']
  .flatMap((arch) => ['4.1', '4.0'].map((api) => `/usr/lib/${arch}-linux-gnu/webkit2gtk-${api}/MiniBrowser`))
  .find(existsSync)

/** WebKit's own small browser, which calls nobody by itself. */
export const webkit = {
  name: 'WebKit',
  programs: { WebKitWebDriver: miniBrowser && onPath('WebKitWebDriver'), 'xvfb-run': onPath('xvfb-run') },
  driver: (port) => [
    'xvfb-run',
    '-a',
    '-s',
    '-screen 0 1920x1080x24',
    'WebKitWebDriver',
    '--host=127.0.0.1',
    `--port=${port}`,
  ],
  // With no graphics card, compositing is slow.
  env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1', LANGUAGE: 'fr_FR', NO_AT_BRIDGE: '1' },
  capabilities: {
    browserName: 'MiniBrowser',
    'webkitgtk:browserOptions': { binary: miniBrowser, args: ['--automation'] },
  },
  phoneHost: '127.0.0.1',

  /** Its windows stop at some 450 px. */
  resize: ({ send }, _window, { width, height }) => send('POST', 'window/rect', { width, height: height + 40 }),
}
