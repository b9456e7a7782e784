// What a seat fetches only when it looks at it.
import { dialog, expect, inspect, openExample, outline, play, seatPlayer, tab, tap, test } from './testing.ts'

const story = (page) => page.locator('.story-frame')

test('pages, old evenings and a long advance come on demand, and outlast an outage', async ({ server, gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, await gm.locator('.member strong').first().innerText())
  await play(
    gm,
    ...['Un', 'Deux', 'Trois'].map((title) => ['addPage', { title, text: `Texte de ${title}.` }]),
    ['say', { text: 'Une mandragore pousse ici.' }],
    ...Array.from({ length: 70 }, (_, at) => ['beginEvening', { name: `Veillée ${at + 1}` }]),
    ['advance', { seconds: 100 * 86_400 }],
  )

  await test.step('a long advance is abridged, and the search reaches what the log no longer holds', async () => {
    await player.reload()
    await tab(player, 'Journal')
    await player
      .getByRole('button', { name: /^Abrégé/ })
      .last()
      .scrollIntoViewIfNeeded()
    await inspect(player, 'abridged-phone')
    await player
      .getByRole('button', { name: /^Abrégé/ })
      .last()
      .click()
    await expect(dialog(player).locator('.arithmetic').first()).toBeVisible()
    await inspect(player, 'detail-phone')
    await tap(dialog(player), 'Fermer')
    await expect(player.locator('.log')).not.toContainText('mandragore')
    await tap(player, 'Chercher dans le journal')
    await player.getByRole('textbox', { name: 'Mots cherchés' }).pressSequentially('mandragore')
    await expect(story(player).locator('.entry')).toHaveText([/Une mandragore pousse ici/])
    await inspect(player, 'log-search-phone')
  })

  await test.step('what was found follows the table', async () => {
    await player.getByRole('textbox', { name: 'Mots cherchés' }).fill('minute')
    await play(gm, ['advance', { seconds: 60 }])
    const found = story(player).locator('.entry').first()
    await expect(found).toContainText('1 minute')
    await play(gm, ['undo', {}])
    await expect(found).toContainText('Annulé')
    await tab(gm, 'Récit')
    await outline(gm).getByRole('searchbox').fill('quatre')
    await play(gm, ['addPage', { title: 'Quatre', text: '' }])
    await expect(outline(gm).locator('.results li')).toHaveText(['Quatre'])
    await outline(gm).getByRole('searchbox').clear()
  })

  await test.step('the evenings come a dozen at a time', async () => {
    await tap(outline(gm), 'Soirées')
    await expect(story(gm).getByRole('heading', { name: /^Veillée/ })).toHaveCount(12)
    await tap(story(gm), 'Soirées précédentes')
    await expect(
      story(gm)
        .getByRole('heading', { name: /^Veillée/ })
        .last(),
    ).toHaveText('Veillée 47')
    await story(gm)
      .getByRole('button', { name: /Veillée 47/ })
      .click()
    await expect(dialog(gm).getByLabel('Résumé, lu par tous')).toBeVisible()
    await tap(dialog(gm), 'Fermer')
  })

  await test.step('without the server, what was opened is still read and written in', async () => {
    const text = gm.getByRole('textbox', { name: 'Texte', exact: true })
    await tap(outline(gm), 'Deux')
    await story(gm).locator('button.short').click()
    await expect(text).toBeFocused()
    await tap(outline(gm), 'Un')
    await server.kill()
    await expect(gm.getByText('Connexion perdue')).toBeVisible()
    await tap(outline(gm), 'Trois')
    await expect(story(gm)).toContainText('dès que la connexion sera rétablie')
    await inspect(gm, 'page-offline')
    await tap(outline(gm), 'Deux')
    await expect(story(gm)).toContainText('Texte de Deux.')
    await story(gm).locator('button.short').click()
    await text.fill('Écrit dans le noir.')
    const typedIn = await text.elementHandle()
    await server.restart()
    await expect(story(gm)).toContainText('Enregistré')
    expect(await typedIn.evaluate((area) => [area === document.activeElement, area.value])).toEqual([
      true,
      'Écrit dans le noir.',
    ])
    await tap(outline(gm), 'Trois')
    await expect(story(gm)).toContainText('Texte de Trois.')
  })
})
