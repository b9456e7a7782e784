import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, openExample, seatPlayer, test } from './testing.ts'

const games = {
  'Rêve de Dragon': 'RDD',
  'R.E.D.O.N.': 'RED',
  Lyonesse: 'LYO',
  'Les Terres Indécises': 'IND',
  'Sans dés': 'SAN',
}

for (const [game, prefix] of Object.entries(games)) {
  test(`a player of ${game} loads under 250 KB of script, and no other game`, async ({ gm, visit }) => {
    await openExample(gm, game)
    const player = await seatPlayer(gm, visit, await gm.locator('.member strong').first().innerText())
    await expect(player.locator('.sheet')).toBeVisible()
    const addresses = await player.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
    const scripts = [...new Set(addresses)]
      .filter((name) => name.endsWith('.js'))
      .map((name) => readFileSync(`dist/web${new URL(name).pathname}`))
    const kilobytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000
    console.log(`${game}: ${kilobytes.toFixed(0)} KB`)
    expect(kilobytes).toBeLessThan(250)
    expect([...new Set(scripts.join().match(/\b(RDD|RED|LYO|IND|SAN)(?=-\d\d\b)/g))]).toEqual([prefix])
  })
}
