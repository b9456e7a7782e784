import { join } from 'node:path'
import { gameIds, gameTitle, loadGame } from '../../dist/games/index.js'
import { dialog, expect, fromMenu, inspect, openExample, openList, roster, submit, tab, tap, test } from './testing.ts'

const upright = '595x842'
const sideways = '842x595'

/** Prints the open preview, and gives the size of each page in points. With PARAVENT_SHOTS set, saves the PDF there. */
async function pagesOf(page, name) {
  await expect(dialog(page).locator('.paper-grid').first()).toBeVisible()
  const path = process.env.PARAVENT_SHOTS && join(process.env.PARAVENT_SHOTS, `${name}.pdf`)
  const pdf = (await page.pdf({ path, preferCSSPageSize: true })).toString('latin1')
  const overflowing = await page
    .locator('.paper-printed .paper-block')
    .evaluateAll((blocks) =>
      blocks
        .filter((block) => block.firstChild.getClientRects()[0].width > block.getClientRects()[0].width + 1)
        .map((block) => block.querySelector('caption').textContent),
    )
  expect.soft(overflowing, `${name} has tables wider than their column`).toEqual([])
  await page.keyboard.press('Escape')
  await expect(page.locator('.paper-printed')).toHaveCount(0)
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)]
  return boxes.map(([, width, height]) => `${Math.round(width)}x${Math.round(height)}`)
}

async function expectSheet(page, name) {
  expect.soft([[upright], [upright, upright]], name).toContainEqual(await pagesOf(page, name))
}

for (const id of gameIds) {
  test(`${id}: a sheet takes two pages at most, and the GM’s screen one`, async ({ server, visit }) => {
    const game = await loadGame(id)
    const gm = await visit(server.link, { colorScheme: 'dark' })
    await openExample(gm, gameTitle(id))
    const { characters } = await game.example('fr')
    const { name } = characters
      .map(({ sheet }) => sheet)
      .sort((a, b) => JSON.stringify(b).length - JSON.stringify(a).length)[0]
    await roster(gm, name).click()
    await tap(gm, 'Rôle, secret, export…')
    await dialog(gm)
      .locator('input[type=file]')
      .setInputFiles({
        name: 'portrait.png',
        mimeType: 'image/png',
        buffer: await gm.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } }),
      })
    await expect(gm.locator('img.portrait').first()).toBeAttached()
    await tap(gm, 'Imprimer la feuille')
    const printed = gm.locator('.paper-printed')
    await expect(printed).toContainText(name)
    await expect(printed).toContainText('Bourse')
    await expect(printed.locator('img')).toHaveCount(1)
    await inspect(gm, `paper-${id}`)
    await expectSheet(gm, `${id}-filled`)
    await tap(gm, 'Fermer')

    await fromMenu(gm, 'Feuille vierge')
    await expectSheet(gm, `${id}-blank`)
    await fromMenu(gm, 'Écran du meneur')
    expect.soft(await pagesOf(gm, `${id}-screen`)).toEqual([sideways])

    const visitor = await visit(`${new URL(server.link).origin}/#/tools/${id}/paper`, { onPhone: true, locale: 'en' })
    await visitor.getByRole('button', { name: /^GM’s screen/ }).click()
    expect.soft(await pagesOf(visitor, `${id}-screen-en`)).toEqual([sideways])
    await visitor.getByRole('link', { name: 'Character' }).click()
    await visitor
      .getByRole('button', { name: /random/i })
      .first()
      .click()
    await tap(visitor, 'Print the sheet')
    await expectSheet(visitor, `${id}-new-en`)
  })
}

test('the GM’s own counters print with the sheet, and the button prints', async ({ gm }) => {
  await openExample(gm, 'Sans dés')
  await tap(await openList(gm, 'Règles maison\u00a0: compteurs'), 'Ajouter')
  await dialog(gm).getByRole('textbox', { name: 'Nom' }).fill('Gloire <b>')
  await dialog(gm).getByRole('spinbutton', { name: 'Valeur de départ' }).fill('3')
  await dialog(gm)
    .getByRole('checkbox', { name: /^Proposé aux joueurs/ })
    .check()
  await submit(gm)
  await tab(gm, 'Feuille')

  await tap(gm, 'Rôle, secret, export…')
  await tap(gm, 'Imprimer la feuille')
  await expect(gm.locator('.paper-printed tr', { hasText: 'Gloire' })).toHaveText('Gloire <b>3/10')
  await gm.evaluate(() => {
    window.print = () => document.body.setAttribute('data-printed', 'yes')
  })
  await tap(gm, 'Imprimer')
  await expect(gm.locator('body')).toHaveAttribute('data-printed', 'yes')
  await gm.emulateMedia({ media: 'print' })
  await expect(gm.locator('.paper-printed')).toBeVisible()
  await expect(gm.locator('dialog[open]').last()).toBeHidden()
})
