import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { extname } from 'node:path'
import { gameIds, loadGame } from '../../dist/games/index.js'
import { readCharacterFile } from '../../dist/table/files/character-file.js'
import { test as base, dialog, expect, fromMenu, inspect, openExample, pick, submit, tap } from './testing.ts'

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' }
const folder = '/club/paravent/'

const test = base.extend({
  /** The built pages on a plain file server, at a sub-path. The test fails if they ask for anything but a file. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async site({}, use) {
    const strays = []
    const server = createServer(async ({ url }, response) => {
      const name = url.slice(folder.length) || 'index.html'
      const file = new URL(`../../dist/web/${name}`, import.meta.url)
      const body = url.startsWith(folder) && (await readFile(file).catch(() => undefined))
      if (!body) strays.push(url)
      response.writeHead(body ? 200 : 404, { 'content-type': types[extname(name)] ?? 'application/octet-stream' })
      response.end(body || undefined)
    }).listen(0, '127.0.0.1')
    await once(server, 'listening')
    await use(`http://127.0.0.1:${server.address().port}${folder}`)
    server.closeAllConnections()
    server.close()
    expect(strays).toEqual([])
  },
})

const follow = (scope, name) => scope.getByRole('link', { name, exact: true }).click()
const figure = (page, name) => page.getByRole('spinbutton', { name })

test('a visitor rolls dice and makes a check on the static site', async ({ site, visit }) => {
  const page = await visit(site)
  await expect(page.getByRole('link', { name: 'Test rapide' })).toHaveCount(gameIds.length)
  await expect(page.getByRole('button', { name: 'Nouvelle campagne' })).toHaveCount(0)
  await inspect(page, 'tools-home')
  await follow(page, 'Lancers et probabilités')
  await expect(page.getByRole('cell', { name: '16,67 %' })).toBeVisible()
  await follow(page, 'Paravent')

  // 12 at −2 is 48%.
  await follow(page.getByRole('listitem', { name: 'Rêve de Dragon' }), 'Test rapide')
  await figure(page, 'Caractéristique').fill('12')
  await figure(page, 'Ajustement').fill('-2')
  await expect(page.locator('.odds .figure')).toContainText('48 %')
  const real = page.getByRole('textbox', { name: 'Vrais dés' })
  const verdicts = page.getByRole('log').locator('.verdict')
  for (const [face, verdict] of Object.entries({ 48: /^Réussite/, 49: /^Échec/, '00': /^Échec total/ })) {
    await real.fill(face)
    await real.press('Enter')
    await expect(verdicts.first()).toHaveText(verdict)
  }
  await real.fill('101')
  await tap(page, 'Lire mes dés')
  await expect(page.getByRole('alert')).toContainText('101')
  await expect(verdicts).toHaveCount(3)
  await real.fill('')
  await tap(page, 'Lancer')
  await expect(verdicts).toHaveCount(4)
  await page.getByRole('log').locator('summary').first().click()
  await inspect(page, 'tools-check')
  await page.getByRole('button', { name: 'Règle RDD-01' }).first().click()
  await expect(dialog(page)).toContainText('RDD-01')

  // A hard test needs a total of 76: 71 on the die, with 15 for the level and −10 for the difficulty.
  await page.goto(`${site}#/tools/terres-indecises/check`)
  await figure(page, 'Niveau').fill('3')
  await pick(page, 'C’est coton, mais possible')
  await expect(page.locator('.odds .figure b')).toHaveText('30 %')

  await page.goto(`${site}#/tools/sans-des/check`)
  await figure(page, 'valeur').fill('7')
  await figure(page, 'difficulté').fill('8')
  await expect(verdicts).toHaveText([/Échec/])
  await expect(page.getByRole('button', { name: 'Lancer' })).toHaveCount(0)

  await page.goto(`${site}#/tools/chess/check`)
  await expect(page.getByText('ne mène à aucun outil')).toBeVisible()
})

for (const id of gameIds) {
  test(`${id}: the tools work on a phone, with no server`, async ({ site, visit }) => {
    const game = await loadGame(id)
    const page = await visit(`${site}#/tools/${id}`, { onPhone: true, locale: 'en-GB', colorScheme: 'dark' })
    await expect(page.getByRole('spinbutton').first()).toBeVisible()
    for (const field of await page.getByRole('spinbutton').all()) if (!(await field.inputValue())) await field.fill('3')
    if (id !== 'sans-des') await tap(page, 'Roll')
    await expect(page.getByRole('log').locator('.verdict')).toHaveCount(1)
    await inspect(page, `tools-${id}-check`)

    await follow(page, 'Character')
    await page
      .getByRole('button', { name: /random/i })
      .first()
      .click()
    await page.getByRole('textbox', { name: 'Name', exact: true }).first().fill('Maëlle <b>')
    await inspect(page, `tools-${id}-create`)
    const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Download the character')])
    const { character } = await readCharacterFile(await readFile(await download.path(), 'utf8'), [game])
    expect(character.name).toBe('Maëlle <b>')

    await follow(page, 'Rules')
    const rules = Object.entries(await game.reference('en'))
    await expect(page.locator('.tools-rule')).toHaveCount(rules.length)
    const [rule, { title }] = rules[3]
    await page.getByRole('textbox').fill(rule.toLowerCase())
    await expect(page.locator('.tools-rule h3')).toHaveText([`${rule} · ${title}`])
    await inspect(page, `tools-${id}-rules`)
  })
}

test('at a table, the reference follows the campaign’s settings', async ({ gm }) => {
  await expect(gm.getByRole('heading', { name: 'Commencer' })).toBeVisible()
  await inspect(gm, 'tools-host')
  await openExample(gm, 'Les Terres Indécises')
  const { wording, settings } = await loadGame('terres-indecises')
  const label = (await wording('fr'))['setting.actionPoints']
  await fromMenu(gm, 'Réglages')
  await figure(gm, label).fill('5')
  await submit(gm)

  await fromMenu(gm, 'Règles')
  await dialog(gm).getByRole('textbox').fill(label.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase())
  const entry = dialog(gm).locator('.tools-rule', { hasText: `${settings.actionPoints.rule} ·` })
  await expect(entry.locator('.tools-setting', { hasText: label })).toContainText(
    `5 (par défaut : ${settings.actionPoints.default})`,
  )
  await expect(entry.locator('caption')).toContainText(['5'])
  await inspect(gm, 'tools-index')
  await tap(gm, 'Fermer')

  await gm.keyboard.press('Control+k')
  await gm.keyboard.type('IND-21')
  await dialog(gm)
    .getByRole('option', { name: /IND-21/ })
    .click()
  await expect(dialog(gm).getByRole('table').first()).toBeVisible()
  await inspect(gm, 'tools-rule')
})
