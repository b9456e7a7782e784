import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'

const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic']
// A name for loopback that, unlike localhost, is no secure context.
const homeNetwork = ['--host-resolver-rules=MAP table.test 127.0.0.1', '--no-proxy-server']
// A test's page lives for seconds, too few to repay V8's optimising compilers or a heap that starts small.
const shortLived = '--js-flags=--no-maglev --no-turbofan --always-sparkplug --min-semi-space-size=16'

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  // A test often waits for a frame or a timer, so one worker more keeps the cores busy.
  workers: Math.min(availableParallelism() + 1, 8),
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  build: { external: ['**/dist/**'] },
  use: {
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.PARAVENT_BROWSER, args: [...quiet, ...homeNetwork, shortLived] },
  },
})
