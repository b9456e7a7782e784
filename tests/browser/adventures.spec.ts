import { dialog, expect, fromMenu, inspect, lastEntry, roster, seatPlayer, tab, tap, test } from './testing.ts'

test('Example opens an adventure on its first page, and the GM improvises around it', async ({ gm, visit }) => {
  await expect(
    gm
      .getByRole('main')
      .getByRole('button', { name: /Exemple|campagne/ })
      .first(),
  ).toHaveText('Exemple')
  await tap(gm.getByRole('listitem', { name: 'Rêve de Dragon' }), 'Exemple')
  await expect(gm.getByRole('heading', { level: 1 })).toHaveText('Une étoile en pension')
  await expect(gm.getByText('les tartines tombent du bon côté')).toBeVisible()
  await expect(gm.getByRole('button', { name: /^Annuler/ }).first()).toBeDisabled()
  await inspect(gm, 'adventure-first-page')
  const player = await seatPlayer(gm, visit, 'Ombeline')

  // Its spot is covered against a second tap, although the names are still to be fetched.
  const isCovered = await gm.getByRole('button', { name: 'Un passant' }).evaluate((button) => {
    button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }))
    return document.querySelector('.tap-cover') !== null
  })
  expect(isCovered).toBe(true)
  await expect(lastEntry(gm)).toContainText('entre en scène')
  const passerBy = (await lastEntry(gm).innerText()).replace(/ entre en scène.*/s, '').trim()
  await tab(player, 'Groupe')
  await expect(roster(player, passerBy).locator('.line')).toHaveText(/\S+ \S+/)

  await fromMenu(gm, 'Improviser')
  const table = dialog(gm).locator('.block').last()
  await table.getByRole('button', { name: /^Tirer/ }).click()
  await expect(table.locator('p')).toHaveText(/\S+ \S+ \S+/)
  await inspect(gm, 'adventure-improvise')
  const name = await table.getByRole('heading').innerText()
  await tap(gm, 'Copier ces tables dans ma bibliothèque')
  await tap(dialog(gm), 'Fermer')
  await tap(gm, 'Menu')
  await expect(dialog(gm).getByRole('button', { name })).toBeVisible()
})

test('an encounter sets the best blade against the captain, leaves out who stands by, and its foes are sent off', async ({
  gm,
  visit,
}) => {
  await tap(gm.getByRole('listitem', { name: 'Lyonesse' }), 'Exemple')
  await tap(gm, 'Le gué')
  // Nobody has a phone, and points can be staked all the same.
  await gm.locator('.written-check').first().click()
  await expect(dialog(gm).getByRole('button', { name: 'Laisser lancer les joueurs' })).toBeEnabled()
  await tap(dialog(gm), 'Fermer')

  const player = await seatPlayer(gm, visit, 'Linotte')
  await expect(player.locator('[data-chapter=health]')).toContainText('Aucune blessure')
  await gm.locator('.encounter').getByRole('checkbox', { name: 'Osmond' }).uncheck()
  await tap(gm.locator('.encounter'), 'Engager')
  const fight = gm.locator('.pane-fight')
  await expect(fight.getByRole('listitem').filter({ hasText: 'Brulart' })).toContainText('Maheut')
  await expect(fight).not.toContainText('Osmond')

  // Her phone tells her own exchange first.
  await tap(gm, 'Jouer le round')
  await expect(player.locator('.latest .heading').nth(1)).toContainText('Linotte')

  await tap(gm, 'Terminer le combat')
  await tap(gm, 'Congédier les adversaires qui ne combattent pas')
  await expect(gm.getByText('Hors de scène (5)')).toBeVisible()
  await expect(roster(gm, 'Brulart')).toHaveCount(0)
})
