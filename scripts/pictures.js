// `node scripts/pictures.js [fr|en]` plays an evening of the example adventure on the last build, and saves the
// guide's pictures in docs/pictures/. Build again afterwards, since the build ships them.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { seededDice } from '../dist/dice/index.js'
import { liveSurroundings } from '../dist/index.js'
import { startServer } from '../dist/server/server.js'
import { browser as executablePath } from './browser.js'
import { playEvening } from './pictures/evening.js'
import { root } from './run.js'

const laptop = { viewport: { width: 1366, height: 768 } }
const phone = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true }

/** Sets screenshots side by side, and gives them as one WebP in base 64. It runs in a page. */
async function joined(shots) {
  const gap = shots.length > 1 ? 20 : 0
  const images = await Promise.all(shots.map((bytes) => createImageBitmap(new Blob([Uint8Array.fromBase64(bytes)]))))
  const canvas = document.createElement('canvas')
  canvas.width = images.reduce((sum, { width }) => sum + width + gap, gap)
  canvas.height = images[0].height + 2 * gap
  const pen = canvas.getContext('2d')
  pen.fillStyle = '#948772'
  pen.fillRect(0, 0, canvas.width, canvas.height)
  for (const [index, image] of images.entries()) pen.drawImage(image, gap + index * (image.width + gap), gap)
  return canvas.toDataURL('image/webp', 0.75).split(',')[1]
}

async function takePictures(browser, language) {
  const data = mkdtempSync(join(tmpdir(), 'paravent-pictures-'))
  const seeded = seededDice('pictures')
  let loaded = {}
  const dice = (sides) => loaded[sides]?.shift() ?? seeded(sides)
  const server = await startServer({ data, port: 0, surroundings: { ...liveSurroundings(Date.now), dice } })
  const folder = join(root, 'docs/pictures', language)
  mkdirSync(folder, { recursive: true })
  const easel = await browser.newPage()

  async function visit(address, device) {
    const page = await browser.newPage({ ...device, locale: language, reducedMotion: 'reduce' })
    await page.goto(address)
    return page
  }

  try {
    await playEvening({
      language,
      gm: await visit(server.link, laptop),
      visitOnPhone: (address) => visit(address, phone),
      /** The next faces of each kind of die, as in `{ 100: [5, 99] }`. */
      loadDice(faces) {
        loaded = faces
      },
      async save(name, ...shots) {
        const webp = await easel.evaluate(
          joined,
          shots.map((shot) => shot.toString('base64')),
        )
        writeFileSync(join(folder, `${name}.webp`), webp, 'base64')
        console.log(`${language}/${name}.webp: ${Math.round((webp.length * 0.75) / 1024)} KB`)
      },
    })
  } finally {
    for (const context of browser.contexts()) await context.close()
    await server.close()
    rmSync(data, { recursive: true })
  }
}

const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] })
try {
  for (const language of process.argv[2] ? [process.argv[2]] : ['fr', 'en']) await takePictures(browser, language)
} finally {
  await browser.close()
}
