import {
  dialog,
  expect,
  inspect,
  lastEntry,
  openExample,
  pick,
  seatPlayer,
  submit,
  tab,
  tap,
  test,
  turnOn,
} from './testing.ts'

test('a high dreamer meditates, reads the sign, learns a spell, suffers a tail and conjures an entity', async ({
  server,
  gm,
  visit,
}) => {
  await openExample(gm, 'Rêve de Dragon')
  await turnOn(gm, /^Tirer têtes/)
  const player = await seatPlayer(gm, visit, 'Aubin')
  await tab(player, 'Rêve')
  await tab(gm, 'Rêve')

  await test.step('RDD-69 a meditation gives a sign, which shows on the map', async () => {
    await tap(player, 'Méditer')
    await pick(dialog(player), 'Sur une feuille de rosée (Paravent)')
    await inspect(player, 'dream-phone-meditate')
    await server.load({ 100: [2] })
    await submit(player)
    await expect(player.locator('[data-cell=E3]')).toHaveAccessibleName(/Signe/)
  })

  await test.step('RDD-70 it is read on its terrain', async () => {
    await server.load({ 7: [1], 100: [2] })
    await tap(player, 'Monter (1 point)')
    await tap(player, 'Lire le signe')
    await dialog(player)
      .getByRole('radio', { name: /^Narcos/ })
      .check()
    await submit(player)
    await expect(lastEntry(gm)).toContainText('Expérience en sorts +10 (Narcos)')
  })

  await test.step('RDD-71 with a book’s help, it pays for a spell', async () => {
    await tap(gm, 'Permettre un sort')
    await dialog(gm).getByLabel('Expérience fournie par un livre', { exact: true }).fill('40')
    await expect(dialog(gm)).toContainText('Coûte 10 en Narcos')
    await submit(gm)
    await tap(player, 'Apprendre Permanence')
    await server.load({ 100: [20] })
    await submit(player)
    await expect(player.locator('.rdd-spell', { hasText: 'Permanence' })).toBeVisible()
  })

  await test.step('RDD-73 RDD-74 a Dragon’s dream leaves a tail, and the plains are under water', async () => {
    await server.load({ 7: [7], 100: [99, 70], 8: [3], 4: [1] })
    await tap(player, 'Monter (1 point)')
    await player.getByRole('button', { name: /^Maîtriser/ }).click()
    await expect(player.locator('[data-cell=E2]')).toHaveAccessibleName(/Crue des plaines/)
    await player.locator('[data-cell=E2]').click()
    await expect(player.locator('.rdd-selection')).toContainText('de la maîtriser')
    await inspect(player, 'dream-phone-tail')
  })

  await test.step('RDD-72 the GM names a cell', async () => {
    await gm.locator('[data-cell=E2]').click()
    await tap(gm, 'Nommer E2')
    await dialog(gm).getByRole('textbox').fill('Prés des Hérons')
    await submit(gm)
    await expect(player.locator('.rdd-selection')).toContainText('Prés des Hérons E2')
    await inspect(gm, 'dream-gm-tail')
  })

  await test.step('RDD-75 an entity assails him, and is conjured', async () => {
    await tap(player, 'Redescendre')
    await tap(gm, 'Ajouter')
    await tap(gm, 'Bestiaire')
    await pick(dialog(gm), 'Murmure sans visage')
    await submit(gm)
    await tap(gm, 'Faire entrer\u00a0: Murmure sans visage')
    await tab(gm, 'Combat')
    for (const name of ['Nim', 'Ysolde', 'Brigand maigre', 'Brigand balafré'])
      await pick(gm.getByRole('group', { name }), 'À l’écart')
    await tap(gm, 'Engager le combat')
    await tap(gm, 'Intention de Murmure sans visage')
    await pick(dialog(gm), 'Posséder')
    await submit(gm)
    await tab(player, 'Combat')
    for (const round of [1, 2]) {
      // Aubin acts first. His attack succeeds, and the entity's defence fails.
      await server.load({ 6: [6, 1], 100: [25, 85] })
      await tap(gm, 'Jouer le round')
      await tap(player, 'Conjurer')
      if (round === 2) break
      await expect(gm.getByRole('heading', { name: /Posséder Aubin/ })).toBeVisible()
      await gm.keyboard.press('p')
    }
    await expect(gm.locator('.log')).toContainText('Entité conjurée')
  })
})
