import {
  dialog,
  expect,
  inspect,
  lastEntry,
  openExample,
  openList,
  pick,
  roster,
  seatPlayer,
  submit,
  tab,
  tap,
  test,
  turnOn,
} from './testing.ts'

const number = (page, name) => page.getByRole('spinbutton', { name, exact: true })
const cell = (page, id) => page.locator(`[data-cell="${id}"]`)

test('a high dreamer is made, crosses the map, enchants a potion and heals a companion', async ({
  server,
  gm,
  visit,
}) => {
  test.slow()
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit)
  const openCreator = async () => {
    const [start, name] = [
      player.getByRole('button', { name: /^Créer un/ }).first(),
      player.getByRole('textbox', { name: 'Nom', exact: true }),
    ]
    await expect(start.or(name).first()).toBeVisible()
    if (!(await name.isVisible())) await start.click()
    return name
  }

  await test.step('the GM adds a skill', async () => {
    await tab(gm, 'Rêve')
    await tap(gm, 'Sorts et rituels')
    await expect(gm.locator('.library h2')).toHaveText('Sorts et rituels')
    await tap(await openList(gm, 'Compétences maison'), 'Ajouter')
    await dialog(gm).getByRole('textbox', { name: 'Nom', exact: true }).fill('Poterie')
    await dialog(gm)
      .getByRole('checkbox', { name: /^Proposé aux joueurs/ })
      .check()
    await submit(gm)
    await tab(gm, 'Rêve')
  })

  await test.step('creation on a phone, with a reload halfway', async () => {
    await (await openCreator()).fill('Oriel')
    await pick(player, 'Haut-rêvant')
    for (const name of ['Rêve', 'Volonté', 'Intellect', 'Empathie']) await number(player, name).fill('15')
    await inspect(player, 'dream-phone-creator')
    await number(player, 'Narcos').fill('3')
    await player.getByRole('checkbox', { name: /^Enchantement/ }).check()
    await player.getByText(/^Particulières/).click()
    await number(player, 'Poterie').fill('-7')
    await player.reload()
    await expect(await openCreator()).toHaveValue('Oriel')
    await player.getByRole('combobox', { name: 'Ajouter une herbe' }).selectOption({ label: 'Ortigal (10 d.)' })
    await number(player, 'Ortigal').fill('8')
    // RDD-10: Narcos to +3 costs 175, a spell at −4 costs 40, and a level up to −7 costs 10.
    await expect(player.locator('.budget')).toHaveText([/160\D+160/, /225\D+3\s?000/, /40\D+300/, /80\D+5\s?000/])
    await inspect(player, 'dream-phone-shop')
    await player.locator('.creator .button.primary').click()
    await expect(roster(gm, 'Oriel')).toBeVisible()
  })

  await test.step('a decoction is bottled', async () => {
    await tab(player, 'Soins')
    await tap(player, 'Préparer une fiole')
    await submit(player)
    await expect(lastEntry(gm)).toContainText('Ortigal −8')
  })

  await test.step('an ascent, a move by touch and an encounter', async () => {
    await tab(player, 'Rêve')
    await server.load({ 189: [31], 7: [1, 7, 1], 100: [50, 60], 6: [4] })
    await tap(player, 'Monter (1 point)')
    await expect(cell(player, 'E3')).toHaveAccessibleName('Forêt E3, demi-rêve')
    await expect(player.locator('.rdd-map .reachable')).toHaveCount(6)
    await cell(player, 'E2').tap()
    await inspect(player, 'dream-phone-map')
    await tap(player, 'Y aller')
    // RDD-60: 14 dream points at +3 − 4, against a flower of strength 4.
    const master = player.locator('.prompt').getByRole('button', { name: /^Maîtriser/ })
    await expect(master).toContainText(/63\s%/)
    await expect(cell(player, 'E2')).toHaveAccessibleName(/demi-rêve/)
    await inspect(player, 'dream-phone-encounter')
    await master.click()
    await expect(lastEntry(gm).locator('.verdict')).toHaveText('Rencontre maîtrisée')
    await expect(lastEntry(gm)).toContainText('Rêve +4')
  })

  await test.step('a move by keyboard, and a ritual in the city', async () => {
    await expect(cell(player, 'E2')).toHaveAccessibleName(/demi-rêve/)
    await cell(player, 'E2').focus()
    await player.keyboard.press('ArrowLeft')
    await player.keyboard.press('Enter')
    await roster(gm, 'Oriel').click()
    await tab(gm, 'Rêve')
    await expect(cell(gm, 'D2')).toHaveAccessibleName('Cité D2, demi-rêve')
    await gm.locator('.rdd-spell').click()
    await expect(cell(gm, 'A1')).toHaveAccessibleName('Cité A1, convient au sort')
    await inspect(gm, 'dream-gm-map')
    await tap(player, 'Lancer Enchantement')
    await number(dialog(player), 'Points de rêve').fill('3')
    await server.load({ 100: [30] })
    await submit(player)
    await expect(lastEntry(gm)).toContainText(/12 points de guérison/)
  })

  await test.step('the potion heals a companion', async () => {
    await roster(gm, 'Ysolde').click()
    await tab(gm, 'Soins')
    await tap(gm, 'Infliger une blessure')
    await pick(dialog(gm), 'Grave')
    await server.load({ 20: [5, 2], 6: [2, 2], 100: [70] })
    await submit(gm)
    await expect(roster(gm, 'Ysolde')).toContainText('1 grave')
    await inspect(gm, 'dream-gm-care')
    await tab(player, 'Soins')
    await player.getByRole('button', { name: 'Faire boire une potion' }).first().click()
    await submit(player)
    // RDD-56: 4 points for the wound and 2 for each of two life points, at 5 minutes a point.
    await expect(lastEntry(gm)).toContainText(/Blessure grave effacée.*Vie \+2.*40 minutes/)
    await expect(roster(gm, 'Ysolde')).not.toContainText('grave')
  })

  await test.step('the GM reads the stars, rewards the party and calls up an entity', async () => {
    await tab(gm, 'Temps')
    await gm.locator('.rdd-influences').scrollIntoViewIfNeeded()
    await expect(gm.locator('.rdd-influences tbody tr')).toHaveCount(12)
    await inspect(gm, 'dream-gm-stars')
    await tap(gm, 'Stress et expérience')
    await submit(gm)
    await expect(lastEntry(gm).getByText('Stress +10')).toHaveCount(4)
    await tap(gm, 'Ajouter')
    await tap(gm, 'Bestiaire')
    await pick(dialog(gm), 'Cauchemar errant')
    await submit(gm)
    await tap(gm, 'Faire entrer\u00a0: Cauchemar errant')
    await expect(roster(gm, 'Cauchemar errant')).toContainText('24/24')
    await tab(player, 'Feuille')
    await player.getByText('Heures et astres').click()
    await expect(player.getByText(/Les astres restent muets/)).toBeVisible()
    await inspect(player, 'dream-phone-sheet')
  })
})

test('the GM fills the bestiary, and a lost half-dream travels in the magic phase', async ({ server, gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Aubin')
  await tab(gm, 'Rêve')
  await cell(gm, 'H10').click()
  await tap(gm, 'Perdre ici')

  await tap(await openList(gm, 'Créatures'), 'Ajouter')
  await dialog(gm).getByRole('textbox', { name: 'Nom', exact: true }).fill('Blaireau')
  await inspect(gm, 'dream-gm-creature')
  await submit(gm)
  await tab(gm, 'Rêve')
  await tap(gm, 'Ajouter')
  await tap(gm, 'Bestiaire')
  await dialog(gm).getByRole('combobox').selectOption({ label: 'Blaireau' })
  await submit(gm)
  await expect(roster(gm, 'Blaireau')).toBeVisible()

  await tab(gm, 'Combat')
  await tap(gm, 'Engager le combat')
  await tap(gm, 'Intention d’Aubin')
  await pick(dialog(gm), 'Magie')
  await submit(gm)
  await tap(gm, 'Jouer le round')
  await server.load({ 7: [1, 1] })
  await tap(player, 'En accéléré (2)')
  await expect(cell(gm, 'H10')).toHaveAccessibleName(/demi-rêve/)
  await expect(player.getByRole('button', { name: 'Nord-ouest' })).toBeVisible()
  await expect(player.locator('.rdd-map .here')).toHaveCount(0)
  await inspect(player, 'dream-phone-lost')
  await inspect(gm, 'dream-gm-magic-phase')
  await tap(player, 'Nord-ouest')
  await expect(cell(player, 'G10')).toHaveAccessibleName('Cité G10, demi-rêve')
})

test('a poison, a drink, a tail, a listed task and experience', async ({ server, gm }) => {
  test.slow()
  await openExample(gm, 'Rêve de Dragon')
  await turnOn(gm, /^Tirer têtes/)
  await tab(gm, 'Rêve')
  await tap(gm, 'Sorts et rituels')
  for (const [label, name] of [
    ['Queues de Dragon', 'Peur du noir'],
    ['Tâches', 'Herbier'],
  ]) {
    await tap(await openList(gm, label), 'Ajouter')
    await dialog(gm).getByRole('textbox', { name: 'Nom', exact: true }).fill(name)
    await submit(gm)
    await expect(gm.locator('.library').getByText(name).first()).toBeVisible()
  }
  await tab(gm, 'Feuille')
  await roster(gm, 'Aubin').click()
  const act = async (name, shot, fill = async () => {}) => {
    await gm
      .getByRole('button', { name, exact: typeof name === 'string' })
      .first()
      .click()
    await fill()
    await inspect(gm, `dream-gm-${shot}`)
    await submit(gm)
  }

  await tab(gm, 'Rêve')
  await act('Tête, queue ou souffle', 'mark', () => pick(dialog(gm), 'Queue de Dragon'))
  await expect(lastEntry(gm)).toContainText('Peur du noir')

  await tab(gm, 'Soins')
  await act('Maladie ou poison', 'afflict')
  await act('Donner un remède', 'remedy')
  await expect(gm.getByText('remède pris')).toBeVisible()
  await server.load({ 100: [89, 1, 1], 6: [1] })
  await act('Boire un verre', 'drink')
  await expect(lastEntry(gm)).toContainText('Éméché')

  await tab(gm, 'Feuille')
  await act('Tâche prévue', 'task')
  await expect(lastEntry(gm)).toContainText('Herbier')
  await act('Stress et expérience', 'award', () => number(dialog(gm), 'Expérience').fill('15'))
  await act('Dépenser 15 points libres', 'spend')
  await expect(lastEntry(gm)).toContainText('passe à')
  await tap(gm, 'Ôter')
  await expect(gm.getByText('dans le sac')).toBeVisible()
  await inspect(gm, 'dream-gm-full-sheet')
  await tap(gm, 'Corriger')
  await gm.getByText('Points acquis, ligne par ligne').click()
  await number(gm, 'Expérience, Arc').fill('4')
  await inspect(gm, 'dream-gm-correct')
})
