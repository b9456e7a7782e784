// Writing pages, and finding one's way in them.
import { dialog, expect, inspect, lastEntry, openExample, outline, submit, tab, tap, test } from './testing.ts'

const text = (page) => page.getByRole('textbox', { name: 'Texte', exact: true })

const mill = `Le moulin tourne encore, bien que le bief soit à sec. Nim y a dormi une nuit, jadis, et n’en a
gardé qu’un souvenir de farine. Voir [[La crypte|ce qui dort dessous]] et la règle d’[[RDD-41|encaissement]].

> [!lire]
> La roue grince. Une lumière passe d’une fenêtre à l’autre, puis s’éteint.

## La meunière

Elle réclame 2d6+1 deniers par tête. <script>alert(1)</script> [Un piège](javascript:alert(1))

> [!secret]
> Elle sait que [[Maître Orsel]] n’est pas mort. Il revient dans 1d4 jours.

| Heure | Ce qui se passe |
| --- | --- |
| Vaisseau | La brume monte |
| Lyre | Les **loups** descendent |

\`\`\`rencontre Les loups du bief
3 loups
1 Brigand | Rabatteur
2 Zyglutes
\`\`\`

\`\`\`butin Le coffre
3 sols et 20 deniers
Dague
2 Chandelles de suif
\`\`\`

${'Le chemin continue entre les saules.\n\n'.repeat(90)}Au bout pousse une mandragore.`

async function write(gm, title, words) {
  await gm.getByRole('textbox', { name: 'Titre' }).fill(title)
  await text(gm).fill(words)
  await tap(gm, 'Terminer')
  await expect(gm.getByRole('heading', { name: title, level: 2 })).toBeVisible()
}

test('a GM writes pages, follows their links, and finds the same place again', async ({ gm }) => {
  await openExample(gm, 'Rêve de Dragon')
  await tab(gm, 'Récit')
  await inspect(gm, 'pages-empty')
  await tap(gm, 'Écrire ou coller une page')
  await write(gm, 'Le moulin', mill)
  const page = gm.locator('.story-frame')

  await test.step('text stays text, and dice roll', async () => {
    await expect(page).toContainText('<script>alert(1)</script> [Un piège](javascript:alert(1))')
    await tap(page, '2d6+1')
    await expect(lastEntry(gm)).toContainText('2d6')
    await expect(lastEntry(gm)).not.toHaveClass(/private/)
    await tap(page, '1d4')
    await expect(lastEntry(gm)).toHaveClass(/private/)
    await inspect(gm, 'pages-read')
  })

  await test.step('an encounter’s danger follows its numbers', async () => {
    const encounter = page.locator('.encounter')
    await encounter.scrollIntoViewIfNeeded()
    await expect(encounter).toContainText('2 Zyglutes')
    await expect(encounter.locator('.danger-line')).toContainText('victoire')
    for (let more = 0; more < 12; more++) await tap(encounter, 'Augmenter\u00a0: Rabatteur')
    await expect(encounter.locator('.danger-line')).toContainText('Redoutable')
    await inspect(gm, 'pages-cards')
  })

  await test.step('links open beside the text', async () => {
    await page.getByRole('link', { name: 'Nim' }).click()
    await expect(gm.getByRole('region', { name: 'Nim' })).toBeVisible()
    await inspect(gm, 'pages-beside')
    await gm.keyboard.press('Escape')
    await expect(gm.locator('.beside')).toHaveCount(0)
    await expect(page.getByRole('link', { name: 'Nim' })).toBeFocused()
    await page.getByRole('link', { name: 'encaissement' }).click()
    await expect(gm.locator('.beside')).toContainText('RDD-41')
    await page.getByRole('link', { name: 'ce qui dort dessous' }).click()
    await tap(gm, 'En faire une page')
    await expect(gm.getByRole('textbox', { name: 'Titre' })).toHaveValue('La crypte')
  })

  await test.step('the toolbar writes the marks', async () => {
    await text(gm).fill('Il fait noir.')
    await tap(gm, 'À lire')
    await tap(gm, 'Rencontre')
    await dialog(gm).getByRole('textbox').fill('ours')
    await tap(dialog(gm), 'Ours')
    await inspect(gm, 'pages-insert')
    await tap(dialog(gm), 'Insérer dans la page')
    await expect(text(gm)).toHaveValue('> [!lire]\n> Il fait noir.\n\n```rencontre\n1 Ours\n```\n\n')
    await inspect(gm, 'pages-edit')
    await tap(gm, 'Terminer')
  })

  await test.step('the outline is reordered', async () => {
    const row = (name) => outline(gm).getByRole('button', { name, exact: true })
    await row('La crypte').dragTo(row('Le moulin'), { targetPosition: { x: 20, y: 2 } })
    await expect(outline(gm).locator('[draggable]')).toHaveText(['La crypte', 'Le moulin'])
    await tap(gm, 'Ranger, exporter, supprimer…')
    await tap(dialog(gm), 'Descendre')
    await inspect(gm, 'pages-menu')
    await tap(dialog(gm), 'Fermer')
    await expect(outline(gm).locator('[draggable]')).toHaveText(['Le moulin', 'La crypte'])
  })

  await test.step('search leads to the words, where a reload and another tab leave the GM', async () => {
    await gm.keyboard.press('Control+K')
    await dialog(gm).getByRole('combobox').fill('MANDRAG')
    await dialog(gm)
      .getByRole('option', { name: /^Le moulin/ })
      .click()
    const found = page.getByText('Au bout pousse une mandragore.')
    await expect(found).toBeInViewport()
    await tab(gm, 'Combat')
    await tab(gm, 'Récit')
    await expect(found).toBeInViewport()
    await gm.reload()
    await expect(found).toBeInViewport()
    await outline(gm).getByRole('searchbox').fill('fait noir')
    await expect(outline(gm).getByRole('listitem')).toHaveText([/La crypte.*Il fait noir/])
    await inspect(gm, 'pages-search')
  })

  await test.step('what was played before the first evening keeps its recap', async () => {
    await outline(gm).getByRole('searchbox').fill('')
    await tap(outline(gm), 'Soirées')
    await tap(page, 'Nouvelle soirée')
    await submit(gm)
    await expect(page).toContainText('Avant la première soirée')
    await tap(page, 'Compte rendu')
    await expect(dialog(gm).getByRole('textbox')).toHaveValue(/2d6/)
    await tap(dialog(gm), 'Fermer')
    await tap(outline(gm), 'Le moulin')
  })

  await test.step('a text that is too long is split at its headings, in place of its blank page', async () => {
    await tap(outline(gm), 'Page')
    await gm.getByRole('textbox', { name: 'Titre' }).fill('La route')
    await text(gm).fill(
      ['Aller', 'Retour'].map((title) => `## ${title}\n\n${'Il pleut. '.repeat(11_000)}`).join('\n\n'),
    )
    await expect(page).toContainText('Non enregistré.')
    await expect(outline(gm)).toContainText('La route')
    await tap(page, 'Le découper en plusieurs pages, à ses titres')
    await expect(dialog(gm)).toContainText('Retour')
    await submit(gm)
    await expect(outline(gm).locator('[draggable]')).toHaveText([
      'Le moulin',
      'La crypte',
      'La route',
      'Aller',
      'Retour',
    ])
    await tap(outline(gm), 'Le moulin')
  })

  await test.step('on a phone', async () => {
    await gm.setViewportSize({ width: 360, height: 740 })
    await page.getByRole('link', { name: 'Nim' }).click()
    await inspect(gm, 'pages-beside-phone')
    await tap(gm.locator('.beside'), 'Fermer')
    await page.locator('.loot').scrollIntoViewIfNeeded()
    await inspect(gm, 'pages-read-phone')
    await tap(gm, 'Sommaire')
    await inspect(gm, 'pages-outline-phone')
    await tap(outline(gm), 'La crypte')
    await expect(page).toContainText('Il fait noir.')
  })
})
