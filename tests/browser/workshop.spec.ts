import { readFileSync } from 'node:fs'
import {
  dialog,
  expect,
  inspect,
  lastEntry,
  openExample,
  openList,
  pick,
  roster,
  submit,
  tab,
  tap,
  test,
} from './testing.ts'

/** As a French spreadsheet saves it: Windows-1252, semicolons, decimal commas, a title and an empty row. */
const spreadsheet = (weight) =>
  Buffer.from(
    `Armes de la Basse-Marche;;;;\r\n;;;;\r\nNOM;Compétence;Dommages;Encombrement;Allonge;Couleur\r\nFauchon ébréché;épée à 1 main;+5;${weight};12;gris\r\n`,
    'latin1',
  )

test('a spell names its cell, and a prepared encounter comes on stage', async ({ gm }) => {
  await openExample(gm, 'Rêve de Dragon')
  const library = await openList(gm, 'Sorts et rituels')
  const field = (name) => dialog(gm).getByRole('textbox', { name, exact: true })

  await tap(library, 'Ajouter')
  await field('Nom').fill('Brume')
  await field('Case').fill('Z9')
  await tap(dialog(gm), 'Enregistrer')
  await expect(dialog(gm).getByRole('alert')).toHaveText(/^Case.: /)
  await field('Case').fill('e3')
  await submit(gm)

  await tap(await openList(gm, 'Rencontres préparées'), 'Ajouter')
  await field('Nom').fill('La meute')
  await tap(dialog(gm), 'Ajouter')
  await dialog(gm).getByRole('combobox', { name: 'Modèle' }).selectOption({ label: 'Loup' })
  await dialog(gm).getByRole('spinbutton', { name: 'Combien' }).fill('3')
  await submit(gm)
  await tab(gm, 'Récit')
  await tap(gm.locator('.outline'), 'Rencontres préparées')
  await expect(gm.locator('.encounter')).toContainText('La meute')
  await tap(gm.locator('.encounter'), 'Faire entrer')
  await expect(roster(gm, 'Loup')).toHaveCount(3)
})

test('a weapon from a French spreadsheet fights, and the campaign resumes on a second server', async ({
  server,
  secondServer,
  gm,
  visit,
}) => {
  await openExample(gm, 'Rêve de Dragon')

  await test.step('the list is imported, after a preview', async () => {
    const library = await openList(gm, 'Armes')
    await inspect(gm, 'workshop-lists')
    const choose = (buffer) =>
      library.locator('[type=file]').setInputFiles({ name: 'armes.csv', mimeType: 'text/csv', buffer })
    await choose(spreadsheet('lourd'))
    await expect(dialog(gm).getByRole('alert')).toHaveText(/^Ligne 4, Encombrement.: «.lourd.» n’est pas un nombre/)
    await tap(dialog(gm), 'Fermer')
    await choose(spreadsheet('1,5'))
    await expect(dialog(gm)).toContainText(/1 ajout.: Fauchon ébréché.*«.Couleur.» est inconnue/)
    await inspect(gm, 'workshop-preview')
    await submit(gm)
    await library.getByRole('button', { name: /^Fauchon ébréché/ }).click()
    await expect(library.locator('.entry-card')).toContainText(/Dommages5.*Encombrement1,5/)
    await tap(library, 'Corriger')
    await expect(dialog(gm).getByRole('spinbutton', { name: 'Encombrement' })).toHaveValue('1,5')
    await inspect(gm, 'workshop-entry')
    await tap(dialog(gm), 'Fermer')
  })

  await test.step('Ysolde buys it and strikes with it', async () => {
    await roster(gm, 'Ysolde').click()
    await tab(gm, 'Affaires')
    await tap(gm, 'Acheter')
    await dialog(gm).getByRole('combobox', { name: 'Quoi' }).selectOption({ label: 'Fauchon ébréché' })
    await submit(gm)
    await tab(gm, 'Combat')
    for (const name of ['Aubin', 'Nim', 'Brigand maigre']) await pick(gm.getByRole('group', { name }), 'À l’écart')
    await tap(gm, 'Engager le combat')
    await gm.getByRole('button', { name: /^Intention d.*Ysolde/ }).click()
    await pick(dialog(gm), 'Fauchon ébréché')
    await submit(gm)
    // RDD-41: 4 + 4, +5 for the weapon, +1 for her build and −2 for his leather make 12, a light wound.
    await server.load({ 6: [6, 1, 1], 100: [40, 90], 10: [4, 4] })
    await tap(gm, 'Jouer le round')
    await tap(gm, 'Attaquer')
    await expect(lastEntry(gm)).toContainText(/Fauchon ébréché.*→ 12.*Blessure légère/)
  })

  await test.step('the campaign moves in the middle of the fight, and can still be undone', async () => {
    await gm.goto(server.link)
    await gm.getByRole('button', { name: /^Exporter ou supprimer/ }).click()
    const [download] = await Promise.all([gm.waitForEvent('download'), tap(gm, 'Exporter la campagne')])
    const buffer = readFileSync(await download.path())
    const there = await visit(secondServer.link)
    await there
      .locator('input[type=file]')
      .setInputFiles({ name: 'campagne.json', mimeType: 'application/json', buffer })
    await submit(there)
    await expect(there.getByRole('heading', { name: /^Brigand balafré attaque/ })).toBeVisible()
    await expect(roster(there, 'Brigand balafré')).toContainText('1 légère')
    await there.keyboard.press('Control+z')
    await expect(there.getByRole('heading', { name: 'Ysolde attaque (Fauchon ébréché)' })).toBeVisible()
  })
})
