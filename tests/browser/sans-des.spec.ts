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

const type = (scope, name, value) => scope.getByRole('spinbutton', { name, exact: true }).fill(String(value))
const life = (name, value) => new RegExp(`${name}.*PV ${value}`)

test('a player creates a character, fights and recovers', async ({ gm, visit }) => {
  await openExample(gm, 'Sans dés')
  await inspect(gm, 'san-gm-sheet')
  const player = await seatPlayer(gm, visit)

  await test.step('SAN-21 creation, against the budget', async () => {
    await tap(player, 'Créer un personnage')
    await player.getByRole('textbox', { name: 'Nom', exact: true }).fill('Perrine')
    const scores = { Force: 16, Endurance: 7, Constitution: 8, Agilité: 6, Rapidité: 6, Savoir: 9 }
    for (const [name, score] of Object.entries(scores)) await type(player, name, score)
    await expect(player.getByText('Force ne peut pas dépasser 15')).toBeVisible()
    await type(player, 'Force', 9)
    await expect(player.locator('.budget')).toContainText('15 sur 20')
    await inspect(player, 'san-phone-creator')
    for (const name of [/^Arme à une main/, /^Cotte de mailles/]) await player.getByRole('checkbox', { name }).check()
    await inspect(player, 'san-phone-creator-gear')
    await tap(player, 'Créer le personnage')
    await expect(player.locator('.san-life')).toContainText('25/25')
    await expect(player.locator('.san-shield')).toHaveText('CA 8')
    await expect(player.locator('.san-load')).toContainText(/14\skg, charge légère/)
    await inspect(player, 'san-phone-sheet')
  })

  await test.step('SAN-05 a test shows its margin, and nothing is rolled', async () => {
    await player.getByRole('button', { name: /^Agilité/ }).click()
    await type(dialog(player), 'Difficulté', 7)
    await expect(dialog(player).locator('.san-scales')).toContainText('Échec, marge −1')
    await inspect(player, 'san-phone-test')
    await submit(player)
    await expect(player.locator('.latest .verdict')).toHaveText('Échec')
    await tap(player, 'Masquer')
  })

  await test.step('SAN-27 the fight is foreseen, then played', async () => {
    await tab(gm, 'Combat')
    for (const name of ['Mahaut', 'Tancrède', 'Lison', 'Contrebandière borgne']) {
      await pick(gm.getByRole('group', { name }), 'À l’écart')
    }
    await tap(gm, 'Engager le combat')
    await expect(gm.getByText('Victoire en 5 tours pour le groupe')).toBeVisible()
    await tap(player, 'Attaquer Contrebandier roux')
    await expect(gm.getByText('déclaré', { exact: true })).toBeVisible()
    await inspect(gm, 'san-gm-fight')
    await inspect(player, 'san-phone-fight')
    await tap(player, 'Arme, sort, fuite…')
    await expect(dialog(player)).toContainText('14 de dégâts, avant la défense')
    await inspect(player, 'san-phone-declare')
    await tap(dialog(player), 'Fermer')
    await expect(player.locator('body')).not.toContainText(/Noyeur|Victoire en|CA 9/)

    await tap(gm, 'Jouer le tour')
    await expect(lastEntry(gm)).toContainText(/Perrine\s*−2\sPV × 2.*Force 7 \+ 3 − CA 8 = 2\. Reste 21\/25\sPV/)
    await expect(lastEntry(gm)).toContainText(/roux\s*−5\sPV.*Force 9 \+ 5 − CA 9 = 5\. Reste 17\/22\sPV/)

    await expect(player.locator('.pane')).toContainText(/Le coup porte.*Force 9 \+ 5(?! −)/)
    await inspect(player, 'san-phone-turn')

    await tap(gm, 'Interroger 1 retardataire')
    await inspect(player, 'san-phone-prompt')
    await expect(player.getByText('14 de dégâts, avant une défense inconnue')).toBeVisible()
    await player.getByRole('button', { name: /^Attaquer Contrebandier roux \(/ }).click()
    await expect(gm.getByRole('heading', { name: 'Tour 3' })).toBeVisible()
    await tap(gm, 'Jouer ainsi jusqu’au bout')
    await expect(lastEntry(gm).locator('.verdict')).toHaveText('Victoire pour le groupe')
    await expect(roster(gm, 'Perrine')).toHaveText(life('Perrine', '5/25'))
    await expect(roster(gm, 'Contrebandier roux')).toContainText('À l’agonie')
  })

  await test.step('SAN-26 SAN-30 a spell, then a night of rest', async () => {
    await expect(gm.locator('.pane')).toContainText(/repos\s: indemne dans 1\sjour\./)
    await expect(gm.locator('.pane')).toContainText(/Sans soins\s: ne se rétablira pas/)
    await inspect(gm, 'san-gm-care')
    await inspect(player, 'san-phone-care')
    await tap(gm, 'Guérison, par Tancrède')
    await type(dialog(gm), 'Mana dépensé', 4)
    await submit(gm)
    await expect(roster(gm, 'Perrine')).toHaveText(life('Perrine', '9/25'))
    await tap(gm, '8 heures')
    await expect(roster(gm, 'Perrine')).toHaveText(life('Perrine', '17/25'))
    await expect(roster(gm, 'Tancrède')).toContainText('Mana 36/36')
    await expect(roster(gm, 'Contrebandier roux')).toContainText('À l’agonie')
    await tap(gm, 'Soigner')
    await tap(gm, '1 jour')
    await expect(roster(gm, 'Perrine')).toHaveText(life('Perrine', '25/25'))
    await expect(roster(gm, 'Contrebandier roux')).toHaveText(life('roux', '18/22'))
  })

  await test.step('SAN-21 later points', async () => {
    await tab(gm, 'Temps')
    await tap(gm, 'Accorder des points')
    await submit(gm)
    await tab(player, 'Feuille')
    await inspect(player, 'san-phone-points')
    await tap(player, 'Répartir un point')
    await pick(dialog(player), 'Endurance 7 → 8')
    await submit(player)
    await expect(roster(gm, 'Perrine')).toHaveText(life('Perrine', '26/26'))
  })
})

test('the GM reaches the rarer rules', async ({ server, visit }) => {
  const gm = await visit(server.link, { permissions: ['clipboard-read', 'clipboard-write'] })
  await openExample(gm, 'Sans dés')
  const act = async (name, fill = async (_form) => {}) => {
    await tap(gm, name)
    await fill(dialog(gm))
    await submit(gm)
  }

  await test.step('SAN-13 SAN-16 SAN-03 SAN-02 SAN-31 on a sheet', async () => {
    await roster(gm, 'Tancrède').click()
    await act('Aide divine', (form) => form.getByRole('textbox').fill('Se rappelle le plan de la vanne'))
    await expect(gm.locator('.sheet')).toContainText('Se rappelle le plan de la vanne')
    await act('Géographie')
    await expect(lastEntry(gm)).toContainText(/Savoir 9 contre difficulté 5\s: marge \+4/)
    await act('Test de lutte pour Tancrède', (form) => pick(form, 'Mahaut'))
    await expect(lastEntry(gm).locator('.verdict')).toHaveText('Mahaut l’emporte')
    await act('Ajouter à l’équipement', async (form) => {
      await form.getByRole('textbox').fill('Coffre')
      await type(form, 'Poids de chacun', 22)
    })
    await expect(gm.locator('.san-load')).toContainText(/22,5\skg, charge lourde/)
    await inspect(gm, 'san-gm-mage')
    await tap(gm, 'Rôle, secret, export…')
    await tap(gm, 'Copier en texte')
    await tap(dialog(gm), 'Copier en BBCode')
    expect(await gm.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^\[b\]Tancrède.*Agilité 7 − 2 \(charge lourde\)/s,
    )
    for (const _opened of ['the text', 'the menu']) await tap(dialog(gm), 'Fermer')
    await tap(gm, 'Corriger')
    await inspect(gm, 'san-gm-editing')
    await tap(gm, 'Corriger\u00a0: Coffre')
    await tap(dialog(gm), 'Retirer')
    await type(gm, 'Contusions', 4)
    await tap(gm, 'Enregistrer 1 valeur')
    await expect(gm.locator('.san-life')).toContainText('18/22')
    await act('Test de groupe', () => inspect(gm, 'san-gm-group'))
  })

  await test.step('SAN-07 SAN-11 SAN-15 SAN-08 as time passes', async () => {
    await tab(gm, 'Soins')
    await act('Effet nocif', async (form) => {
      await pick(form, 'Lison')
      await inspect(gm, 'san-gm-effect')
    })
    await act('Effet moral')
    await act('Priver d’air')
    await act('Repos, marche ou course', async (form) => {
      for (const name of ['Lison', 'Tancrède']) await form.getByRole('checkbox', { name }).uncheck()
      await pick(form, 'Course')
    })
    await tap(gm, '1 minute')
    await expect(roster(gm, 'Lison')).toHaveText(life('Lison', '18/24'))
    await inspect(gm, 'san-gm-ills')
    await tap(gm, 'Rendre l’air')
    await tap(gm, '10 minutes')
    await expect(roster(gm, 'Mahaut')).toContainText('Épuisement')
    await tap(gm, 'Continuer')
  })

  await test.step('SAN-23 SAN-29 SAN-28 in a fight', async () => {
    await tab(gm, 'Combat')
    await tap(gm, 'Engager le combat')
    await inspect(gm, 'san-gm-melee')
    await act('Action pour Tancrède', async (form) => {
      await pick(form, 'Lancer un sort')
      await pick(form, 'Contrebandière borgne')
      await expect(form).toContainText('Intelligence 12 + 12 (mana) − Volonté 6 = 18')
      await inspect(gm, 'san-gm-spell')
    })
    await act('Action pour Lison', () => inspect(gm, 'san-gm-attack'))
    await act('Action pour Contrebandier roux', async (form) => {
      await pick(form, 'Fuir')
      await expect(form).toContainText('Impossible de distancer Lison')
    })
    await act('Poursuite', async (form) => {
      await pick(form, 'Tancrède')
      await form.getByRole('checkbox', { name: 'Poursuit les fuyards' }).uncheck()
    })
    await expect(lastEntry(gm)).toContainText('Tancrède laissera partir')
    await tap(gm, 'Jouer le tour')
    await expect(lastEntry(gm)).toContainText('ne distance pas Lison')
    await gm.getByRole('button', { name: /^Annuler\s: Tour 1/ }).click()
    for (const name of ['Tancrède', 'Lison', 'Contrebandière borgne'])
      await act('Faire sortir', (form) => pick(form, name))
    for (const name of ['Mahaut', 'Contrebandier roux']) {
      await act('Modificateur de dégâts', async (form) => {
        await pick(form, name)
        await type(form, 'Modificateur', -8)
      })
    }
    await expect(gm.locator('.pane')).toContainText(/Impasse\s: personne/)
    await inspect(gm, 'san-gm-stalemate')
    await tap(gm, 'Déclarer le match nul')
    await expect(lastEntry(gm).locator('.verdict')).toHaveText('Match nul')
  })
})

test('SAN-23 one tap takes the foes off the weakest', async ({ gm }) => {
  await openExample(gm, 'Sans dés')
  await tab(gm, 'Combat')
  await tap(gm, 'Engager le combat')
  const plans = gm.locator('.san-order li:not(.party) .hint')
  await expect(plans).toHaveText([/Tancrède/, /Tancrède/])
  await tap(gm, 'Répartir les adversaires')
  await expect(plans).toHaveText([/Tancrède/, /Lison|Mahaut/])
  await inspect(gm, 'san-gm-spread')
})
