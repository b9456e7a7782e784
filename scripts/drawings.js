// `node scripts/drawings.js GAME` draws each `examples/GAME/adventure/drawings/NAME.fr.svg` as `../fr/NAME.webp`, and
// likewise in English, since a page takes no SVG. A drawing gives its size in its `viewBox`.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { browser as executablePath } from './browser.js'
import { root } from './run.js'

const longestSide = 1600
const adventure = join(root, 'examples', process.argv[2] ?? '', 'adventure')

function fontFaces(family, id) {
  return ['normal', 'italic'].map((style) => {
    const file = join(root, `node_modules/@fontsource-variable/${id}/files/${id}-latin-wght-${style}.woff2`)
    const address = `data:font/woff2;base64,${readFileSync(file, 'base64')}`
    return `@font-face { font-family: '${family}'; font-style: ${style}; font-weight: 200 900; src: url(${address}) }`
  })
}

const style = [
  ...fontFaces('Alegreya Variable', 'alegreya'),
  ...fontFaces('Source Sans 3 Variable', 'source-sans-3'),
  'body { margin: 0 } body > svg { display: block; width: 100vw; height: 100vh }',
].join('\n')

const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] })
const page = await browser.newPage()
const devtools = await page.context().newCDPSession(page)
for (const file of readdirSync(join(adventure, 'drawings')).filter((each) => each.endsWith('.svg'))) {
  const [name, language] = file.split('.')
  await page.setContent(`<style>${style}</style>${readFileSync(join(adventure, 'drawings', file), 'utf8')}`)
  const { width, height } = await page.locator('body > svg').evaluate(async ({ viewBox: { baseVal } }) => {
    await document.fonts.ready
    return { width: baseVal.width, height: baseVal.height }
  })
  const scale = longestSide / Math.max(width, height)
  await page.setViewportSize({ width: Math.round(width * scale), height: Math.round(height * scale) })
  const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 75 })
  mkdirSync(join(adventure, language), { recursive: true })
  writeFileSync(join(adventure, language, `${name}.webp`), data, 'base64')
  console.log(`${language}/${name}.webp: ${Math.round((data.length * 0.75) / 1024)} KB`)
}
await browser.close()
