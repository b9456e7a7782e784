import {
  dialog,
  expect,
  fromMenu,
  inspect,
  openExample,
  pauseClock,
  pick,
  say,
  seatPlayer,
  submit,
  tab,
  tap,
  test,
  wound,
} from './testing.ts'

/** Two taps on one spot, the second just after the screen has changed. Playwright's own click would wait its turn. */
async function tapTwice(button, hasChanged) {
  await button.click({ trial: true })
  const { x, y, width, height } = await button.boundingBox()
  const page = button.page()
  const press = () => page.mouse.click(x + width / 2, y + height / 2)
  // However slow the machine, the page sees 250 ms between the two.
  await pauseClock(page)
  await press()
  await hasChanged()
  await page.clock.runFor(250)
  await press()
  await page.clock.resume()
}

/** Once this is in the log, the table has dealt with all that the page sent before. */
async function settled(page) {
  await say(page, 'Voilà')
  await expect(page.locator('.log .entry').last()).toContainText('Voilà')
}

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' }).last()

test('a double tap passes time, undoes and redoes once', async ({ gm }) => {
  await gm.clock.install()
  await openExample(gm, 'Sans dés')
  await tab(gm, 'Temps')
  const date = gm.locator('.pane .title h2')
  const dates = [await date.textContent()]
  for (const count of [1, 2]) {
    await tapTwice(button(gm, /^1\sheure/), () => expect(date).not.toHaveText(dates.at(-1)))
    await settled(gm)
    await expect(gm.locator('.log .entry', { hasText: /1\sheure/ })).toHaveCount(count)
    dates.push(await date.textContent())
  }
  await tapTwice(gm.locator('.undo-last'), () => expect(date).toHaveText(dates[1]))
  await settled(gm)
  await expect(date).toHaveText(dates[1])
  await gm.locator('.undo-last').click()
  await expect(date).toHaveText(dates[0])
  await tapTwice(button(gm, /^Rétablir/), () => expect(date).toHaveText(dates[1]))
  await settled(gm)
  await expect(date).toHaveText(dates[1])
})

test('a second tap does not answer the next question', async ({ gm, server }) => {
  await gm.clock.install()
  await openExample(gm, 'Rêve de Dragon')
  await tab(gm, 'Combat')
  await tap(gm, 'Engager le combat')
  await server.load({ 100: [90, 90, 90, 30, 90] })
  await tap(gm, 'Jouer le round')
  const question = gm.locator('.prompt h3')
  const dodge = button(gm, /^Esquive/)
  // The three travellers miss, and the first foe hits.
  await expect(async () => {
    if (await dodge.isVisible()) return
    await gm.locator('.option:last-child, [aria-keyshortcuts=A]').first().click({ timeout: 500 })
    await expect(dodge).toBeVisible({ timeout: 500 })
  }).toPass({ timeout: 30_000 })
  await tapTwice(dodge, () => expect(button(gm, /Garder l’échec/)).toBeVisible())
  await settled(gm)
  await expect(question).toContainText('forcer le sort')
})

test('a double tap on Ascend does not descend', async ({ gm }) => {
  await gm.clock.install()
  await openExample(gm, 'Rêve de Dragon')
  await tab(gm, 'Rêve')
  const descend = button(gm, /descendre/i)
  await tapTwice(button(gm, /^Monter/), () => expect(descend).toBeVisible())
  await settled(gm)
  await expect(descend).toBeVisible()
})

test('a round tapped offline is not played later, and a player who changes plan is awaited', async ({ gm, visit }) => {
  await openExample(gm, 'Lyonesse')
  const player = await seatPlayer(gm, visit, 'Maelis')
  await tab(gm, 'Combat')
  await tap(gm, 'Engager le combat')
  const declared = gm
    .locator('.pane')
    .getByText(/déclaré$/)
    .first()
  await tap(player, 'Confirmer')
  await expect(declared).toHaveCount(1)
  await pick(player.getByRole('group', { name: 'Points' }).first(), '1')
  await expect(declared).toHaveCount(0)
  await expect(gm.locator('.top-bar')).toContainText('Maelis')
  await tap(player, 'Confirmer')
  await expect(declared).toHaveCount(1)
  await expect(button(player, 'Confirmer')).toBeHidden()

  const other = await gm.context().newPage()
  let release: () => void
  await other.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer()
    socket.onMessage((message) => {
      if (String(message).includes('playRound')) release = () => server.send(message)
      else server.send(message)
    })
  })
  await other.goto(gm.url())
  await other.getByRole('button', { name: 'Jouer le round', exact: true }).click()
  await tap(gm, 'Jouer le round')
  await expect(async () => {
    const defaults = gm.locator('.decision .row button').first()
    if (await defaults.isVisible()) await defaults.click({ timeout: 1000 })
    await expect(gm.locator('.pane h2', { hasText: 'Round 2' })).toBeVisible({ timeout: 500 })
  }).toPass({ timeout: 30_000 })
  release()
  await expect(other.getByRole('alert')).toContainText('Le combat a avancé')
  await expect(gm.locator('.top-bar')).toContainText('Round 2')

  // The refusal stays behind with its table.
  await other.evaluate(() => {
    location.hash = '#/'
  })
  await expect(other.getByRole('heading', { name: 'Commencer' })).toBeVisible()
  expect(await other.getByRole('alert').count()).toBe(0)
})

for (const [game, hero, confirm, reopen, play] of [
  ['Rêve de Dragon', 'Ysolde', 'Confirmer', 'Changer', 'Jouer le round'],
  ['Sans dés', 'Mahaut', 'Attaquer Contrebandier roux', 'Arme, sort, fuite…', 'Jouer le tour'],
]) {
  test(`${game}: a player who reopens the declaration is awaited until it is closed`, async ({ gm, visit }) => {
    await openExample(gm, game)
    const player = await seatPlayer(gm, visit, hero)
    await tab(gm, 'Combat')
    await tap(gm, 'Engager le combat')
    const declared = gm.locator('.pane').getByText('déclaré', { exact: true })
    await tap(player, confirm)
    await expect(declared).toHaveCount(1)
    await button(player, new RegExp(`^${reopen}`)).click()
    await expect(declared).toHaveCount(0)
    await expect(gm.locator('.top-bar')).toContainText(hero)
    await tap(dialog(player), 'Fermer')
    await expect(declared).toHaveCount(1)

    // Closed once the GM has played on, it declares nothing more.
    await button(player, new RegExp(`^${reopen}`)).click()
    await expect(declared).toHaveCount(0)
    await tap(gm, play)
    await expect(dialog(player).locator('footer')).toContainText('Le combat a avancé')
    await expect(dialog(player).locator('[type=submit]')).toBeDisabled()
    await inspect(player, 'taps-phone-late')
    await tap(dialog(player), 'Fermer')
    await expect(player.getByRole('alert')).toBeHidden()
    await tab(player, 'Journal')
    await settled(player)
    await expect(gm.locator('.log .entry').last()).toContainText('Voilà')
    await expect(declared).toHaveCount(0)
  })
}

test('a command that is too large is refused before it is sent', async ({ gm }) => {
  await openExample(gm, 'Sans dés')
  const message = gm.getByRole('textbox', { name: 'Message' })
  await message.evaluate((input) => input.removeAttribute('maxlength'))
  await message.evaluate((input) => {
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(input), 'value').set.call(input, 'é'.repeat(2_200_000))
    input.style.display = 'none'
    input.dispatchEvent(new Event('input', { bubbles: true }))
    setTimeout(() => input.form.requestSubmit())
  })
  await expect(gm.getByRole('alert').filter({ hasText: 'trop gros' })).toBeVisible()
  await tab(gm, 'Temps')
  await button(gm, /^1\sheure/).click()
  await expect(gm.locator('.log .entry').last()).toContainText(/1\sheure/)
})

test('joining a group that is ahead says who is at risk', async ({ gm }) => {
  await openExample(gm, 'Rêve de Dragon')
  await wound(gm, 'Ysolde', 'Critique')
  await fromMenu(gm, 'Séparer le groupe')
  await tap(dialog(gm), 'Former une équipe')
  await pick(dialog(gm), 'Aubin')
  await pick(dialog(gm), 'Ysolde')
  await expect(dialog(gm)).not.toContainText('Durée')
  await dialog(gm).getByRole('checkbox', { name: 'Ysolde' }).uncheck()
  await submit(gm)
  await button(dialog(gm), /^1\sjour/).click()
  await expect(dialog(gm)).toContainText('d’avance')
  await button(dialog(gm), /Équipe 1/).click()
  await pick(dialog(gm), 'Ysolde')
  await expect(dialog(gm)).toContainText(/Durée\s: 1\sjour.*Ysolde risque de mourir/)
  await inspect(gm, 'taps-joining')
})

test('forms say what stands in their way, and who is at risk', async ({ gm }) => {
  await openExample(gm, 'Rêve de Dragon')
  await tab(gm, 'Affaires')
  await expect(button(gm, 'Partager')).toBeDisabled()
  await expect(button(gm, 'Partager')).toContainText('Pas d’argent en commun')
  await inspect(gm, 'taps-goods')
  await tap(gm, 'Acheter')
  await expect(dialog(gm).locator('footer')).toContainText(/Nom\s: à remplir/)
  await dialog(gm).getByRole('textbox', { name: 'Nom' }).fill('Corde')
  await dialog(gm).getByRole('spinbutton', { name: 'Combien' }).fill('0')
  await tap(dialog(gm), 'Acheter')
  await expect(dialog(gm).getByRole('alert')).toContainText(/^Combien\s: le minimum est 1/)
  await tap(dialog(gm), 'Fermer')

  await wound(gm, 'Ysolde', 'Critique')
  await tab(gm, 'Temps')
  await expect(gm.locator('.risks')).toContainText(/Ysolde risque de mourir/)
  await inspect(gm, 'taps-risks')
  await gm.setViewportSize({ width: 360, height: 740 })
  await tap(gm, 'Autre durée…')
  await expect(dialog(gm).locator('[type=submit]')).toBeDisabled()
  await inspect(gm, 'taps-phone-empty')
  await dialog(gm)
    .getByRole('spinbutton', { name: /^Heures/ })
    .fill('1')
  await expect(dialog(gm)).toContainText(/Durée\s: 1\sheure.*Pendant ce temps, Ysolde risque de mourir/)
  await inspect(gm, 'taps-phone-risks')
})
