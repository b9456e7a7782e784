import { drawn } from './pictures.ts'
import {
  dialog,
  expect,
  fromMenu,
  inspect,
  lastEntry,
  openExample,
  pick,
  play,
  seatPlayer,
  submit,
  tab,
  tap,
  test,
} from './testing.ts'

const television = { width: 1920, height: 1080 }

const paragraph =
  'La roue du moulin tourne encore, bien que le bief soit à sec depuis trois étés. Sur le seuil, quelqu’un a laissé une lanterne allumée, et des pas de farine descendent vers la rivière.'
const chapter = (number) => `## Journée ${number}\n\n${paragraph} ${paragraph}\n\n${paragraph}`

test('a map is shown, marked, pointed at and taken back, and the shared screen follows', async ({ gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Nim', { colorScheme: 'dark', locale: 'en-GB' })
  const [display] = await Promise.all([gm.waitForEvent('popup'), fromMenu(gm, 'Écran partagé')])
  await display.setViewportSize(television)
  await expect(display.getByRole('heading', { name: 'Nim' })).toBeVisible()
  await inspect(display, 'showing-display-resting')
  const friend = await display.locator('.cast h2', { hasNotText: 'Nim' }).first().innerText()
  const board = (page) => page.locator('.marked-picture')

  await test.step('a large map is scaled down, and what is no picture is refused with its cause', async () => {
    const map = await drawn(gm, 'repaire-du-traitre.png', 4500, 3000)
    const absurd = { ...map, name: 'immense.png', buffer: Buffer.from(map.buffer.subarray(0, 100)) }
    absurd.buffer.writeUInt32BE(60_000, 16)
    const text = { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('<svg></svg>') }
    await fromMenu(gm, 'Images')
    await dialog(gm).locator('[type=file]').setInputFiles([absurd, text, map])
    await expect(dialog(gm).getByRole('alert')).toHaveText([/immense.png.*120 millions/, /notes.png.*pas une image/])
    await expect(dialog(gm).locator('.gallery > li')).toHaveText([/2\s500\s×\s1\s667/])
    await inspect(gm, 'showing-gallery')
  })

  await test.step('it opens on a phone, once, and the log opens it again', async () => {
    await tap(gm, 'Montrer')
    await dialog(gm).getByRole('textbox').fill('La vallée')
    await inspect(gm, 'showing-dialog')
    await tap(gm, 'Tout le monde')
    await expect(dialog(player).getByRole('img', { name: 'La vallée' })).toHaveJSProperty('naturalWidth', 2500)
    await player.reload()
    await tab(player, 'Log')
    await tap(lastEntry(player), 'Open')
    await expect(player.locator('dialog[open]')).toHaveCount(1)
  })

  await test.step('markers are placed, dragged, and moved by the keyboard', async () => {
    await tap(gm, 'Montré à tous')
    const { width, height } = await board(gm).boundingBox()
    for (const [index, name] of ['Nim', friend, 'Piège'].entries()) {
      await tap(gm, 'Ajouter un repère')
      if (name === 'Piège') {
        await pick(dialog(gm), 'Caché aux joueurs')
        await dialog(gm).getByRole('textbox').fill(name)
        await inspect(gm, 'showing-new-marker')
        await submit(gm)
      } else await tap(dialog(gm), name)
      await expect(gm.getByRole('button', { name: 'Au centre' })).toBeFocused()
      await board(gm).click({ position: { x: (width * (index + 1)) / 4, y: height / 2 } })
      await expect(gm.locator('button.marker')).toHaveCount(index + 1)
    }
    const topOfNim = (page) =>
      page.locator('.marker', { hasText: 'Nim' }).evaluate(({ style }) => Math.round(Number.parseFloat(style.top)))
    await board(gm)
      .getByRole('button', { name: 'Nim' })
      .dragTo(board(gm), { targetPosition: { x: width / 2, y: height / 5 } })
    await expect.poll(() => topOfNim(player)).toBe(20)
    await gm.keyboard.press('Shift+ArrowDown')
    await expect.poll(() => topOfNim(display)).toBe(25)
    for (const page of [player, display]) await expect(page.locator('.marker .name')).toHaveText(['Nim', friend])
  })

  await test.step('a player pinches and points', async () => {
    const { width } = await board(player).boundingBox()
    const touches = await player.context().newCDPSession(player)
    const fingers = (gap) => [180 - gap, 180 + gap].map((x, id) => ({ x, y: 390, id }))
    await touches.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(60) })
    for (const gap of [70, 80, 90])
      await touches.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(gap) })
    await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await expect.poll(async () => (await board(player).boundingBox()).width).toBeGreaterThan(width * 1.2)
    await Promise.all([
      ...[gm, display].map((page) => expect(page.locator('.point')).toHaveText('Nim')),
      player.getByRole('application').tap({ position: { x: 250, y: 330 } }),
    ])
    await inspect(display, 'showing-display-map')
    await inspect(player, 'showing-phone-map-dark')
    await inspect(gm, 'showing-gm-map')
    await expect(gm.locator('.point')).toHaveCount(0)
    await tap(gm, 'Fermer')
    await tap(gm, 'Fermer')
    await tap(player, 'Close')
  })

  await test.step('a passage waits for a prompt to be answered', async () => {
    const text = `> [!lire]\n> ${paragraph}\n\n${[1, 2, 3, 4, 5].map(chapter).join('\n\n')}`
    await play(gm, ['addPage', { id: 'moulin', title: 'Le carnet du meunier', text }])
    await tap(gm, 'Jet de groupe')
    await submit(gm)
    await expect(player.locator('.option')).toBeVisible()
    await play(gm, ['show', { what: { page: 'moulin', line: 0 } }])
    await expect(lastEntry(player).getByRole('button', { name: 'Open' })).toBeAttached()
    await expect(display.locator('.stage')).toContainText(paragraph)
    await expect(player.locator('dialog[open]')).toHaveCount(0)
    await tap(gm, 'Choisir et lancer d’office')
    await expect(dialog(player)).toContainText(paragraph)
    await inspect(player, 'showing-phone-passage-dark')
    await inspect(display, 'showing-display-passage')
  })

  await test.step('a long page turns its leaves, and leaves every screen when taken back', async () => {
    await play(gm, ['show', { what: { page: 'moulin' } }])
    await expect(display.locator('.leaf')).toHaveText(/^1 \/ \d$/)
    await inspect(display, 'showing-display-page')
    await display.keyboard.press('ArrowLeft')
    await expect(display.locator('.stage p', { hasText: paragraph }).last()).toBeInViewport()
    await expect(dialog(player)).toContainText('Journée 5')
    await inspect(player, 'showing-phone-page-dark')
    for (const gone of ['Journée 5', paragraph]) {
      await tap(gm.locator('.log'), 'Ouvrir')
      await tap(dialog(gm), 'Reprendre')
      await expect(gm.locator('dialog[open]')).toHaveCount(0)
      for (const page of [player, display]) await expect(page.locator('body')).not.toContainText(gone)
    }
    await expect(board(display)).toBeVisible()
  })

  await test.step('a portrait reaches the marker, and a fight takes the shared screen', async () => {
    const { buffer } = await drawn(gm, 'nim.png', 90, 90)
    await tab(player, 'Sheet')
    await tap(player, 'Role, secrecy, export…')
    await dialog(player).locator('[type=file]').setInputFiles({ name: 'nim.png', mimeType: 'image/png', buffer })
    await expect(display.locator('.marker img')).toHaveJSProperty('naturalWidth', 256)
    await tab(gm, 'Combat')
    await tap(gm, 'Engager le combat')
    await expect(display.locator('.sides > section')).toHaveCount(2)
    await inspect(display, 'showing-display-fight')
  })
})
