// A Chromium or Chrome that is already installed, if there is one: Playwright downloads none.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { onPath } from './programs.js'

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const windowsFolders = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
export const browser = [
  process.env.PARAVENT_BROWSER,
  ...(process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...windowsFolders.map((folder) => folder && join(folder, 'Google/Chrome/Application/chrome.exe')),
].find((path) => path && existsSync(path))

/** The same engine without a browser around it, which opens a page for much less. Benchmarks keep the real one. */
export const testBrowser = process.env.PARAVENT_BROWSER || onPath('chromium-headless-shell') || browser
