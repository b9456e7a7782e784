import { inspectLargeText } from './large-text.ts'
import { dialog, expect, inspect, openExample, pauseClock, pick, seatPlayer, tab, tap, test } from './testing.ts'

/** A phone that has no `checkVisibility`, and notes what the page asks of it. */
function olderPhone() {
  delete Element.prototype.checkVisibility
  window.asked = []
  const note = (what) => window.asked.push(what)
  navigator.vibrate = () => note('vibrate')
  navigator.wakeLock.request = async () => note('stay awake') && { release: () => note('may sleep') }
  OscillatorNode.prototype.start = () => note('note')
  OscillatorNode.prototype.stop = () => {}
}

test('an older phone closes dialogs, signals its turn and stays awake in a fight', async ({ gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Nim')
  await player.addInitScript(olderPhone)
  await player.reload()
  const asked = () => player.evaluate(() => window.asked.splice(0))

  await tap(player, 'Menu')
  await player.getByRole('checkbox', { name: 'Sonner quand c’est à moi' }).check()
  expect(await asked()).toEqual(['note', 'note'])
  await inspect(player, 'phones-menu')
  await player.touchscreen.tap(180, 10)
  await expect(dialog(player)).toHaveCount(0)
  await player.keyboard.press('Alt+3')
  await expect(player.locator('.pane-fight')).toBeVisible()

  await tab(gm, 'Combat')
  await tap(gm, 'Engager le combat')
  await expect(player).toHaveTitle('▶ À vous · Le gué des Trois Saules · Paravent')
  expect((await asked()).sort()).toEqual(['note', 'note', 'stay awake', 'vibrate'])
  await expect(gm).toHaveTitle('Le gué des Trois Saules · Paravent')
  await gm.keyboard.press('Control+z')
  await expect(player).toHaveTitle('Le gué des Trois Saules · Paravent')
  await expect.poll(asked).toEqual(['may sleep'])
})

test('a phone that wakes finds a dead socket, tries one more, and no other until the server answers', async ({
  gm,
  visit,
}) => {
  await openExample(gm, 'Sans dés')
  const player = await seatPlayer(gm, visit, 'Lison')
  const state = { sockets: 0, polls: 0, isCut: false }
  await player.routeWebSocket(/socket/, (page) => {
    state.sockets++
    if (state.isCut) return page.close()
    const server = page.connectToServer()
    server.onMessage((message) => state.isCut || page.send(message))
  })
  await player.route('**/health', (route) => (++state.polls && state.isCut ? route.abort() : route.continue()))
  await player.clock.install()
  await player.reload()
  await expect(player.locator('.sheet')).toBeVisible()
  await pauseClock(player)

  state.isCut = true
  await player.evaluate(() => dispatchEvent(new Event('online')))
  await player.clock.runFor(2100)
  await expect(player.locator('.offline')).toBeVisible()
  await player.clock.resume()
  await expect.poll(() => state.polls).toBeGreaterThan(2)
  expect(state.sockets).toBe(2)
  state.isCut = false
  await expect(player.locator('.offline')).toBeHidden()
  expect(state.sockets).toBe(3)
})

test('only a browser that is too old is told so', async ({ gm }) => {
  const warning = gm.getByText('Ce navigateur est trop ancien')
  await expect(warning).toBeHidden()
  await gm.route('**/*.css', async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: (await response.text()).replace('1lh)', '1unknown)') })
  })
  await gm.reload()
  await expect(warning).toBeInViewport()
})

const sheets = [
  [
    'Rêve de Dragon',
    'Aubin',
    { Armes: 'Bâton', Sorts: 'Purification', Sac: 'Vivres' },
    'Narcos',
    'natation',
    'Natation',
  ],
  [
    'R.E.D.O.N.',
    'Lise Aubépine',
    { Armes: 'Mains nues', Sorts: 'Vertige', Sac: 'Casque' },
    'Sagesse',
    'fievre',
    'Traiter la Fièvre',
  ],
  ['Lyonesse', 'Maelis', { Équipement: 'Bourse' }, 'Mouvement', 'feinte', 'Feinte'],
  [
    'Les Terres Indécises',
    'Aubépin',
    { Armes: 'Dague', Sorts: 'Étincelle', Barda: 'Bourse' },
    'Esquive',
    'baratin',
    'Baratin',
  ],
  ['Sans dés', 'Lison', { Équipement: 'Dague', Savoirs: 'Géographie' }, 'Précision', 'folklore', 'Folklore local'],
]

for (const [game, name, chapters, usual, typed, sought] of sheets) {
  test(`${game}: anything on a phone’s sheet is two taps away, and large text cuts no word`, async ({ gm, visit }) => {
    await openExample(gm, game)
    const player = await seatPlayer(gm, visit, name)
    const sheet = player.locator('.sheet')
    await expect(sheet.getByText(usual).first()).toBeInViewport({ ratio: 1 })
    await inspect(player, `phones-sheet-${name}`)
    await inspectLargeText(player)
    for (const [chapter, line] of Object.entries(chapters)) {
      await tap(sheet.locator('.sheet-index'), chapter)
      await expect(sheet.locator('.block').getByText(line).filter({ visible: true }).last()).toBeInViewport()
    }
    await tap(player, 'Chercher sur la feuille')
    await player.keyboard.type(typed)
    await expect(sheet.getByText(usual).first()).toBeHidden()
    await inspect(player, `phones-search-${name}`)
    await sheet.getByRole('button', { name: sought }).click()
    await expect(dialog(player)).toContainText(sought)
    await tap(dialog(player), 'Fermer')

    await tab(player, 'Groupe')
    await tap(player, 'Créer un personnage')
    await expect(player.locator('.creator')).toBeVisible()
    await inspectLargeText(player)
  })
}

test('twenty templates leave the whole Add dialog in sight, and the palette finds a passer-by', async ({ gm }) => {
  await openExample(gm, 'R.E.D.O.N.')
  await tap(gm, 'Ajouter')
  await pick(gm.getByRole('group', { name: 'Adversaires' }), 'Gobelin')
  await expect(gm.getByText('change de camp pour un jambon')).toBeInViewport({ ratio: 1 })
  await expect(gm.getByRole('checkbox', { name: 'Caché aux joueurs' })).toBeInViewport({ ratio: 1 })
  await inspect(gm, 'phones-add')
  await tap(dialog(gm), 'Fermer')

  await gm.keyboard.press('Control+k')
  await dialog(gm).getByRole('combobox').fill('un passant')
  await gm.keyboard.press('Enter')
  await expect(gm.locator('.roster').getByRole('heading', { name: 'Neutres' })).toBeVisible()
})
