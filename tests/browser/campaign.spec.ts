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
  say,
  seatPlayer,
  submit,
  tab,
  tap,
  test,
  wound,
} from './testing.ts'

const block = (page, title) => page.locator('.block', { has: page.getByRole('heading', { name: title, exact: true }) })

async function fromSheetMenu(gm, who, name) {
  await roster(gm, who).click()
  await tap(gm, 'Rôle, secret, export…')
  await tap(dialog(gm), name)
}

test('loot, an absence, a split party and a death', async ({ server, gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Nim')

  await test.step('a brigand is looted, and a player takes his sword from the stash', async () => {
    await wound(gm, 'Brigand balafré', 'Critique')
    await tab(gm, 'Affaires')
    await tap(gm, 'Dépouiller')
    await submit(gm)
    await expect(block(gm, 'Le pot commun')).toContainText('Épée demi-dragonne')
    await inspect(gm, 'campaign-gm-goods')
    await tap(player, 'Affaires')
    await block(player, 'Le pot commun').getByRole('button', { name: 'Épée demi-dragonne' }).first().click()
    await tap(player, 'Prendre')
    await submit(player)
    await expect(block(player, 'Nim')).toContainText('Épée demi-dragonne')
    await expect(block(gm, 'Le pot commun')).not.toContainText('Épée demi-dragonne')
    await inspect(player, 'campaign-phone-goods')
    await tap(block(player, 'Nim'), 'Luth')
    await tap(player, 'Donner')
    await pick(dialog(player), 'Aubin')
    await submit(player)
    await expect(lastEntry(gm)).toContainText(/De Nim à Aubin.: Luth/)
  })

  await test.step('a wounded character who is offstage does not bleed', async () => {
    await server.load({ 6: [1, 1], 20: [5, 2] })
    await wound(gm, 'Ysolde', 'Grave')
    await expect(roster(gm, 'Ysolde')).toContainText('23/25')
    await fromSheetMenu(gm, 'Ysolde', 'Mettre hors de scène')
    await submit(gm)
    await tab(gm, 'Temps')
    await tap(gm, '1 heure')
    await gm.getByText('Hors de scène (1)').click()
    await tap(gm.locator('.roster'), 'Ysolde absence')
    await inspect(gm, 'campaign-gm-offstage')
    await tap(dialog(gm), 'Feuille')
    await expect(dialog(gm).getByRole('table', { name: 'Caractéristiques' })).toBeVisible()
    await inspect(gm, 'campaign-gm-offstage-sheet')
    await gm.setViewportSize({ width: 360, height: 740 })
    await inspect(gm, 'campaign-phone-offstage-sheet')
    await gm.setViewportSize({ width: 1366, height: 768 })
    await gm.keyboard.press('Escape')
    await tap(dialog(gm), 'Revenir tel quel')
    await expect(roster(gm, 'Ysolde')).toContainText('23/25')
  })

  await test.step('a private group has its own time and its own log', async () => {
    await fromMenu(gm, 'Séparer le groupe')
    await tap(dialog(gm), 'Former une équipe')
    await dialog(gm).getByRole('textbox', { name: 'Nom' }).fill('Le camp')
    await pick(dialog(gm), 'Aubin')
    await submit(gm)
    await tap(dialog(gm), '4 heures')
    await expect(dialog(gm)).toContainText('4 heures d’avance')
    await inspect(gm, 'campaign-gm-groups')
    await tap(dialog(gm), 'Fermer')
    await expect(lastEntry(gm)).toContainText('Le temps passe pour')
    await tab(player, 'Journal')
    await expect(lastEntry(player)).toContainText('Aubin part avec')
  })

  await test.step('the dead are archived with their history, and the player makes another', async () => {
    for (const _ of [1, 2]) await wound(gm, 'Nim', 'Critique')
    await fromSheetMenu(gm, 'Nim', 'Mettre hors de scène')
    await pick(dialog(gm), 'Ysolde')
    await submit(gm)
    await expect(lastEntry(player)).toContainText(/De Nim à Ysolde.*Épée demi-dragonne/)
    await tab(player, 'Feuille')
    await tap(player, 'Créer un personnage')
    await tap(player, 'Au hasard')
    await player.getByRole('textbox', { name: 'Nom', exact: true }).fill('Fauvette')
    await tap(player, 'Créer le personnage')
    await expect(player.getByRole('heading', { level: 1 })).toHaveText('Fauvette')

    await tap(gm, 'Chercher dans le journal')
    await gm.getByRole('combobox', { name: 'Qui', exact: true }).selectOption({ label: 'Nim' })
    await gm.getByRole('textbox', { name: 'Mots cherchés' }).fill('EPEE pot')
    await expect(gm.locator('.story-frame .entry')).toHaveText([/Du pot commun à Nim/])
    await inspect(gm, 'campaign-gm-search')
  })

  await test.step('the shared screen and a player’s eyes show no secret', async () => {
    await fromMenu(gm, 'Voir comme un joueur')
    await tap(dialog(gm), 'Nim')
    await expect(gm.getByText('Vous voyez la table comme Nim')).toBeVisible()
    await expect(gm.locator('body')).not.toContainText('Ourse')
    await tap(gm, 'Reprendre mon écran')
    await expect(roster(gm, 'Ourse')).toBeVisible()
    const [display] = await Promise.all([gm.waitForEvent('popup'), fromMenu(gm, 'Écran partagé')])
    await expect(display.getByRole('heading', { name: 'Fauvette' })).toBeVisible()
    await expect(display.locator('body')).not.toContainText(/Ourse|Le temps passe pour/)
    await inspect(display, 'campaign-display')
  })
})

test('whispers, a private group’s foe and a player’s eyes keep their secrets', async ({ gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Nim')
  const message = (page) => page.getByRole('textbox', { name: 'Message' })
  const recipient = (page) => page.getByRole('combobox', { name: 'Destinataire' })

  await test.step('a whisper keeps its recipient along with its text', async () => {
    await tab(player, 'Journal')
    await recipient(player).selectOption({ label: 'Au meneur' })
    await message(player).fill('Je vole la bourse.')
    await tab(player, 'Feuille')
    await player.reload()
    await tab(player, 'Journal')
    await tap(player, 'Envoyer')
    await expect(gm.locator('.log .entry.private')).toContainText('Je vole la bourse.')
  })

  await test.step('a foe arrives for a private group alone', async () => {
    await fromMenu(gm, 'Séparer le groupe')
    await tap(dialog(gm), 'Former une équipe')
    await dialog(gm).getByRole('textbox', { name: 'Nom' }).fill('La crypte')
    await pick(dialog(gm), 'Aubin')
    await submit(gm)
    await tap(dialog(gm), '4 heures')
    await tap(dialog(gm), 'Fermer')
    await tap(gm, 'Ajouter')
    await pick(dialog(gm), 'La crypte')
    await dialog(gm).getByRole('textbox', { name: 'Nom' }).fill('Goule')
    await inspect(gm, 'campaign-gm-add-apart')
    await submit(gm)
    await fromMenu(gm, 'Séparer le groupe')
    await expect(dialog(gm)).toContainText(/Connus de cette équipe seule.: Goule/)
    await dialog(gm)
      .getByRole('button', { name: /La crypte/ })
      .click()
    await inspect(gm, 'campaign-gm-group-form')
    await submit(gm)
    await expect(dialog(gm)).toContainText(/Connus de cette équipe seule.: Goule/)
    await tap(dialog(gm), 'Fermer')
    for (const [label, text] of [
      ['Pour moi', 'Le trésor est maudit.'],
      ['Au nom d’Aubin', 'Une goule !'],
      ['À tous', 'La nuit tombe.'],
    ]) {
      await recipient(gm).selectOption({ label })
      await message(gm).fill(text)
      await gm.keyboard.press('Enter')
      await expect(lastEntry(gm)).toContainText(text)
    }
    await expect(lastEntry(player)).toContainText('La nuit tombe.')
    await expect(player.locator('body')).not.toContainText(/goule/i)
    await inspect(player, 'campaign-phone-whisper')
  })

  await test.step('through a player’s eyes, the recap and the search show what that player has', async () => {
    await fromMenu(gm, 'Voir comme un joueur')
    await tap(dialog(gm), 'Nim')
    await expect(gm.getByText('Vous voyez la table comme Nim')).toBeVisible()
    await tap(gm, 'Compte rendu')
    const recap = dialog(gm).getByRole('textbox', { name: 'Compte rendu' })
    await expect(recap).toHaveValue(/Je vole la bourse.*La nuit tombe/s)
    await expect(recap).not.toHaveValue(/maudit|[Gg]oule|Ourse/)
    await tap(dialog(gm), 'Fermer')
    await tap(gm, 'Chercher dans le journal')
    await expect(gm.locator('.story-frame')).toContainText('La nuit tombe.')
    await expect(gm.locator('.story-frame')).not.toContainText(/maudit|[Gg]oule|Ourse/)
  })
})

test('a paper sheet, house rules and play by post', async ({ server, gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')

  await test.step('a sheet is typed in from the keyboard, and gets a portrait', async () => {
    await tap(gm, 'Ajouter')
    await tap(dialog(gm), 'Recopier une feuille')
    await expect(gm.getByRole('textbox', { name: 'Nom', exact: true })).toBeFocused()
    for (const value of ['[b]Orane', '8']) {
      await gm.keyboard.type(value)
      await gm.keyboard.press('Enter')
    }
    await tap(gm, 'Enregistrer 2 valeurs')
    // Size comes first, as on paper, and makes her life (8 + 10) / 2.
    await expect(roster(gm, '[b]Orane')).toContainText('9/9')
    await tap(gm, 'Rôle, secret, export…')
    const picker = dialog(gm).locator('[type=file]')
    await picker.setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') })
    await expect(dialog(gm).getByRole('alert')).toContainText('JPEG, PNG ou WebP')
    await picker.setInputFiles({ name: 'b.png', mimeType: 'image/png', buffer: await gm.screenshot() })
    await expect(gm.locator('.sheet img.portrait')).toBeVisible()
    await tap(dialog(gm), 'Fermer')
  })

  await test.step('a condition of the GM’s own counts in a check', async () => {
    await tap(await openList(gm, 'Règles maison\u00a0: états'), 'Ajouter')
    await dialog(gm).getByRole('textbox', { name: 'Nom' }).fill('Transi')
    await inspect(gm, 'campaign-gm-condition')
    await submit(gm)
    await roster(gm, 'Ysolde').click()
    await tap(gm, 'Donner un état maison')
    await submit(gm)
    await gm.getByRole('button', { name: /^Escalade/ }).click()
    // RDD-01: Agility 13 at +2 − 1 gives 13 × 5.5.
    await expect(dialog(gm).locator('.odds .figure')).toHaveText(/^71\s%/)
    await tap(dialog(gm), 'Fermer')
  })

  await test.step('a post ends with the open question, and holds no secret and no markup', async () => {
    const player = await seatPlayer(gm, visit, 'Aubin')
    const seat = player.url()
    await player.goto('about:blank')
    await tap(gm, 'Compte rendu')
    await pick(dialog(gm), 'Depuis mon dernier message')
    await tap(dialog(gm), 'Copier en BBCode')
    const post = dialog(gm).getByRole('textbox', { name: 'Compte rendu' })
    await expect(post).toHaveValue(/\(b\)Orane/)
    await expect(post).not.toHaveValue(/Ourse/)
    await tap(dialog(gm), 'C’est publié')
    await expect(post).toHaveValue(/^[^\n]+\n\n\[b\]Personnages\[\/b\]/)
    await tap(dialog(gm), 'Revenir au message précédent')
    await expect(post).toHaveValue(/entre en scène/)
    await tap(dialog(gm), 'C’est publié')
    await expect(post).not.toHaveValue(/entre en scène/)
    await tap(dialog(gm), 'Fermer')

    await gm.getByRole('combobox', { name: 'Destinataire' }).selectOption({ label: 'Au nom d’Ysolde' })
    await say(gm, 'Je grimpe.')
    await server.load({ 100: [80] })
    await gm.getByRole('button', { name: /^Escalade/ }).click()
    await submit(gm)
    await tap(gm, 'Compte rendu')
    await expect(post).toHaveValue(
      /^\[b\]Ysolde\[\/b\].: Je grimpe.*80 pour 71.*Transi −1.*\(1\) Appel à la chance.*\(2\) Garder l’échec/s,
    )
    await inspect(gm, 'campaign-gm-post')
    await gm.setViewportSize({ width: 360, height: 740 })
    await inspect(gm, 'campaign-phone-post')
    await gm.setViewportSize({ width: 1366, height: 768 })

    await player.goto(seat)
    await tap(player, 'Lire')
    await expect(dialog(player).locator('.entry')).toHaveText([/Je grimpe/])
  })
})
