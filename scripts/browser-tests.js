// Runs the browser tests in a Chromium or Chrome that is already installed: Playwright downloads none.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { run } from './run.js'

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const windowsFolders = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
const browser = [
  process.env.PARAVENT_BROWSER,
  ...(process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...windowsFolders.map((folder) => folder && join(folder, 'Google/Chrome/Application/chrome.exe')),
].find((path) => path && existsSync(path))

if (!browser) {
  console.error('The browser tests did not run: no Chromium or Chrome was found. Install one, or set PARAVENT_BROWSER.')
  process.exit(process.env.CI ? 1 : 0)
}
const filters = process.argv.slice(2).map((each) => JSON.stringify(each))
run(['npx playwright test', ...filters].join(' '), { PARAVENT_BROWSER: browser })
