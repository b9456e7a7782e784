import {
  dialog,
  expect,
  fromMenu,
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
  textbox,
} from './testing.ts'

test('what the GM prepares reaches a player only as it is brought on, given and revealed', async ({ gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')

  await test.step('a neutral takes two taps and a name', async () => {
    await fromMenu(gm, 'Nouveau personnage neutre')
    await textbox(dialog(gm), 'Nom').fill('Gontran')
    await textbox(dialog(gm), 'Ce que l’on voit').fill('Le maire, un gros homme qui transpire.')
    await submit(gm)
    await textbox(gm, 'Secret').fill('Il a tué le roi.')
    await inspect(gm, 'backstage-neutral')
    await tap(gm, 'Lui donner une feuille')
    await submit(gm)
    await tap(gm, 'Abandonner')
  })

  await test.step('a paper sheet is typed in backstage', async () => {
    await tap(gm.locator('.roster'), 'Ajouter')
    await tap(dialog(gm), 'Recopier une feuille')
    await textbox(gm, 'Nom').fill('Bérengère')
    await gm.getByRole('radio', { name: 'Neutre' }).click()
    await expect(textbox(gm, 'Ce que l’on voit')).toBeVisible()
    await inspect(gm, 'backstage-paper')
    await tap(gm, 'Enregistrer 1 valeur')
    await expect(gm.locator('.backstage')).toContainText('Bérengère')
  })

  await test.step('foes wait together', async () => {
    await tap(gm.locator('.roster'), 'Ajouter')
    await pick(dialog(gm), 'Loup')
    await pick(dialog(gm), '3')
    await submit(gm)
  })

  await test.step('an item hides its true name', async () => {
    await tap(await openList(gm, 'Armes'), 'Ajouter')
    await textbox(dialog(gm), 'Nom').fill('Dague régicide')
    await textbox(dialog(gm), 'Nom apparent').fill('Lame rouillée')
    await textbox(dialog(gm), 'Description').fill('Tachée de **brun**.')
    await textbox(dialog(gm), 'Secret').fill('C’est le sang du roi.')
    await inspect(gm, 'backstage-entry-form')
    await submit(gm)
    await expect(gm.locator('.entry-card')).toContainText('sang du roi')
    await inspect(gm, 'backstage-entry')
  })

  const player = await seatPlayer(gm, visit, 'Aubin')
  let received = ''
  player.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (received += payload)))
  await player.reload()
  await expect(player.getByRole('navigation')).toBeVisible()
  expect(received).toContain('Aubin')
  expect(received).not.toMatch(/Gontran|Bérengère|Loup|Lame rouillée/)

  await tap(gm, 'Faire entrer\u00a0: Gontran')
  await tab(player, 'Groupe')
  await roster(player, 'Gontran').click()
  await expect(player.locator('.tagline')).toContainText('qui transpire')
  await inspect(player, 'backstage-neutral-phone')

  await tap(gm, 'Donner')
  await pick(dialog(gm), 'Aubin')
  await submit(gm)
  await tab(player, 'Groupe')
  await roster(player, 'Aubin').click()
  await tap(player, 'Affaires')
  await tap(player, 'Lame rouillée')
  await tap(player, 'Examiner')
  await expect(dialog(player).locator('strong')).toHaveText('brun')
  await inspect(player, 'backstage-item-phone')
  expect(received).not.toMatch(/régicide|du roi|tué le roi/)

  await tap(gm, 'Révéler')
  await expect(lastEntry(gm)).toContainText(/Lame rouillée se révèle.: Dague régicide/)
  await expect(dialog(player)).toContainText(/Dague régicide.*sang du roi/)

  await tab(gm, 'Combat')
  await tap(gm.getByRole('main'), 'Faire entrer\u00a0: Loup ×3')
  await inspect(gm, 'backstage-fight')
  await tap(gm, 'Engager le combat')
  await expect.poll(() => received).toContain('Loup 3')
})

test('a pack too large for the socket is imported, searched, taught, and lent to a new campaign', async ({
  gm,
  server,
}) => {
  await openExample(gm, 'Sans dés')
  const description = 'Une brume tiède monte du sol, et les bruits s’y perdent. '.repeat(20)
  const spell = Object.fromEntries(
    Array.from({ length: 2000 }, (_, at) => [
      `s${at}`,
      { entry: { name: `Sortilège ${at}`, kind: 'damage' }, description },
    ]),
  )
  const buffer = Buffer.from(JSON.stringify({ paravent: 1, kind: 'content', game: 'sans-des', content: { spell } }))
  expect(buffer.length).toBeGreaterThan(2.2e6)
  await fromMenu(gm, 'Bibliothèque')
  await gm
    .locator('.library [type=file]')
    .setInputFiles({ name: 'grimoire.json', mimeType: 'application/json', buffer })
  await submit(gm)
  await expect(gm.locator('.shelves').first()).toContainText('2000 en coulisses')
  await inspect(gm, 'library-shelves')

  await textbox(gm, 'Chercher dans toutes les listes').fill('tiede sortilege 1789')
  await gm.getByRole('button', { name: /^Sortilège 1789/ }).press('Enter')
  await expect(gm.getByRole('region', { name: 'Sortilège 1789' })).toBeFocused()
  await gm.keyboard.press('Escape')
  await expect(gm.getByRole('button', { name: /^Sortilège 1789/ })).toBeFocused()
  await gm.keyboard.press('Enter')
  await tap(gm, 'Enseigner')
  await submit(gm)
  await expect(lastEntry(gm)).toContainText('Sortilège 1789')
  await inspect(gm, 'library-search')

  await gm.goto(server.link)
  await tap(gm.getByRole('listitem', { name: 'Sans dés' }), 'Nouvelle campagne')
  await dialog(gm).getByRole('combobox', { name: 'Reprendre la bibliothèque de' }).selectOption({ index: 1 })
  await inspect(gm, 'library-new-campaign')
  await tap(gm, 'Créer la campagne')
  await fromMenu(gm, 'Bibliothèque')
  await expect(gm.locator('.shelves').first()).toContainText('2000 en coulisses')
})
