// A game's own words: checks in a sentence, and stat blocks.
import { readFileSync } from 'node:fs'
import {
  dialog,
  expect,
  fromMenu,
  inspect,
  lastEntry,
  openExample,
  openList,
  roster,
  seatPlayer,
  submit,
  tab,
  tap,
  test,
} from './testing.ts'

const sample = (name) => readFileSync(`tests/fixtures/stat-blocks/${name}.txt`, 'utf8')
const blockText = (page) => dialog(page).getByRole('textbox', { name: 'Texte du profil' })

async function writePage(gm, text) {
  await tab(gm, 'Récit')
  await tap(gm, 'Écrire ou coller une page')
  await gm.getByRole('textbox', { name: 'Texte', exact: true }).fill(text)
  await tap(gm, 'Terminer')
}

test('a stat block is pasted, corrected, and edited again without healing anyone', async ({ gm }) => {
  await openExample(gm, 'Rêve de Dragon')
  await tap(gm, 'Ajouter')
  await tap(dialog(gm), 'Coller un profil')
  await expect(blockText(gm)).toBeFocused()
  await inspect(gm, 'block-empty')
  await blockText(gm).fill(sample('in-columns').replace('Vie 12', 'Vie 14'))
  await expect(dialog(gm).getByRole('status')).toContainText('le texte dit 14, mais les règles donnent 12')
  await inspect(gm, 'block-pasted')
  await dialog(gm)
    .getByRole('button', { name: /Discours \+4/ })
    .click()
  await gm.keyboard.type('Comédie +4')
  await expect(dialog(gm).locator('.stat-block')).toContainText('Comédie')
  await gm.setViewportSize({ width: 360, height: 740 })
  await inspect(gm, 'block-pasted-phone')
  await gm.setViewportSize({ width: 1366, height: 768 })
  await submit(gm)

  await roster(gm, 'Maître Gauvard').click()
  await tap(gm, 'Corriger')
  await gm.locator('.sheet').getByRole('spinbutton', { name: 'Vie', exact: true }).fill('9')
  await tap(gm, 'Enregistrer 1 valeur')
  await tap(gm, 'Rôle, secret, export…')
  await tap(dialog(gm), 'Modifier le profil en texte')
  await blockText(gm).fill((await blockText(gm).inputValue()).replace('Constitution 12', 'Constitution 14'))
  await inspect(gm, 'block-edited')
  await submit(gm)
  await tap(gm.locator('.sheet'), 'Faire entrer')
  await expect(roster(gm, 'Maître Gauvard')).toContainText('10/13')
})

test('a stat block with no markup is a card in its page, and comes on from there', async ({ gm }) => {
  await openExample(gm, 'Rêve de Dragon')
  const prose =
    'Au bord de l’eau, un jet d’EMPATHIE/Zoologie à -1 fait deviner que la bête a faim, et VUE/Vigilance à -2 montre son terrier.'
  await writePage(
    gm,
    `## La berge\n\n${prose}\n\n${sample('creature')}\nElle fuit si on la blesse.\n\n${sample('in-columns')}`,
  )
  const otter = gm.locator('.stat-block', { hasText: 'Loutre des brumes' })
  await expect(gm.locator('.stat-block')).toHaveCount(2)
  await inspect(gm, 'block-page')
  await gm.emulateMedia({ colorScheme: 'dark' })
  await gm.setViewportSize({ width: 360, height: 740 })
  await inspect(gm, 'block-page-phone')
  await gm.setViewportSize({ width: 1366, height: 768 })
  await tap(otter, 'Faire entrer')
  await expect(roster(gm, 'Loutre des brumes')).toContainText('8/8')

  await tap(otter, 'Plusieurs, en coulisses, comme modèle…')
  await dialog(gm)
    .getByRole('combobox', { name: 'En faire' })
    .selectOption({ label: 'Une entrée de «\u00a0Créatures\u00a0»' })
  await inspect(gm, 'block-entry')
  await submit(gm)
  await expect(lastEntry(gm)).toContainText('Loutre des brumes')

  await test.step('in the library, it is edited as text, and another is pasted', async () => {
    const library = await openList(gm, 'Créatures')
    await library.getByRole('button', { name: /^Loutre des brumes/ }).click()
    await tap(library, 'Modifier le profil en texte')
    await blockText(gm).fill((await blockText(gm).inputValue()).replace('Force 8', 'Force 9'))
    await submit(gm)
    await expect(library.locator('.panel')).toContainText(/Force\s9.*[^ ]Esquive, /s)
    await tap(library, 'Coller un profil')
    await expect(blockText(gm)).toHaveAttribute('placeholder', /Perception/)
    await blockText(gm).fill(sample('creature').replace('Loutre des brumes', 'Ragondin'))
    await submit(gm)
    await expect(library.getByRole('region', { name: 'Ragondin' })).toBeVisible()
  })

  await test.step('someone who was only a name takes a block’s figures, and keeps that name', async () => {
    await tab(gm, 'Feuille')
    await fromMenu(gm, 'Nouveau personnage neutre')
    await dialog(gm).getByRole('textbox', { name: 'Nom', exact: true }).fill('Ysengrin')
    await submit(gm)
    await tap(gm.locator('.pane'), 'Coller un profil')
    await blockText(gm).fill(sample('creature'))
    await expect(dialog(gm).locator('.stat-block')).toContainText('Ysengrin')
    await submit(gm)
    await expect(gm.locator('.pane')).toContainText(/Ysengrin.*Morsure/s)
  })
})

const checks = {
  'Rêve de Dragon': 'VUE/Vigilance à -2',
  'R.E.D.O.N.': 'épreuve d’Adresse à -4',
  Lyonesse: 'jet de Force difficulté 3',
  'Les Terres Indécises': 'test d’Adresse difficile',
  'Sans dés': 'test d’Agilité (7)',
}

for (const [game, check] of Object.entries(checks)) {
  test(`in ${game}, a check goes from the text to everyone’s result in two taps`, async ({ gm, visit }) => {
    await openExample(gm, game)
    const name = await gm.locator('.member strong').first().innerText()
    if (game === 'Rêve de Dragon') await seatPlayer(gm, visit, name)
    await writePage(
      gm,
      `Le pont de corde oscille au-dessus du torrent, et une planche sur trois manque. ${check}, ou l’on tombe.`,
    )
    await tap(gm, check)
    await expect(dialog(gm).locator('.lines li').first()).toContainText(game === 'Sans dés' ? /\d/ : '%')
    await inspect(gm, `check-${game}`)
    await tap(dialog(gm), game === 'Sans dés' ? 'Comparer' : 'Lancer pour tous')
    await expect(lastEntry(gm)).toContainText(name)
    await expect(gm.locator('.prompt')).toHaveCount(0)
  })
}
