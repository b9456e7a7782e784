import {
  dialog,
  expect,
  inspect,
  lastEntry,
  openExample,
  pick,
  roster,
  seatPlayer,
  submit,
  tap,
  test,
} from './testing.ts'

test('a pack, a mount and a meal, from a phone', async ({ server, gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Ysolde')
  const gear = player.locator('.block', { has: player.getByRole('heading', { name: 'Équipement' }) })
  const load = async () => /Encombrement ([\d,]+) sur/.exec(await gear.innerText())?.[1]
  const open = (name) => gear.getByRole('button', { name }).click()

  await test.step('a pack is filled, set down in one tap, and picked up', async () => {
    await tap(player, 'Corriger')
    await gear.getByLabel(/conteneur, véhicule/).selectOption({ label: 'Havresac' })
    await expect(gear).toContainText('Havresac')
    await tap(player, 'Terminer')
    await open(/^Vivres/)
    await expect(dialog(player).getByRole('button', { name: /^Havresac/ })).toBeVisible()
    await inspect(player, 'pastimes-item')
    await dialog(player)
      .getByRole('button', { name: /^Havresac/ })
      .click()
    await expect(gear.locator('.rdd-container')).toContainText('Vivres')
    const laden = await load()
    await tap(player, 'Poser (Havresac)')
    await expect(gear).toContainText('À terre')
    expect(await load()).not.toBe(laden)
    await inspect(player, 'pastimes-dropped')
    await tap(player, 'Ramasser (Havresac)')
    await expect.poll(load).toBe(laden)
  })

  await test.step('a donkey carries it', async () => {
    await roster(gm, 'Ysolde').click()
    await gm.getByText(/^Cuisine, alchimie/).click()
    await tap(gm, 'Nouvelle monture')
    await submit(gm)
    await open(/^Havresac/)
    await tap(player, 'Charger sur Âne de bât')
    await expect(gear).not.toContainText('Havresac')
    await tap(player, 'Décharger')
    await submit(player)
    await expect(gear.locator('.rdd-container')).toContainText('Vivres')
    await inspect(gm, 'pastimes-gm')
  })

  await test.step('a soup is cooked and relished', async () => {
    await player.getByText(/^Cuisine, alchimie/).click()
    await tap(player, 'Cuisiner')
    await pick(dialog(player), 'Soupe du talus')
    await inspect(player, 'pastimes-cook')
    await server.load({ 100: [2, 20], 20: [3] })
    await submit(player)
    await expect(lastEntry(gm)).toContainText('4 portions')
    await open(/^Soupe du talus/)
    // RDD-80: Smell-Taste 9 and Cuisine −4, at a quality of 1 + 2.
    await expect(dialog(player).locator('.odds .figure')).toHaveText(/^40\s%/)
    await inspect(player, 'pastimes-meal')
    await tap(player, 'Manger une portion')
    await expect(lastEntry(gm)).toContainText(/Ysolde goûte.*Moral \+1/s)
  })
})
