import {
  dialog,
  expect,
  fromMenu,
  inspect,
  lastEntry,
  newCampaign,
  openExample,
  pick,
  roster,
  seatPlayer,
  submit,
  tab,
  tap,
  test,
} from './testing.ts'

test('a new fencer fights a duel, then crosses a desert without water', async ({ server, gm, visit }) => {
  await newCampaign(gm, 'R.E.D.O.N.')
  const player = await seatPlayer(gm, visit)

  await test.step('the player makes a fencer with real dice', async () => {
    await tap(player, 'Créer un personnage')
    await player.getByRole('textbox', { name: 'Nom' }).fill('Siegfried')
    // RED-11's example, then height and gold.
    const faces = [5, 2, 3, 6, 6, 1, 4, 3, 15, 3, 4]
    for (const [index, face] of faces.entries()) await player.locator('.red-rolls input').nth(index).fill(String(face))
    await expect(player.locator('.red-rolls b')).toHaveText([
      '12',
      '9',
      '10',
      '13',
      '13',
      '8',
      '11',
      '10',
      /175/,
      /15/,
      /20/,
    ])
    await player.getByRole('combobox', { name: 'Métier' }).selectOption({ label: 'Escrimeur' })
    await player.getByRole('combobox', { name: 'Arme' }).selectOption({ label: 'Rapière' })
    for (const skill of ['Protocole', 'Natation', 'Escalade']) await pick(player, skill)
    await inspect(player, 'red-phone-creator')
    await player.locator('.creator .button.primary').click()
    await expect(player.locator('.red-held')).toHaveText(/Rapière\s*1D6\+4\s*10\s*8/)
    await inspect(player, 'red-phone-sheet')
  })

  await test.step('the duel', async () => {
    await tab(gm, 'Combat')
    await tap(gm, 'Ajouter')
    await pick(dialog(gm), 'Gobelin')
    await submit(gm)
    await tap(gm, 'Engager le combat')
    await server.load({ 10: [9, 2] })
    await gm.getByRole('button', { name: 'Ouvrir l’assaut' }).click()

    // RED-56: attack 10, roll 4: the goblin's dodge of 6 falls to 0. RED-24: 4 + 3 + 1 against leather is 5 wounds.
    await pick(player, 'Passe de Renan le Bel')
    await expect(player.locator('.odds .figure')).toHaveText(/^50\s%/)
    await player.getByText('quelle attaque').click()
    await expect(player.locator('.alternative').filter({ has: player.getByRole('img') })).toContainText('Renan')
    await inspect(player, 'red-phone-attack')
    await server.load({ 20: [4, 3], 6: [4] })
    await player.getByRole('button', { name: 'Attaquer' }).click()
    await expect(roster(gm, 'Gobelin')).toContainText('7/12')
    await expect(player.locator('body')).not.toContainText('7/12')
    // A phone's card may be cut short, so the wound comes before the dice.
    await expect(player.locator('.latest .verdict + .consequences')).toContainText('Gobelin')

    // RED-24: six ordinary hits in twenty, against a parry of 8.
    await expect(gm.locator('.odds .legend')).toContainText(/Paré ou esquivé 12\s%/)
    await inspect(gm, 'red-gm-attack')
    await server.load({ 20: [5, 8] })
    await gm.getByRole('button', { name: 'Attaquer' }).click()
    await expect(player.getByRole('button', { name: /^Parer/ })).toContainText(/8 ou moins\s: 40\s%/)
    await inspect(player, 'red-phone-defence')
    await player.getByRole('button', { name: /^Parer/ }).click()
    await expect(lastEntry(gm).locator('.verdict')).toHaveText('Paré')

    await server.load({ 10: [9, 2] })
    await gm.getByRole('button', { name: 'Ouvrir l’assaut' }).click()
    await expect(player.getByText(/Renan le Bel\s: dans 1 assaut/)).toBeVisible()
    await expect(player.getByRole('radio', { name: 'Passe de Renan le Bel' })).toHaveCount(0)
    // RED-31: a master stroke ignores the leather.
    await server.load({ 20: [2], 6: [4], 100: [90] })
    await player.getByRole('button', { name: 'Attaquer' }).click()
    await expect(lastEntry(gm)).toContainText('Fin du combat')
    await expect(roster(gm, 'Gobelin')).toContainText('Agonise')
    await tab(gm, 'Soins')
    await gm.getByText('Pronostic').click()
    await expect(gm.getByText('Personne n’est en état de soigner.')).toBeVisible()
    await inspect(gm, 'red-gm-care')
  })

  await test.step('the desert', async () => {
    await tab(gm, 'Temps')
    await tap(gm, 'Changer la météo')
    await dialog(gm).getByRole('spinbutton', { name: 'Température (°C)' }).fill('38')
    await submit(gm)
    await tap(gm, 'Activité et vivres')
    await pick(dialog(gm), 'Marche')
    await pick(dialog(gm), 'Sans eau')
    await inspect(gm, 'red-gm-routine')
    await submit(gm)
    // RED-75: Constitution 11 gives 35 free hours.
    await expect(gm.locator('.red-ordeal.red-thirst')).toContainText(
      'dans 1 jour, 12 heures, épreuve de Constitution à 11',
    )

    // RED-72: three failures of 4 pass a third of 30 life. Every later check fails too, for 1.
    await server.load({ 20: Array(8).fill(20), 4: [4, 4, 4, 1, 1, 1, 1, 1] })
    await gm.getByRole('button', { name: /8 heures/ }).click()
    await expect(roster(gm, 'Siegfried')).toContainText('Insolation')
    await expect(gm.locator('.red-ordeal.red-heat')).toContainText(
      /Constitution à 1 \(Insolation\s−2 · Malus cumulable\s−8/,
    )
    await inspect(gm, 'red-gm-desert')
    await tab(player, 'Feuille')
    await expect(player.locator('.red-held')).toHaveText(/Rapière\s*1D6\+3\s*8\s*6/)
    await inspect(player, 'red-phone-sunstroke')

    // He lies up in the shade, and thirst alone brings him down: 5 × 6 reaches his 30 life in the 40th hour.
    await tap(gm, 'Activité et vivres')
    await pick(dialog(gm), 'Repos')
    await submit(gm)
    await server.load({ 20: Array(5).fill(20), 6: Array(5).fill(6) })
    await gm.getByRole('button', { name: /7 jours/ }).click()
    await expect(lastEntry(gm)).toContainText(/Le temps s’arrête.*jour 3, 0\sh\s00/)
    await expect(roster(gm, 'Siegfried')).toContainText('Assoiffé')
    await expect(roster(gm, 'Siegfried')).toContainText('Inconscient')
    await inspect(gm, 'red-gm-thirst')
  })
})

test('the example campaign, where every form opens', async ({ server, gm }) => {
  await openExample(gm, 'R.E.D.O.N.')
  await roster(gm, 'Sahel').click()
  await tap(gm, 'S’équiper')
  await pick(dialog(gm).getByRole('group', { name: 'Seconde arme' }), 'Dague')
  await expect(dialog(gm)).toContainText('Il faudrait une troisième main.')
  await pick(dialog(gm).getByRole('group', { name: 'Arme en main' }), 'Sabre')
  await submit(gm)
  await expect(gm.locator('.red-held')).toHaveText([/14\s*11\s*11/, /seconde main.*12/])
  await inspect(gm, 'red-gm-sheet')
  await tap(gm, 'Tirer')
  // RED-45: Dexterity 16, a medium target at point blank.
  await expect(dialog(gm).locator('.red-target')).toHaveText('14 ou moins au D20')
  await inspect(gm, 'red-gm-shot')
  await submit(gm)

  for (const name of [
    'Escalader',
    'Localiser l’invisible',
    'Percer une illusion',
    'Garder son sort',
    'Chute',
    'Blessure critique',
    'Poison, fièvre, regard',
    'Imposer un état',
    'Balsamon',
  ]) {
    await tap(gm, name)
    await submit(gm)
  }
  await inspect(gm, 'red-gm-hurt')
  await tap(gm, 'Corriger')
  await inspect(gm, 'red-gm-editing')
  await tap(gm, 'Abandonner')

  await roster(gm, 'Lise').click()
  await tap(gm, 'Passer au niveau 6')
  await submit(gm)
  await expect(lastEntry(gm)).toContainText('passe au niveau 6')
  await gm.getByRole('button', { name: /^Dard de flamme/ }).click()
  await expect(dialog(gm).getByRole('radio', { name: /^Lise/ })).toHaveCount(0)
  await inspect(gm, 'red-gm-cast')
  await pick(dialog(gm), 'Oren')
  await submit(gm)
  await expect(gm.getByText('Énergie astrale 55 · Karma 0')).toBeVisible()
  await tap(gm, 'Enseigner')
  await pick(dialog(gm), 'Voile')
  await submit(gm)
  await tap(gm, 'Ajouter un objet')
  await submit(gm)
  await gm.getByText('Identité').click()
  await gm.getByRole('heading', { name: 'Sorts' }).evaluate((heading) => heading.scrollIntoView())
  await inspect(gm, 'red-gm-spells')
  await tab(gm, 'Soins')
  await tap(gm, 'Traiter')
  await submit(gm)
  await expect(lastEntry(gm)).toContainText('Lise Aubépine soigne Sahel')
  for (const name of ['Jet de protection de l’objet', 'Donner de l’expérience', 'Surprise']) {
    await fromMenu(gm, name)
    await dialog(gm).locator('footer [type=submit]').click()
    await expect(gm.getByRole('heading', { name, exact: true })).toHaveCount(0)
    await gm.keyboard.press('Escape')
  }

  await roster(gm, 'Mahaut').click()
  await tab(gm, 'Combat')
  await pick(gm.getByRole('group', { name: 'Capitaine Vosk' }), 'En face')
  await tap(gm, 'Engager le combat')
  await gm.getByRole('button', { name: 'Ouvrir l’assaut' }).click()
  await expect(gm.locator('.red-turn')).toBeVisible()
  await inspect(gm, 'red-gm-fight')

  const turn = gm.locator('.red-turn h3')
  for (let name = await turn.innerText(); !name.includes('Oren'); name = await turn.innerText()) {
    await tap(gm, 'Passer')
    await expect(turn).not.toHaveText(name)
  }
  await gm.getByText('quelle attaque').click()
  await gm.getByText('localiser le coup').click()
  await gm.getByRole('button', { name: /P\.I\. \+4/ }).click()
  // RED-49: a fist at 13, placed by 4.
  await expect(gm.locator('.red-target')).toHaveText('9 ou moins au D20')
  await inspect(gm, 'red-gm-advice')

  await tap(gm, 'Bonus ou malus')
  await submit(gm)
  await expect(gm.locator('.red-target')).toHaveText('8 ou moins au D20')

  // RED-85: the turn itself offers the search.
  await tap(gm, 'Imposer un état')
  await pick(dialog(gm), 'Capitaine Vosk')
  await dialog(gm).getByRole('combobox', { name: 'État' }).selectOption({ label: 'Invisible' })
  await submit(gm)
  await tap(gm.locator('.red-turn'), 'Localiser l’invisible')
  await server.load({ 20: [1] })
  await submit(gm)
  await expect(lastEntry(gm)).toContainText('Oren a localisé Capitaine Vosk')
  await expect(gm.getByRole('button', { name: 'Localiser l’invisible', exact: true })).toHaveCount(0)
})

test('RED-82 RED-20 the care pane steers a healer away from a fatal delay', async ({ server, gm, visit }) => {
  await openExample(gm, 'R.E.D.O.N.')
  const healer = await seatPlayer(gm, visit, 'Lise Aubépine')
  await roster(gm, 'Sahel').click()
  await tap(gm, 'Blessure critique')
  await pick(dialog(gm), 'Membre coupé')
  await submit(gm)
  await expect(roster(gm, 'Sahel')).toContainText('Saigne')
  await tap(gm, 'Blesser')
  await pick(dialog(gm), 'Oren')
  await submit(gm)

  // Only Oren is offered first aid.
  await tab(healer, 'Soins')
  await expect(healer.getByRole('button', { name: 'Soigner', exact: true })).toHaveCount(1)
  await tap(healer, 'Soigner')
  await expect(dialog(healer)).toContainText('Sahel risque de mourir')
  await inspect(healer, 'red-phone-bleeding')
  await tap(dialog(healer), 'Fermer')
  await server.load({ 20: [1, 20] })
  await tap(healer, 'Poser un garrot')
  await submit(healer)
  await expect(roster(gm, 'Sahel')).not.toContainText('Saigne')

  await tap(healer, 'Soigner')
  await expect(dialog(healer)).toContainText(/Durée\s: 5\sminutes/)
  await expect(dialog(healer)).not.toContainText('risque')
  await submit(healer)
  await expect(lastEntry(gm).locator('.verdict')).toHaveText('Échec')
  await expect(healer.getByRole('button', { name: 'Soigner', disabled: true })).toContainText('aujourd’hui')
  await inspect(healer, 'red-phone-care')

  // RED-20: the skill on the sheet leads to the care itself. Degree IV restores 5, and Mahaut has lost only 3.
  await roster(gm, 'Mahaut').click()
  await tap(gm, 'Blesser')
  await submit(gm)
  await tab(healer, 'Feuille')
  await healer.getByRole('button', { name: /^Soigner les Blessures/ }).click()
  await pick(dialog(healer), /^Mahaut/)
  await inspect(healer, 'red-phone-healer')
  await server.load({ 20: [1] })
  await submit(healer)
  await expect(lastEntry(gm)).toContainText('+3 points de vie')
})
