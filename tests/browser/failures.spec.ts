import { dialog, expect, fromMenu, openExample, say, submit, tap, test } from './testing.ts'

test('refusals are still told once a dialog has lost its subject', async ({ gm }) => {
  await openExample(gm, 'Sans dés')
  const other = await gm.context().newPage()
  await other.goto(gm.url())
  for (const page of [gm, other]) await tap(page, 'Rôle, secret, export…')
  await expect(dialog(gm)).toBeVisible()
  await tap(dialog(other), 'Retirer de la campagne')
  await expect(dialog(gm)).toHaveCount(0)
  await say(gm, '/r trois')
  await expect(gm.locator('.notice-bar.refusal')).toBeVisible()
})

test('what cannot be fetched says so, and leaves its button usable', async ({ gm }) => {
  await openExample(gm, 'Sans dés')
  // A page of its own, since these faults are written to the console.
  const page = await gm.context().newPage()
  await page.goto(gm.url())
  await tap(page, 'Menu')
  await expect(dialog(page)).toBeVisible()
  await page.route('**/assets/improvise-*.js', (route) => route.abort())
  await tap(dialog(page), 'Improviser')
  await expect(dialog(page)).toContainText('Quelque chose s’est mal passé')
  await tap(dialog(page), 'Fermer')

  await page.evaluate(() => {
    URL.createObjectURL = () => {
      throw new Error('No room')
    }
  })
  await fromMenu(page, 'Bibliothèque')
  await tap(page, 'Tout mon contenu en un lot')
  await expect(page.locator('.notice-bar.refusal')).toContainText('Quelque chose s’est mal passé')
})

test('a refused message, the next one and a neutral character’s name are all kept', async ({ gm, server }) => {
  await openExample(gm, 'Sans dés')
  await fromMenu(gm, 'Nouveau personnage neutre')
  await dialog(gm).getByRole('textbox', { name: 'Nom' }).fill('Le passeur')
  await gm.keyboard.press('Escape')
  await fromMenu(gm, 'Nouveau personnage neutre')
  await expect(dialog(gm).getByRole('textbox', { name: 'Nom' })).toHaveValue('Le passeur')
  await submit(gm)
  await fromMenu(gm, 'Nouveau personnage neutre')
  await expect(dialog(gm).getByRole('textbox', { name: 'Nom' })).toHaveValue('')
  await gm.keyboard.press('Escape')

  await server.kill()
  await expect(gm.locator('.offline')).toBeVisible()
  await say(gm, '/r trois')
  await gm.keyboard.type('À vous')
  await server.restart()
  await expect(gm.getByRole('textbox', { name: 'Message' })).toHaveValue('/r trois À vous')
})

test('the spot that has undone an entry takes no second tap', async ({ gm }) => {
  await gm.clock.install()
  await openExample(gm, 'Sans dés')
  await tap(gm, 'Un passant')
  const undo = gm.locator('.log .entry').last().getByRole('button', { name: 'Annuler cette action' })
  await expect(gm.locator('.tap-cover')).toHaveCount(0)
  await gm.clock.pauseAt(await gm.evaluate(() => Date.now() + 1000))
  await undo.click()
  await expect(gm.locator('.log .entry.undone')).toHaveCount(1)
  await expect(gm.locator('.tap-cover')).toHaveCount(1)
})
