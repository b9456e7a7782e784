// Runs the browser tests.
import { testBrowser } from './browser.js'
import { run } from './run.js'

if (!testBrowser) {
  console.error('The browser tests did not run: no Chromium or Chrome was found. Install one, or set PARAVENT_BROWSER.')
  process.exit(process.env.CI ? 1 : 0)
}
const filters = process.argv.slice(2).map((each) => JSON.stringify(each))
run(['npx playwright test', ...filters].join(' '), { PARAVENT_BROWSER: testBrowser })
