import { fileURLToPath } from 'node:url'
import {
  dialog,
  expect,
  inspect,
  lastEntry,
  newCampaign,
  pick,
  roster,
  seatPlayer,
  submit,
  tab,
  tap,
  test,
} from './testing.ts'

const ours = (path) => fileURLToPath(new URL(`../fixtures/foundry/${path}`, import.meta.url))

const otter = `Loutre des brumes
TAILLE 6, CONSTITUTION 10, FORCE 8, PERCEPTION 14, VOLONTÉ 9, RÊVE 11
Vie 8, Endurance 18, Vitesse 12/30, +dom -1, Protection 0
Morsure 13 niv +3 init 9 +dom +0`

async function find(gm, words) {
  await gm.keyboard.press('Control+k')
  await dialog(gm).locator('input').fill(words)
  await gm.keyboard.press('Enter')
}

async function openEntry(gm, name) {
  await find(gm, 'bibliothèque')
  await gm.getByRole('textbox', { name: /^Chercher dans toutes/ }).fill(name)
  await gm.getByRole('button', { name: new RegExp(`^${name}`) }).click()
}

test('a system and a world are imported, a spell is cast, and an entity fights beside a pasted foe', async ({
  server,
  gm,
  visit,
}) => {
  await newCampaign(gm, 'Rêve de Dragon')

  await test.step('a pack given to the character import is handed over', async () => {
    await tap(gm, 'Ajouter')
    await dialog(gm).locator('[type=file]').setInputFiles(ours('losses/pack-two-actors.db'))
    await expect(dialog(gm).getByRole('button', { name: 'Importer 2 documents' })).toBeVisible()
    await tap(dialog(gm), 'Fermer')
  })

  await test.step('two folders are read, and one thing is unticked', async () => {
    await find(gm, 'foundry')
    const folder = dialog(gm).locator('[webkitdirectory]')
    await expect(folder).toBeAttached()
    await inspect(gm, 'foundry-empty')
    await folder.setInputFiles(ours('level/system'))
    await expect(dialog(gm).getByRole('button', { name: 'Importer 14 documents' })).toBeVisible()
    await folder.setInputFiles(ours('nedb/world'))
    await expect(dialog(gm).getByRole('combobox', { name: 'Rôle d’Orane' })).toBeVisible()
    await dialog(gm)
      .getByRole('button', { name: /^Détail.: Armures/ })
      .click()
    await expect(dialog(gm)).toContainText(/Cuir Souple change les valeurs du jeu.: prix \(sols\) 6 → 7/)
    await dialog(gm).getByRole('checkbox', { name: 'Cuir Souple' }).uncheck()
    await dialog(gm).getByText('2 éléments laissés de côté').click()
    await expect(dialog(gm)).toContainText('Argent (1 sol)')
    await inspect(gm, 'foundry-preview')
    await tap(dialog(gm), 'Importer 17 documents')
    await expect(dialog(gm).getByRole('status')).toContainText('L’import est fait.')
    await tap(dialog(gm), 'Adopter ces règles')
    await expect(dialog(gm).getByRole('status')).toContainText(/suit maintenant le réglage «.Règles usuelles/)
    await inspect(gm, 'foundry-done')
    await tap(dialog(gm), 'Ouvrir la bibliothèque')
    await expect(gm.locator('.shelves').first()).toContainText('en coulisses')
  })

  const player = await seatPlayer(gm, visit, 'Orane')
  await expect(player.getByRole('textbox', { name: 'Notes' })).toHaveValue(/Née sur un bac/)
  await expect(player.locator('body')).not.toContainText(/Fulbert|Lanterne/)

  await test.step('an imported spell is taught, read and cast', async () => {
    await openEntry(gm, 'Lanterne de brume')
    await expect(gm.locator('.pane')).toContainText('Jamais sous la pluie.')
    await tap(gm, 'Enseigner')
    await pick(dialog(gm), 'Orane')
    await submit(gm)
    await player.getByText('Lire le texte').click()
    await expect(player.locator('.effect')).toContainText('suit le haut-rêvant sur 2d6 mètres')
    await expect(player.locator('body')).not.toContainText(/pluie|trahit/)
    await inspect(player, 'foundry-phone-spell')
    await tab(player, 'Rêve')
    await server.load({ 7: [1], 100: [50] })
    await tap(player, 'Monter (1 point)')
    await tap(player, 'Lancer Lanterne de brume')
    await submit(player)
    // RDD-61: Dream 14 at +3 − 2 gives 14 × 5.5.
    await expect(lastEntry(gm)).toContainText(/50 pour 77.*Rêve −3/)
  })

  await test.step('an imported entity and a pasted foe attack her', async () => {
    await openEntry(gm, 'Dormeur de suie')
    await tap(gm, 'Faire entrer')
    await submit(gm)
    await tap(gm.locator('.roster'), 'Ajouter')
    await tap(dialog(gm), 'Coller un profil')
    await dialog(gm).getByRole('textbox', { name: 'Texte du profil' }).fill(otter)
    await dialog(gm)
      .getByRole('checkbox', { name: /^Caché aux joueurs/ })
      .uncheck()
    await submit(gm)
    await expect(roster(gm, 'Loutre des brumes')).toBeVisible()
    await tab(gm, 'Combat')
    await tap(gm, 'Engager le combat')
    await tap(player, 'Confirmer')
    await expect(gm.getByText('déclaré', { exact: true })).toBeVisible()
    // RDD-24: her sword has the longer reach, so she strikes first. Everyone misses.
    await server.load({ 6: [1, 1, 1], 100: [88, 88, 88] })
    await tap(gm, 'Jouer le round')
    await tap(player, 'Attaquer')
    await player.getByRole('button', { name: 'Garder l’échec' }).click()
    await inspect(gm, 'foundry-fight')
    await gm.getByRole('button', { name: /^Avec les adversaires suivants/ }).click()
    // RDD-01: 13 at +3 gives 84, and 11 at +1 gives 60.
    await expect(gm.locator('.log .entry', { hasText: 'Loutre des brumes attaque Orane' })).toContainText('88 pour 84')
    await expect(gm.locator('.log .entry', { hasText: 'Dormeur de suie attaque Orane' })).toContainText('88 pour 60')
  })
})
