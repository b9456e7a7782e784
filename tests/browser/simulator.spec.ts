import { dialog, expect, inspect, openExample, tab, tap, test } from './testing.ts'

const status = (page) => dialog(page).getByRole('status')
const figureOf = async (chance) => Number.parseFloat((await chance.locator('b').innerText()).replace(',', '.'))
const partyWins = (page, variant = 0) =>
  dialog(page).locator('.simulator-wins').nth(variant).locator('.simulator-chance').first()
const finished = (page, text) => expect(status(page)).toContainText(text, { timeout: 90_000 })

test('a GM weighs an encounter, compares it with a harder one, and reads a fight', async ({ gm }) => {
  test.slow()
  await openExample(gm, 'Rêve de Dragon')
  await tab(gm, 'Combat')
  const entries = await gm.locator('.log .entry').count()
  await tap(gm, 'Simuler')

  await test.step('it starts at once, and can be stopped', async () => {
    await expect(partyWins(gm)).toBeVisible({ timeout: 30_000 })
    await dialog(gm).getByLabel('Combats', { exact: true }).selectOption({ index: 4 })
    await expect(dialog(gm).getByRole('progressbar')).toBeVisible()
    await tap(dialog(gm), 'Arrêter')
    await finished(gm, 'Simulation arrêtée avant la fin.')
    await dialog(gm).getByLabel('Combats', { exact: true }).selectOption('500')
    await finished(gm, '500 combats simulés, graine 1.')
    const shares = await Promise.all(
      (await dialog(gm).locator('.simulator-wins .simulator-chance').all()).map(figureOf),
    )
    expect(shares[0] + shares[1] + shares[2]).toBeCloseTo(100)
    await inspect(gm, 'simulator')
  })

  await test.step('more foes leave the party fewer wins', async () => {
    await tap(dialog(gm), 'Comparer')
    await dialog(gm).getByRole('group', { name: 'En face' }).getByRole('spinbutton').first().fill('3')
    await expect(dialog(gm).getByRole('rowheader', { name: /^B .*\(3\)$/ })).toBeVisible({ timeout: 30_000 })
    await finished(gm, '500 combats simulés')
    expect(await figureOf(partyWins(gm, 1))).toBeLessThan(await figureOf(partyWins(gm)))
    await expect(
      dialog(gm).getByText(/^Le groupe\s: de A à B, la chance de vaincre varie de [-−].* points/),
    ).toBeVisible()
    await inspect(gm, 'simulator-compared')
    await dialog(gm).getByText('Réglages du jeu').click()
    await dialog(gm).getByLabel('Graine').focus()
    await expect(partyWins(gm)).toBeInViewport()
    await inspect(gm, 'simulator-settings')
    await gm.setViewportSize({ width: 360, height: 740 })
    await inspect(gm, 'simulator-phone')
    await gm.setViewportSize({ width: 1366, height: 768 })
  })

  await test.step('a figure opens a fight in which it happened', async () => {
    await partyWins(gm).click()
    await expect(status(gm)).toHaveText(/^Vainqueur en \d+ rounds?\s: Le groupe\.$/)
    await expect(dialog(gm).locator('.entry .die').first()).toBeVisible()
    await inspect(gm, 'simulator-log')
    await tap(dialog(gm), 'Fermer')
  })

  await test.step('a side with nobody in it is refused', async () => {
    const foes = dialog(gm).getByRole('group', { name: 'En face' }).getByRole('spinbutton')
    await foes.first().fill('99')
    await expect(dialog(gm).getByText('20 au plus.')).toBeVisible()
    for (let left = await foes.count(); left > 0; left--) await foes.first().fill('0')
    await expect(dialog(gm).getByRole('alert')).toContainText('camps')
  })

  await tap(dialog(gm), 'Fermer')
  await expect(gm.getByRole('heading', { name: /^Qui se bat/ })).toBeVisible()
  await expect(gm.locator('.log .entry')).toHaveCount(entries)
  await expect.poll(() => gm.workers().length).toBe(0)
})
