import { dialog, expect, inspect, lastEntry, openExample, pick, seatPlayer, submit, tab, tap, test } from './testing.ts'

test('an evening, from the invitation to a healed wound', async ({ server, gm, visit }) => {
  await expect(gm.getByRole('heading', { name: 'Commencer' })).toBeVisible()
  await inspect(gm, 'rdd-home')
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Ysolde')
  await inspect(gm, 'rdd-gm-sheet')
  await inspect(player, 'rdd-phone-sheet')

  await test.step('a check, with its odds', async () => {
    await player.getByRole('button', { name: /^Escalade/ }).click()
    await pick(dialog(player), '−3')
    // RDD-01: Agility 13 at +2 − 3 gives 13 × 4.5.
    await expect(dialog(player).locator('.odds .figure')).toHaveText(/^58\s% de réussite/)
    await inspect(player, 'rdd-phone-check')
    await server.load({ 100: [29] })
    await submit(player)
    await expect(player.locator('.latest .verdict')).toHaveText('Significative')
    await expect(lastEntry(gm)).toContainText('29 pour 58')
    await inspect(player, 'rdd-phone-result')
  })

  await test.step('two travellers face one brigand', async () => {
    await tab(gm, 'Combat')
    for (const name of ['Nim', 'Brigand maigre']) await pick(gm.getByRole('group', { name }), 'À l’écart')
    await inspect(gm, 'rdd-gm-line-up')
    await tap(gm, 'Engager le combat')
    await inspect(player, 'rdd-phone-intention')
    await tap(player, 'Confirmer')
    await expect(gm.getByText('déclaré', { exact: true })).toBeVisible()
    await tap(gm, 'Intention de Aubin')
    await pick(dialog(gm), 'Se défendre')
    await submit(gm)
    await inspect(gm, 'rdd-gm-intentions')
    await expect(player.locator('body')).not.toContainText('Ourse')
  })

  await test.step('the server is killed during a parry', async () => {
    await server.load({ 6: [6, 1] })
    await tap(gm, 'Jouer le round')
    await inspect(gm, 'rdd-gm-turn')
    await inspect(player, 'rdd-phone-turn')
  })
})
