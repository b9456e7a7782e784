import { dialog, expect, inspect, lastEntry, openExample, pick, seatPlayer, submit, tab, tap, test } from './testing.ts'

test('a traveller grapples a brigand while another conjures an entity', async ({ server, gm, visit }) => {
  async function declare(whose, ...choices) {
    await tap(gm, `Intention ${whose}`)
    for (const choice of choices) await pick(dialog(gm), choice)
    await submit(gm)
  }
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Ysolde')
  await tab(gm, 'Temps')
  await server.load({ 8: [7, 3, 2, 8, 1], 16: [4, 4], 2: [1] })
  await tap(gm, 'Météo marine')
  await submit(gm)
  await expect(lastEntry(gm)).toContainText('violente tempête, est')
  await tap(gm, 'Jusqu’à telle heure…')
  await inspect(gm, 'struggles-until')
  await submit(gm)
  await inspect(gm, 'struggles-time')

  await tap(gm, 'Ajouter')
  await tap(gm, 'Bestiaire')
  await pick(dialog(gm), 'Murmure sans visage')
  await submit(gm)
  await tap(gm, 'Faire entrer\u00a0: Murmure sans visage')
  await tab(gm, 'Combat')
  for (const name of ['Nim', 'Brigand maigre']) await pick(gm.getByRole('group', { name }), 'À l’écart')
  await tap(gm, 'Engager le combat')
  await declare('d’Ysolde', 'Empoigner', 'Brigand balafré')
  await declare('de Murmure sans visage', 'Posséder', 'Aubin')

  for (const round of [1, 2]) {
    await declare('de Brigand balafré', 'Se défendre')
    // Aubin acts first. Each attack succeeds, and each defence fails.
    await server.load({ 6: [6, 1], 100: [50, 80, 40, 80] })
    await tap(gm, 'Jouer le round')
    await expect(gm.locator('.rdd-attack .legend').last()).toContainText('Point marqué')
    await inspect(gm, `struggles-conjure-${round}`)
    await tap(gm, 'Conjurer')
    if (round === 1) {
      await expect(gm.getByRole('heading', { name: /Posséder Aubin/ })).toBeVisible()
      await gm.keyboard.press('p')
    }
    await expect(player.getByRole('button', { name: 'Empoigner' })).toBeVisible()
    await inspect(player, `struggles-grapple-${round}`)
    await tap(player, 'Empoigner')
  }
  await expect(gm.locator('.lines').getByText('Entité conjurée')).toBeVisible()
  await player.getByRole('button', { name: 'Rester debout' }).click()
  await expect(player.getByText(/Prise.: 2 sur 2/)).toBeVisible()
  await inspect(player, 'struggles-hold')
  await server.load({ 10: [4, 4], 4: [1] })
  await tap(player, 'Projeter')
  await expect(gm.locator('.log')).toContainText('Ysolde projette Brigand balafré')
})
