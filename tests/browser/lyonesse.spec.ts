import {
  dialog,
  expect,
  fromMenu,
  inspect,
  lastEntry,
  newCampaign,
  openExample,
  openList,
  pick,
  roster,
  seatPlayer,
  submit,
  tab,
  tap,
  test,
} from './testing.ts'

async function raise(page, name, times) {
  for (let step = 0; step < times; step++)
    await page.getByRole('button', { name: new RegExp(`^Augmenter.: ${name}\\*?$`) }).click()
}

const aptitude = (page, name) => page.locator('.lyo-aptitude', { hasText: name })
const group = (scope, name) => scope.getByRole('group', { name, exact: true })

test('a character is created, fights two guards and heals', async ({ server, gm, visit }) => {
  test.slow()
  await newCampaign(gm, 'Lyonesse')
  const player = await seatPlayer(gm, visit)

  await test.step('creation, against a live budget', async () => {
    await tap(player, 'Créer un personnage')
    await player.getByRole('textbox', { name: 'Nom', exact: true }).fill('Maelis')
    await player.getByRole('combobox', { name: 'Ou un vrai dé' }).selectOption({ label: '6' })
    for (const name of ['Arc', 'Soins', 'Marin']) await pick(player, name)
    await inspect(player, 'lyo-phone-creator')
    for (const [name, times] of Object.entries({ Résistance: 3, Épée: 3, Bouclier: 1, Soins: 3, Corps: 3 }))
      await raise(player, name, times)
    // LYO-11, LYO-12: d8, d10, d6, d8 and three points of rating.
    await expect(player.locator('.budget').first()).toContainText('44 sur 106')
    await inspect(player, 'lyo-phone-purchases')
    await player.getByRole('combobox', { name: 'Arme', exact: true }).selectOption({ label: 'Épée (d10)' })
    await player.getByRole('combobox', { name: 'Autre main' }).selectOption({ label: 'Bouclier (d4)' })
    await player.getByRole('combobox', { name: 'Armure' }).selectOption({ label: 'Cuir (d4)' })
    await expect(player.locator('.creator .warning')).toContainText('Points de création (62)')
    await player.locator('.creator .warning').scrollIntoViewIfNeeded()
    await inspect(player, 'lyo-phone-unspent')
    await tap(player, 'Créer le personnage')
    await expect(player.locator('button.lyo-aptitude', { hasText: 'Épée' })).toContainText('d10')
    await inspect(player, 'lyo-phone-sheet')
  })

  await test.step('points move the odds of a check, and calm gives them back', async () => {
    await aptitude(player, 'Résistance').click()
    await pick(group(dialog(player), 'Difficulté à dépasser'), '6')
    await expect(dialog(player).locator('.odds .figure')).toHaveText(/^25\s%/)
    await pick(dialog(player).getByRole('group', { name: /^Points de ressource/ }), '2')
    await expect(dialog(player).locator('.odds .figure')).toHaveText(/^50\s%/)
    await inspect(player, 'lyo-phone-check')
    await server.load({ 8: [8] })
    await submit(player)
    await expect(lastEntry(gm)).toContainText('Une coche en Résistance')
    await expect(roster(gm, 'Maelis')).toContainText('1/3')
    await tap(gm, 'Calme')
    await expect(roster(gm, 'Maelis')).toContainText('3/3')
  })

  await test.step('she splits her die between two guards', async () => {
    await tab(gm, 'Combat')
    await tap(gm, 'Adversaires')
    await pick(dialog(gm), 'Garde')
    await pick(dialog(gm), '2')
    await submit(gm)
    await tap(gm, 'Engager le combat')
    await expect(group(player, 'Diviser son dé').locator('label')).toHaveText(['d10', 'd6 + d4'])
    await pick(group(player, 'Contre Garde 2'), 'd6')
    await expect(group(player, 'Contre Garde 1').locator('.total')).toHaveText('d4 +1')
    await inspect(player, 'lyo-phone-split')
    for (const name of ['Conseils', 'Comment diviser son dé', 'Que rapportent les points'])
      await player.locator('summary', { hasText: name }).click()
    // Two splits and two whole dice; then 0 to 3 points.
    await expect(player.locator('.alternative')).toHaveCount(8)
    await inspect(player, 'lyo-phone-advice')
    await tap(player, 'Confirmer')
    await expect(gm.locator('.lyo-duel').last()).toContainText('déclaré')
    await server.load({ 4: [1], 6: [5, 6, 2] })
    await tap(gm, 'Jouer le round')
    for (const page of [gm, player]) {
      await expect(page.locator('.lyo-duellist.ahead strong')).toHaveText(['Garde 1', 'Maelis'])
    }
    await inspect(gm, 'lyo-gm-fight')
  })

  await test.step('she fells one, and is wounded by the other', async () => {
    // LYO-30: 1 + 1 − 9 calls for the guard's Destiny; then 4 + 2 − 5 does not beat a margin of 3.
    await server.load({ 4: [1, 2, 1], 6: [5, 6, 2, 1], 8: [4], 10: [5, 9], 20: [10] })
    await gm.keyboard.press('r')
    const nothing = player.getByRole('button', { name: /^Aucun point/ })
    // d8 + d4 − d10 beats 3 in 100 cases of 320.
    await expect(nothing).toContainText(/31,3\s%/)
    await inspect(player, 'lyo-phone-resist')
    await nothing.click()
    await expect(roster(gm, 'Maelis')).toContainText('1 blessure')
    await expect(roster(gm, 'Garde 2')).toContainText('Hors-de-combat')
    await gm.locator('.lyo-duellist', { hasText: 'Maelis' }).click()
    await inspect(gm, 'lyo-gm-plan')
    await submit(gm)
    await inspect(player, 'lyo-phone-wounded')
  })

  await test.step('she fells the other, and treats herself', async () => {
    await server.load({ 8: [8, 8], 6: [1, 1, 1, 4], 4: [1], 10: [9], 20: [10] })
    await tap(gm, 'Jouer le round')
    await expect(gm.getByRole('heading', { name: 'Round 4' })).toBeVisible()
    await tap(gm, 'Jouer le round')
    // LYO-36: 10 − 4 + 3.
    await expect(player.getByText('Guérison dans 9 jours')).toBeVisible()
    await gm.locator('summary', { hasText: 'Pronostic' }).first().click()
    await expect(gm.getByRole('row', { name: /^Sans/ })).toContainText('9 jours')
    await inspect(gm, 'lyo-gm-care')
    await player.getByRole('button', { name: 'Soigner' }).first().click()
    await expect(dialog(player)).toContainText('Une seule tentative, contre 3')
    await server.load({ 6: [6] })
    await submit(player)
    await expect(player.getByText('Guérison dans 6 jours')).toBeVisible()
    await inspect(player, 'lyo-phone-care')
  })

  await test.step('a week later, her dice are back', async () => {
    await tab(player, 'Feuille')
    await expect(aptitude(player, 'Épée').locator('.value')).toHaveText('d10 d8')
    await inspect(player, 'lyo-phone-lowered')
    await tap(gm, '1 semaine')
    await expect(aptitude(player, 'Épée').locator('.value')).toHaveText('d10')
  })
})

test('the example campaign: magic, hazards, learning and age', async ({ server, gm }) => {
  test.slow()
  await openExample(gm, 'Lyonesse')
  await tap(gm, 'Ranger · Autre main')
  await inspect(gm, 'lyo-gm-sheet')
  await tap(gm, 'Autre main · Bouclier')
  await expect(roster(gm, 'Maelis')).toContainText('Bouclier')

  await test.step('every form opens', async () => {
    await expect(gm.getByRole('button', { name: 'Nouvelle aptitude' })).toContainText('0 coche sur 10')
    for (const name of ['Opposition', 'Tirer', 'Vieillir', 'Jet de groupe']) {
      await tap(gm, name)
      await expect(dialog(gm).getByRole('heading', { name })).toBeVisible()
      if (name === 'Tirer') await inspect(gm, 'lyo-gm-shoot')
      await tap(dialog(gm), 'Fermer')
    }
    await gm.keyboard.press('e')
    await gm.getByRole('combobox', { name: 'Fronde', exact: true }).selectOption({ label: 'd6' })
    await inspect(gm, 'lyo-gm-editing')
    await tap(gm, 'Enregistrer 1 valeur')
    await expect(aptitude(gm, 'Fronde')).toContainText('d6')
  })

  await test.step('a spell is cast, forgotten and memorised again', async () => {
    await roster(gm, 'Wenn').click()
    await server.load({ 4: [2, 4] })
    await tap(gm, 'Lancer · Le Loquet complaisant')
    await expect(lastEntry(gm).locator('.verdict')).toHaveText('Sort lancé')
    await tap(gm, 'Mémoriser · Le Loquet complaisant')
    await expect(gm.getByText('en mémoire dans 10 minutes')).toBeVisible()
    await inspect(gm, 'lyo-gm-magic')
    await tap(gm, 'Apprentissage')
    await pick(dialog(gm), 'Oda · d12')
    await submit(gm)
    await tab(gm, 'Temps')
    await inspect(gm, 'lyo-gm-time')
    await tap(gm, 'Attendre 10 minutes')
    await expect(lastEntry(gm)).toContainText('Wenn a mémorisé')
  })

  await test.step('someone drowns, and the sailor revives them', async () => {
    await tab(gm, 'Soins')
    for (const name of ['Coup', 'Blessure grave', 'Feu', 'Chute', 'Poison ou maladie', 'Séquelle']) {
      await tap(gm, name)
      await expect(dialog(gm).getByRole('heading', { name })).toBeVisible()
      if (name === 'Coup') await inspect(gm, 'lyo-gm-blow')
      await tap(dialog(gm), 'Fermer')
    }
    await tap(gm, 'Noyade ou asphyxie')
    await pick(dialog(gm), 'Tangui')
    await pick(dialog(gm), 'Aucun air à portée')
    await submit(gm)
    await server.load({ 10: [1], 20: [3], 6: [5] })
    await tap(gm, '1 minute')
    await gm.getByRole('button', { name: /^Aucun point/ }).click()
    await expect(roster(gm, 'Tangui')).toContainText('Sans connaissance')
    await inspect(gm, 'lyo-gm-drowning')
    await tap(gm, 'Ranimer')
    await submit(gm)
    await expect(roster(gm, 'Tangui')).toContainText('Hors-de-combat')
  })

  await test.step('a year passes', async () => {
    await tap(gm, '1 an')
    await expect(lastEntry(gm)).toContainText('Métier monte à d10')
    await expect(lastEntry(gm)).toContainText('Oda a 50 ans')
  })

  await test.step('a volley, then manoeuvres', async () => {
    await tab(gm, 'Combat')
    await tap(gm, 'Engager le combat')
    await tap(gm, 'Camps à distance')
    await gm.locator('.lyo-bystander', { hasText: 'Maelis' }).click()
    await tap(dialog(gm), 'Tirer')
    await pick(dialog(gm), 'Naufrageur borgne')
    await submit(gm)
    await submit(gm)
    await expect(gm.getByText('Tire sur Naufrageur borgne')).toBeVisible()
    await server.load({ 6: [1] })
    await tap(gm, 'Jouer le round')
    await expect(lastEntry(gm).locator('.verdict')).toHaveText('Manqué')
    await tap(gm, 'Camps à distance')
    await gm.locator('.lyo-duellist', { hasText: 'Tangui' }).first().click()
    await pick(dialog(gm).locator('.lyo-front').first(), 'Feinter (4 pts)')
    await inspect(gm, 'lyo-gm-feint')
    await submit(gm)
    await expect(gm.locator('.lyo-duellist', { hasText: 'Tangui' }).first()).toContainText('Feinte')
    // Four face five: whoever has two opponents has them on neighbouring lines.
    const ours = await gm.locator('.lyo-duellist:first-child strong').allInnerTexts()
    expect([ours.length, ours]).toEqual([5, ours.toSorted()])
    await inspect(gm, 'lyo-gm-melee')
    await gm.locator('.lyo-duellist', { hasText: 'Oda' }).first().click()
    const flee = dialog(gm).getByRole('button', { name: 'Fuir' })
    await expect(flee).toBeDisabled()
    await expect(flee).toContainText('Il faut l’avantage')
    await tap(dialog(gm), 'Fermer')
    await tap(gm, 'Terminer le combat')
  })

  await test.step('the GM adds a creature to the bestiary', async () => {
    const library = await openList(gm, 'Créatures')
    await library.getByRole('button', { name: /^Loup/ }).click()
    await tap(library, 'Copier')
    await expect(dialog(gm).getByRole('combobox', { name: 'Mouvement' })).toBeVisible()
    await inspect(gm, 'lyo-gm-creature')
    await submit(gm)
    await fromMenu(gm, 'Ajouter une créature')
    await dialog(gm).getByRole('combobox', { name: 'Créatures' }).selectOption({ label: 'Loup (copie)' })
    await submit(gm)
    await tap(dialog(gm), 'Fermer')
    await tap(gm, 'Faire entrer\u00a0: Loup (copie)')
    await expect(roster(gm, 'Loup (copie)')).toContainText('Crocs')
  })

  await test.step('a random character takes one tap', async () => {
    await tap(gm.locator('.roster'), 'Ajouter')
    await dialog(gm)
      .getByRole('button', { name: /^Créer/ })
      .click()
    await tap(gm, 'Au hasard')
    await expect(gm.getByRole('button', { name: 'Créer le personnage' })).toBeEnabled()
    await inspect(gm, 'lyo-gm-creator')
  })
})

test('the first paper sheet of a campaign opens ready for typing', async ({ gm }) => {
  await newCampaign(gm, 'Lyonesse')
  await tap(gm, 'Ajouter des personnages')
  await tap(gm, 'Recopier une feuille')
  await expect(gm.locator('.sheet.editing').getByRole('textbox', { name: 'Nom', exact: true })).toBeFocused()
})

test('a defensive stance taken in the first round keeps the opponents that the form showed', async ({ gm }) => {
  await openExample(gm, 'Lyonesse')
  await tab(gm, 'Combat')
  await tap(gm, 'Engager le combat')
  const duellists = gm.locator('.lyo-duellist strong')
  await expect(duellists).toHaveCount(10)
  const pairs = await duellists.allInnerTexts()
  for (const name of ['Tangui', 'Maelis', 'Oda', 'Naufrageuse tatouée']) {
    const duellist = gm.locator('.lyo-duellist', { hasText: name }).first()
    await duellist.click()
    await dialog(gm)
      .getByRole('checkbox', { name: /défensi/i })
      .check()
    await submit(gm)
    await expect(duellist).toContainText('En défense')
    await expect(duellists).toHaveText(pairs)
  }
})

test('with real dice, a player reads their own duel, and Destiny before the next die', async ({ gm, visit }) => {
  await openExample(gm, 'Lyonesse')
  const player = await seatPlayer(gm, visit, 'Oda')
  const useRealDice = async (page) => {
    await tap(page, 'Menu')
    const box = page.getByRole('checkbox', { name: /vrais dés/ })
    await box.click()
    await expect(box).toBeChecked()
    await tap(dialog(page), 'Fermer')
  }
  await useRealDice(player)
  await tab(gm, 'Soins')
  await tap(gm, 'Blessure grave')
  await pick(dialog(gm), 'Oda')
  await pick(dialog(gm), 'Avec un jet de Destin')
  await submit(gm)
  await player.locator('.typed-dice input').fill('2')
  await tap(player, 'Valider')
  await expect(player.locator('.typed-dice')).toContainText('Guérison')
  await expect(player.locator('.decision .story').getByText('Blanc')).toBeInViewport()
  await tap(gm, 'Abandonner l’action')

  await tab(gm, 'Combat')
  await tap(gm, 'Engager le combat')
  await tap(gm, 'Jouer le round')
  await expect(player.locator('.decision .heading')).toHaveText(['Oda contre Naufrageur borgne'])
  await tap(gm, 'Abandonner l’action')
  await useRealDice(gm)
  await tap(gm, 'Jouer le round')
  // The round, then its five duels.
  await expect(gm.locator('.decision .heading')).toHaveCount(6)
})
