import { expect, inspect, pick, tap, test } from './testing.ts'

/** The page needs no seat: its address holds no token. */
const address = (server, rest) => `${new URL(server.link).origin}/#/odds${rest}`
const field = (page, name) => page.getByRole('textbox', { name, exact: true })
const cells = (page, total) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: total, exact: true }) })
    .getByRole('cell')

test('compares rolls, shares them by their address, and needs the server no more', async ({ server, visit }) => {
  const page = await visit(address(server, ''))
  await expect(cells(page, '7')).toHaveText(['16,67 %'])
  await inspect(page, 'odds-one')

  await tap(page, 'Comparer à un autre jet')
  await page.keyboard.type('1d12+')
  await expect(page.getByRole('alert')).toContainText('il manque une valeur')
  await page.keyboard.type('1')
  await pick(page, 'Au moins')
  await expect(cells(page, '10')).toHaveText(['16,67 %', '33,33 %'])
  await expect(field(page, 'Jet 2')).toHaveAccessibleDescription(/Moyenne 7,5 Écart type 3,45 De 2 à 13/)
  await expect(page).toHaveURL(/#\/odds\/at-least\/2d6\/1d12\+1$/)

  const friend = await visit(page.url(), { onPhone: true, locale: 'en-GB' })
  await expect(cells(friend, '10')).toHaveText(['16.67%', '33.33%'])
  await pick(friend, 'At most')
  await tap(friend, 'Remove roll 1')
  await expect(cells(friend, '4')).toHaveText(['25.00%'])

  await server.kill()
  await page.getByRole('link', { name: /Un gros dé/ }).click()
  await expect(cells(page, '18')).toHaveText(['15,00 %', '6,00 %', '0,46 %'])
  await pick(page, 'Exactement')
  await page.getByRole('img', { name: /Graphique/ }).hover()
  await expect(page.locator('.odds-legend')).toContainText(/Total 1[01]\s:.*1d20 5,00\s%.*3d6 12,50\s%/)
  await field(page, 'Jet 3').press('Enter')
  await expect(page.getByRole('status').last()).toHaveText(/^(\d+) 3d6 \[\d, \d, \d\] = \1$/)
  await inspect(page, 'odds-three')
})

test('says what it leaves out or refuses, and still rolls it', async ({ server, visit }) => {
  const page = await visit(address(server, '/1d2!/1000d1000kh500/4d6kh3-8'), { onPhone: true, colorScheme: 'dark' })
  await expect(field(page, 'Jet 1')).toHaveAccessibleDescription(/0,098\s% des jets, où un dé explose plus de 9 fois/)
  await expect(page.getByRole('alert')).toContainText('trop coûteuses')
  await inspect(page, 'odds-phone')
  await tap(page, 'Lancer le jet 2')
  await expect(page.getByRole('status').nth(1)).toContainText('1000d1000kh500 [')

  await page.goto(address(server, '/1000d6'))
  await expect(field(page, 'Jet 1')).toHaveAccessibleDescription(/Moyenne 3\s500/)
  await expect(cells(page, '3 496 … 3 500')).toHaveText(['3,69 %'])
  await inspect(page, 'odds-phone-large')
})
