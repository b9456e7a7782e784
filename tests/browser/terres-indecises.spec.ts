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
  tab,
  tap,
  test,
} from './testing.ts'

const game = 'Les Terres Indécises'
const level = (page, name, value) => pick(page.getByRole('group', { name, exact: true }), String(value))
const press = (scope, name) => scope.getByRole('button', { name }).last().click()

test('a hidden foe is marked, and is not the target that the GM is offered', async ({ server, gm }) => {
  await openExample(gm, game)
  await tab(gm, 'Combat')
  for (const name of ['Grumhilde', 'Pimprenelle', 'Pirate à perruque'])
    await pick(gm.getByRole('group', { name }), 'À l’écart')
  await server.load({ 100: [100, 1, 1] })
  await tap(gm, 'Engager le combat')
  await tap(gm, 'Ajouter')
  await dialog(gm).getByRole('textbox', { name: 'Nom' }).fill('Assassin')
  await pick(dialog(gm), 'Adversaire')
  await pick(dialog(gm), 'Caché aux joueurs')
  await submit(gm)
  await expect(gm.getByRole('radio', { name: '(Assassin)', exact: true })).not.toBeChecked()
  await expect(gm.getByRole('radio', { name: 'Pirate enrhumé', exact: true })).toBeChecked()
})

test('a player makes a dwarf, who fights a pirate and recovers', async ({ server, gm, visit }) => {
  await openExample(gm, game)
  const player = await seatPlayer(gm, visit)

  await test.step('IND-14 creation, against a live budget', async () => {
    await tap(player, 'Créer un personnage')
    await player.getByRole('textbox', { name: 'Nom', exact: true }).fill('Gontran')
    await inspect(player, 'ind-phone-creator')
    await pick(player, 'Nain')
    await player.getByRole('checkbox', { name: /^Dur à cuire/ }).check()
    for (const name of ['Puissance', 'Vitalité', 'Adresse']) await level(player, name, 3)
    await expect(player.getByRole('button', { name: 'Créer le personnage' })).toBeDisabled()
    for (const name of ['Vitalité', 'Adresse']) await level(player, name, 2)
    for (const name of ['Mêlée', 'Esquive']) await level(player, name, 1)
    await inspect(player, 'ind-phone-levels')
    await pick(player, 'Hache à deux mains')
    await player.getByRole('combobox', { name: 'Torse' }).selectOption({ label: 'Maille' })
    await inspect(player, 'ind-phone-gear')
    await tap(player, 'Créer le personnage')
    await expect(player.locator('.ind-ladder [aria-current]')).toHaveText('En forme')
    await inspect(player, 'ind-phone-sheet')
  })

  await test.step('IND-04 a test, with its odds and whose table they rest on', async () => {
    await press(player, /^Mêlée/)
    await pick(dialog(player), 'C’est coton, mais possible')
    await expect(dialog(player).locator('.odds .figure')).toHaveText(/^35\s%/)
    await expect(dialog(player)).toContainText('celle de l’auteur est perdue')
    await inspect(player, 'ind-phone-test')
    await server.load({ 100: [66] })
    await submit(player)
    await expect(player.locator('.latest')).toContainText('La classe')
  })

  await test.step('IND-21 IND-26 a blow, and its cell in the matrix', async () => {
    await tab(gm, 'Combat')
    for (const name of ['Aubépin', 'Grumhilde', 'Pimprenelle', 'Pirate à perruque'])
      await pick(gm.getByRole('group', { name }), 'À l’écart')
    await server.load({ 100: [90, 10] })
    await tap(gm, 'Engager le combat')
    await pick(player, 'Tête')
    await inspect(player, 'ind-phone-turn')
    await expect(player.locator('.ind-odds')).toContainText('avant la défense')
    await expect(gm.locator('.ind-odds')).toContainText(/Coma.*Blessure grave.*Défendu.*Manqué/)
    await gm.getByText('Avec quoi frapper').click()
    await expect(gm.locator('.alternative')).toHaveText([/^Hache à deux mains/, /^Mains nues/])
    await inspect(gm, 'ind-gm-turn')
    await server.load({ 100: [60, 30], 10: [7] })
    await tap(player, 'Attaquer')
    await expect(roster(gm, 'Pirate enrhumé')).toContainText('Blessure grave')
    await expect(gm.locator('.ind-matrix [aria-current]')).toContainText('2 crans · Loca +2')
    await expect(player.locator('body')).not.toContainText('Casserole')
    await tap(player, 'Passer la main')
  })

  await test.step('IND-20 IND-23 the pirate plays itself: a parry earns a bonus, and a dodge fails', async () => {
    await inspect(gm, 'ind-gm-foe')
    await server.load({ 100: [20, 70, 70, 10] })
    await tap(gm, 'Laisser jouer les adversaires')
    await expect(player.getByRole('button', { name: /^Parer.*1 point d’action.*attaque inconnue/ })).toBeVisible()
    await expect(gm.locator('.decision')).toContainText('d’éviter le coup')
    await inspect(player, 'ind-phone-defence')
    await press(player, /^Parer/)
    await expect(player.getByRole('button', { name: /^Parer.*1 point de Destin/ })).toBeVisible()
    await press(player, /^Esquiver/)
    await expect(roster(gm, 'Gontran')).toContainText('+10 à la prochaine action')
    await expect(roster(gm, 'Gontran')).toContainText('Blessure grave')
  })

  await test.step('IND-15 IND-46 Destin heals a step, and the next blow ends it', async () => {
    await tap(player, 'Remonter d’un cran (1 Destin)')
    await expect(roster(gm, 'Gontran')).toContainText('8 Destin')
    await player.locator('.ind-matrix').scrollIntoViewIfNeeded()
    await inspect(player, 'ind-phone-matrix')
    await server.load({ 100: [46, 10] })
    await tap(player, 'Attaquer 2 fois')
    await expect(lastEntry(gm)).toContainText('Fin du combat')
    await expect(roster(gm, 'Pirate enrhumé')).toContainText('Coma')
  })

  await test.step('IND-12 IND-45 care, then an hour of rest', async () => {
    await gm.getByText('Pronostic').first().click()
    await expect(gm.getByRole('row', { name: /^Sans 100/ })).toContainText('le jour même')
    await inspect(gm, 'ind-gm-care')
    await inspect(player, 'ind-phone-care')
    await tap(gm, 'Soigner Gontran')
    await server.load({ 100: [21] })
    await submit(gm)
    await expect(roster(gm, 'Gontran')).toContainText('Contusion')
    await tap(gm, '1 heure')
    await expect(player.locator('.top-bar')).toContainText('En forme')
    await expect(player.locator('.top-bar')).toContainText('9 Destin')
  })
})

test('the GM changes the tables and a sheet', async ({ gm }) => {
  await openExample(gm, game)
  await inspect(gm, 'ind-gm-sheet')

  await test.step('IND-09 an opposed test shows its odds', async () => {
    await tap(gm, 'Test opposé')
    await pick(dialog(gm), 'Pimprenelle')
    // Puissance 0 on both sides: of 10,000 throws, 2,092 tie and half of the rest win.
    await expect(dialog(gm).locator('.odds .figure')).toHaveText(/^39,5\s%/)
    await tap(dialog(gm), 'Fermer')
  })

  await test.step('IND-04 the odds follow the success table', async () => {
    await tab(gm, 'Tables')
    const normal = gm.getByRole('row', { name: /^Tout en souplesse/ }).getByRole('cell')
    await expect(normal).toHaveText(['50', '55', '60', '65', '70', '75', '80'])
    await inspect(gm, 'ind-gm-tables')
    await tap(gm, 'Modifier les seuils')
    await dialog(gm).getByRole('spinbutton', { name: 'Bonus par niveau' }).fill('2')
    await submit(gm)
    await expect(normal).toHaveText(['50', '52', '54', '56', '58', '60', '62'])
    await inspect(gm, 'ind-gm-chances')
  })

  await test.step('IND-21 a cell of the matrix', async () => {
    const cell = gm
      .getByRole('row', { name: /^La classe.* 4/ })
      .getByRole('button')
      .nth(2)
    await cell.click()
    await dialog(gm).getByRole('spinbutton', { name: 'Bonus de Loca' }).fill('4')
    await inspect(gm, 'ind-gm-cell')
    await submit(gm)
    await expect(cell).toContainText('2 crans · Loca +4')
  })

  await test.step('IND-37 IND-42 armour, a new weapon and a coma', async () => {
    await roster(gm, 'Grumhilde').click()
    await tap(gm, 'Corriger')
    await gm.getByRole('combobox', { name: 'Jambes' }).selectOption({ label: 'Plaque' })
    await tap(gm, 'Nouvelle arme')
    await dialog(gm).getByRole('combobox', { name: 'Type' }).selectOption({ label: 'Tabasse' })
    await submit(gm)
    await inspect(gm, 'ind-gm-correcting')
    await press(gm, /^Enregistrer/)
    await expect(gm.locator('.sheet')).toContainText('−3 niveaux d’Initiative')
    await expect(gm.locator('.sheet')).toContainText('Contondant, +2 crans')
    await tap(gm, 'Retirer une pièce')
    await submit(gm)
    await expect(gm.locator('.sheet')).toContainText('−2 niveaux d’Initiative')
    await inspect(gm, 'ind-gm-pack')
    await tap(gm, 'Enfiler')
    await expect(gm.locator('.sheet')).toContainText('−3 niveaux d’Initiative')
    await tap(gm, 'Coma')
    await tap(gm, 'Test de Vitalité')
    // Vitalité 2 is now +4, so at −20 it takes a 67.
    await expect(dialog(gm).locator('.odds .figure')).toHaveText(/^34\s%/)
  })
})

test('IND-31 the creator asks how many shots a pistol holds', async ({ gm, visit }) => {
  await openExample(gm, game)
  const player = await seatPlayer(gm, visit)
  await tap(player, 'Créer un personnage')
  await player.getByRole('textbox', { name: 'Nom', exact: true }).fill('Sifflet')
  await pick(player, 'Pistolet')
  await pick(player.getByRole('group', { name: /nombre de coups/ }), '3')
  await inspect(player, 'ind-phone-shots')
  await tap(player, 'Créer le personnage')
  await expect(player.locator('.sheet')).toContainText('3 coups')
})
