import { dialog, expect, inspect, openExample, tab, tap, test } from './testing.ts'

test('the guide opens from the home page and the table, which stays as it was', async ({ server, gm, visit }) => {
  const heading = (page, name) => dialog(page).getByRole('heading', { name, exact: true })

  await openExample(gm, 'Rêve de Dragon')
  await tab(gm, 'Temps')
  await gm.getByRole('textbox', { name: 'Message' }).fill('Un mot en cours')
  await tap(gm, 'Menu')
  await tap(dialog(gm), 'Guide du meneur')
  await tap(dialog(gm).getByRole('navigation'), 'Mener un combat')
  await expect(heading(gm, 'Mener un combat')).toBeInViewport()
  await expect(dialog(gm).getByRole('img', { name: /^Un combat/ })).toHaveJSProperty('naturalWidth', 1366)
  await inspect(gm, 'guide')

  await tap(dialog(gm), 'Lyonesse')
  await expect(dialog(gm).getByRole('article')).toHaveAttribute('lang', 'en')
  // The example's files are not shipped with the guide.
  await expect(dialog(gm).getByText('Sleep in Pawn')).toHaveRole('paragraph')
  await inspect(gm, 'guide-other-page')
  await tap(dialog(gm), 'Retour au guide')
  await expect(dialog(gm).getByRole('button', { name: 'Lyonesse' })).toBeInViewport()

  await gm.keyboard.press('Escape')
  await expect(gm.locator('.pane-time')).toBeVisible()
  await expect(gm.getByRole('textbox', { name: 'Message' })).toHaveValue('Un mot en cours')
  await gm.keyboard.press('Control+k')
  await dialog(gm).getByRole('combobox').fill('guide du')
  await gm.keyboard.press('Enter')
  await expect(dialog(gm).getByRole('button', { name: 'Lyonesse' })).toBeInViewport()

  const phone = await visit(server.link, { onPhone: true, locale: 'en-GB', colorScheme: 'dark' })
  await phone.getByRole('button', { name: 'GM’s guide' }).scrollIntoViewIfNeeded()
  await inspect(phone, 'guide-home')
  await tap(phone, 'GM’s guide')
  await dialog(phone).getByText('Contents', { exact: true }).click()
  await tap(dialog(phone), 'Inviting the players')
  await expect(heading(phone, 'Inviting the players')).toBeInViewport()
  await inspect(phone, 'guide-phone')
})
