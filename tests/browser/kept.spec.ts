// Seats and typed work outlast a new phone, a closed dialog and a reload.
import {
  dialog,
  expect,
  fromMenu,
  inspect,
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

async function seated(gm, visit, game) {
  await openExample(gm, game)
  const hero = await gm.locator('.member strong').first().innerText()
  return { hero, player: await seatPlayer(gm, visit, hero) }
}

test('a player keeps a note through a reload, a new phone, a personal code and the bin', async ({ gm, visit }) => {
  const { hero, player } = await seated(gm, visit, 'Lyonesse')
  await tab(player, 'Récit')
  await tap(player, 'Prendre une note')
  await textbox(player, 'Titre').fill('Soupçons')
  const long = 'un mot '.repeat(29_237)
  await textbox(player, 'Texte').fill(long)
  await expect(player.getByRole('alert')).toContainText(/4\s659 de trop/)
  await player.reload()
  await expect(textbox(player, 'Texte')).toHaveValue(long)
  await textbox(player, 'Texte').fill('Le passeur ment.')
  await inspect(player, 'kept-draft-phone')
  await tab(player, 'Journal')
  await tab(player, 'Récit')
  await tap(player, 'Terminer')
  await tap(player, 'Ranger, exporter, supprimer…')
  await tap(dialog(player), 'Supprimer la page')
  await tap(player, 'Récupérer')
  await expect(player.locator('.story-frame')).toContainText(/Soupçons.*Le passeur ment/)

  await tap(gm, 'Inviter')
  const invitation = await textbox(gm, 'Lien d’invitation').inputValue()
  const second = await visit(invitation, { onPhone: true })
  await second.getByRole('button', { name: hero }).click()
  await expect(dialog(gm)).toContainText(`sera retiré à ${hero}`)
  await expect(dialog(gm)).toContainText('est déjà en ligne')
  await inspect(gm, 'kept-invite')
  await tap(dialog(gm), 'Fermer')
  await gm.setViewportSize({ width: 360, height: 740 })
  await inspect(gm, 'kept-knock-phone')
  await gm.setViewportSize({ width: 1366, height: 768 })
  await inspect(gm, 'kept-knock')
  await tap(gm, `C’est ${hero}`)
  await expect(player.getByText('pas, ou plus, de place')).toBeVisible()

  await fromMenu(second, 'Mon lien personnel')
  await tap(second, 'Créer mon lien')
  const code = await second.locator('.personal-code').innerText()
  await inspect(second, 'kept-link-phone')
  const third = await visit(invitation, { onPhone: true })
  await third.getByRole('link', { name: 'Retrouver ma place' }).click()
  await textbox(third, 'Votre code ou votre lien personnel').fill(code.toLowerCase().replaceAll('-', ' '))
  await inspect(third, 'kept-code-phone')
  await tap(third, 'Continuer')
  await tap(third, 'Reprendre ma place')
  await expect(third.getByRole('navigation')).toBeVisible()

  await fromMenu(gm, 'Accueil')
  await gm.getByRole('button', { name: /^Exporter ou supprimer/ }).click()
  await tap(gm, 'Supprimer')
  await expect(third.getByText('pas, ou plus, de place')).toBeVisible()
  await gm.getByText('Corbeille (1)').click()
  await gm.getByRole('button', { name: /^Restaurer/ }).click()
  await expect(gm.getByRole('status')).toContainText('de retour')
  await third.reload()
  await tab(third, 'Récit')
  await expect(third.locator('.story-frame')).toContainText('Le passeur ment.')
})

test('two people write in the same notes, and a revoked seat is given back', async ({ gm, visit }) => {
  const { hero, player } = await seated(gm, visit, 'Rêve de Dragon')
  const long = 'x'.repeat(24_659)
  await textbox(player, 'Notes').fill(long)
  await expect(player.getByRole('alert')).toContainText('Trop long')
  await textbox(gm, 'Notes').fill('Une dette.')
  await textbox(gm, 'Notes').blur()
  await player.reload()
  await expect(textbox(player, 'Notes')).toHaveValue(long)
  await textbox(player, 'Notes').fill('Un gué.')
  for (const page of [player, gm]) await expect(textbox(page, 'Notes')).toHaveValue('Une dette.\nUn gué.')

  await tap(gm, 'Inviter')
  await tap(gm, `Retirer sa place à ${hero}`)
  await expect(dialog(gm)).toContainText('quittera aussitôt la table')
  await submit(gm)
  await player.goto(await textbox(gm, 'Lien d’invitation').inputValue())
  await tap(player, 'Je n’ai pas encore de personnage')
  await tap(dialog(gm), 'Rendre une ancienne place…')
  await pick(dialog(gm), `${hero} (${hero}, place retirée)`)
  await inspect(gm, 'kept-take-over')
  await submit(gm)
  await expect(textbox(player, 'Notes')).toHaveValue('Une dette.\nUn gué.')
})

test('the GM keeps a paper sheet, a draft, a list entry, a template and the host’s link', async ({ gm, server }) => {
  await gm.getByRole('listitem', { name: 'Sans dés' }).getByRole('button', { name: 'Exemple' }).waitFor()
  await gm.goto(server.link.slice(0, -1))
  await expect(gm.getByRole('alert')).toContainText('lien')
  await openExample(gm, 'Sans dés')

  await fromMenu(gm, 'Ajouter des personnages')
  await tap(gm, 'Recopier une feuille')
  await textbox(gm, 'Nom').fill('Gaudriole')
  await tab(gm, 'Soins')
  await gm.reload()
  await expect(textbox(gm, 'Nom')).toHaveValue('Gaudriole')
  await tap(gm.locator('.correction'), 'Abandonner')
  await inspect(gm, 'kept-take-back')
  await tap(gm, 'Récupérer')
  await tap(gm, 'Enregistrer 1 valeur')
  await expect(roster(gm, 'Gaudriole')).toBeVisible()

  await fromMenu(gm, 'Ajouter des personnages')
  await tap(dialog(gm), 'Créer un personnage')
  await textbox(gm, 'Nom').fill('Brucelin')
  for (const name of ['Au hasard', 'Au hasard', 'Tout effacer', 'Brouillon précédent', 'Brouillon précédent'])
    await tap(gm, name)
  await expect(textbox(gm, 'Nom')).toHaveValue('Brucelin')
  await gm.setViewportSize({ width: 360, height: 740 })
  await inspect(gm, 'kept-creator-phone')
  await gm.setViewportSize({ width: 1366, height: 768 })

  const library = await openList(gm, 'Armes')
  await tap(library, 'Ajouter')
  await textbox(dialog(gm), 'Nom').fill('Fauchard')
  await gm.keyboard.press('Escape')
  await tap(library, 'Ajouter')
  await expect(textbox(dialog(gm), 'Nom')).toHaveValue('Fauchard')
  await gm.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await gm.evaluate(() => navigator.clipboard.writeText('x'.repeat(100)))
  await textbox(dialog(gm), 'Nom').selectText()
  await gm.keyboard.press('Control+V')
  await expect(dialog(gm).getByRole('alert')).toContainText('en a perdu 20')
  await gm.reload()

  await fromMenu(gm, 'Ajouter des personnages')
  await pick(dialog(gm), 'Bandit')
  await pick(dialog(gm), '2')
  await submit(gm)
  await roster(gm, 'Bandit 2').click()
  await tap(gm, 'Rôle, secret, export…')
  await tap(gm, 'En faire un modèle')
  await expect(textbox(dialog(gm), 'Nom')).toHaveValue('Bandit (variante)')
  await textbox(dialog(gm), 'Nom').fill('Bandit')
  await expect(dialog(gm)).toContainText('il sera remplacé')
  await inspect(gm, 'kept-template')
})

test('text typed in an action’s form outlasts Escape and a reload, until it is sent', async ({ gm }) => {
  await openExample(gm, 'Rêve de Dragon')
  await tab(gm, 'Affaires')
  const name = textbox(dialog(gm), 'Nom')
  await tap(gm, 'Acheter')
  await name.fill('Corde de soie')
  await gm.keyboard.press('Escape')
  await tap(gm, 'Acheter')
  await expect(name).toHaveValue('Corde de soie')
  await gm.reload()
  await tab(gm, 'Affaires')
  await tap(gm, 'Acheter')
  await inspect(gm, 'kept-form')
  await tap(gm, 'L’abandonner')
  await expect(name).toHaveValue('')
  await tap(gm, 'Récupérer')
  await expect(name).toHaveValue('Corde de soie')
  await submit(gm)
  await tap(gm, 'Acheter')
  await expect(name).toHaveValue('')
})
