// A scenario, from the magazine's page to the end of its fight.
import { drawn } from './pictures.ts'
import {
  dialog,
  expect,
  fromMenu,
  inspect,
  lastEntry,
  newCampaign,
  openExample,
  roster,
  seatPlayer,
  tab,
  tap,
  test,
} from './testing.ts'

/** As a PDF reader copies it: broken lines, hyphens, and no markup. */
const printed = `LE GUÉ DES BRUMES
Les voyageurs arrivent au gué à la tombée du jour. La pas-
seuse leur demande 1d6+2 deniers par tête, et refuse de tra-
verser avant l’aube : depuis une lune, des bêtes sortent de la
brume et emportent les moutons. Elle ment par omission, car
c’est elle qui les nourrit.
L’EMBUSCADE
Au milieu de la nuit, celui qui veille a droit à un jet de VUE/
Vigilance à -2 pour remarquer des sillages dans les roseaux.
S’il le rate, les loutres ont l’initiative. La rive est à 3 mètres,
et la vue à deux lieues est bouchée par la brume.
Loutre des brumes
TAILLE 6, CONSTITUTION 10, FORCE 8, PERCEPTION 14, VOLONTÉ 9, RÊVE 11
Vie 8, Endurance 18, Vitesse 12/30, +dom -1, Protection 0
Morsure 13 niv +3 init 9 +dom +0
Esquive 14 niv +4`
const preparation = /passeuse|[Ll]outre|brumes|repaire|Gontran|sillages|Collier/

/** Everything that the page's socket has been sent since it was last loaded. */
async function listenTo(page) {
  const frames = []
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)))
  await page.reload()
  await expect(page.getByRole('navigation')).toBeVisible()
  return () => frames.join('\n')
}

async function insert(gm, kind, picks) {
  await tap(gm.locator('.toolbar'), kind)
  for (const [name, count] of Object.entries(picks)) {
    await dialog(gm).getByRole('textbox').fill(name)
    await tap(dialog(gm), name)
    await dialog(gm).getByRole('spinbutton', { name }).fill(String(count))
  }
  await tap(dialog(gm), 'Insérer dans la page')
  await expect(gm.getByRole('textbox', { name: 'Texte' })).toHaveValue(new RegExp(`\`\`\`${kind.toLowerCase()}\n`))
}

test('a scenario is pasted, prepared in secret, played, and passed on', async ({ server, visit }) => {
  const gm = await visit(server.link, { permissions: ['clipboard-read', 'clipboard-write'] })
  await openExample(gm, 'Rêve de Dragon')
  const page = gm.locator('.story-frame')
  const text = gm.getByRole('textbox', { name: 'Texte' })

  await test.step('the GM pastes it, and adds a map, an encounter and loot', async () => {
    await tab(gm, 'Récit')
    await tap(gm, 'Écrire ou coller une page')
    await gm.getByRole('textbox', { name: 'Titre' }).fill('Le gué des brumes')
    await expect(text).toBeVisible()
    await gm.evaluate((words) => navigator.clipboard.writeText(words), printed)
    // The focus is still in the title.
    await gm.keyboard.press('Control+V')
    await expect(text).toHaveValue(/La passeuse leur demande 1d6\+2 deniers par tête, et refuse de traverser/)
    await page.locator('[type=file]').setInputFiles(await drawn(gm, 'repaire.png', 1500, 1000))
    await expect(text).toHaveValue(/!\[\[repaire/)
    await expect(page).toContainText('Enregistré.')
    await insert(gm, 'Rencontre', { 'Loutre des brumes': 3 })
    await insert(gm, 'Butin', { deniers: 40, 'Collier de coquillages': 1 })
    await tap(gm, 'Terminer')
    await expect(page.getByRole('heading', { name: /embuscade/i })).toBeVisible()
    await expect(page.locator('.written-check')).toHaveText([/VUE\/\s?Vigilance à -2$/])
    await expect(page.locator('.stat-block')).toContainText('Loutre des brumes')
    await inspect(gm, 'story-page')
  })

  const [nim, aubin] = [await seatPlayer(gm, visit, 'Nim'), await seatPlayer(gm, visit, 'Aubin')]
  const [nimWasSent, aubinWasSent] = [await listenTo(nim), await listenTo(aubin)]

  await test.step('two players join, and have none of it', async () => {
    await tab(nim, 'Récit')
    await expect(nim.getByText('ce que le meneur vous montre')).toBeVisible()
    for (const sent of [nimWasSent, aubinWasSent]) {
      expect(sent()).toContain('Ysolde')
      expect(sent()).not.toMatch(preparation)
    }
  })

  await test.step('two taps lead from a check in the text to everyone’s result', async () => {
    // A slip: the second tap comes while the dialog is loading.
    await page.locator('.written-check').evaluate((check) => [check.click(), check.click()])
    await expect(dialog(gm)).toContainText('%')
    await expect(gm.locator('dialog[open]')).toHaveCount(1)
    await inspect(gm, 'story-check')
    await tap(dialog(gm), 'Lancer pour tous')
    for (const name of ['Nim', 'Aubin', 'Ysolde', 'Vigilance']) await expect(lastEntry(gm)).toContainText(name)
    await expect(gm.locator('.decision')).toHaveCount(0)
  })

  await test.step('two taps show the map to one player, who follows a marker', async () => {
    await tap(page.locator('.page-picture'), 'Montrer')
    await tap(dialog(gm), 'Nim')
    await expect(dialog(nim).locator('.marked-picture')).toBeVisible()
    await tap(gm.locator('.outline'), 'Image')
    const board = page.locator('.marked-picture')
    await tap(gm, 'Ajouter un repère')
    await tap(dialog(gm), 'Nim')
    await board.click({ position: { x: 100, y: 200 } })
    const { width, height } = await board.boundingBox()
    await board.getByRole('button', { name: 'Nim' }).dragTo(board, { targetPosition: { x: width / 2, y: height / 5 } })
    await expect
      .poll(() =>
        dialog(nim)
          .locator('.marker')
          .evaluate(({ style }) => Math.round(Number.parseFloat(style.top))),
      )
      .toBe(20)
    await inspect(gm, 'story-map')
    await tap(dialog(nim), 'Fermer')
    await expect(nim.locator('.story-frame .marker')).toBeVisible()
    await inspect(nim, 'story-map-phone')
    expect(aubinWasSent()).not.toContain('shown')
    expect(nimWasSent()).not.toMatch(preparation)
    await tap(gm.locator('.outline'), 'Le gué des brumes')
  })

  await test.step('one tap starts the fight, after which the page is where it was', async () => {
    await page.locator('.encounter').scrollIntoViewIfNeeded()
    await expect(page.locator('.danger-line')).toContainText('victoire')
    await inspect(gm, 'story-encounter')
    await tap(page, 'Engager')
    await expect(gm.locator('.top-bar .phase')).toContainText('1')
    await expect(roster(gm, 'Loutre des brumes')).toHaveText([/brumes 1.*8\/8/, /brumes 2/, /brumes 3/])
    await expect(aubin.locator('.pane-fight')).toContainText('Loutre des brumes 3')
    await tap(gm, 'Terminer le combat')
    await tab(gm, 'Récit')
    await expect(page.locator('.encounter')).toBeInViewport()
  })

  await test.step('the loot is handed over, once', async () => {
    await page.getByRole('combobox', { name: 'À qui' }).selectOption({ label: 'Nim' })
    await tap(page, 'Remettre')
    await expect(lastEntry(gm)).toContainText(/Nim reçoit.*40 deniers.*Collier de coquillages/)
    await expect(page.getByRole('button', { name: 'Remettre' })).toHaveCount(0)
    await inspect(gm, 'story-loot')
  })

  await test.step('the whole page is shown without its figures', async () => {
    await tap(page.locator('> header'), 'Montrer')
    await tap(dialog(gm), 'Aubin')
    await expect(dialog(aubin)).toContainText('des sillages dans les roseaux')
    expect(aubinWasSent()).not.toMatch(/PERCEPTION|Morsure 13|repaire/)
    await inspect(aubin, 'story-page-phone')
    await inspect(gm, 'story-shown')
  })

  await test.step('the chapter goes into another campaign, ready to be played again', async () => {
    await tap(gm, 'Ranger, exporter, supprimer…')
    const [download] = await Promise.all([gm.waitForEvent('download'), tap(dialog(gm), 'Exporter ce chapitre')])
    const file = test.info().outputPath(download.suggestedFilename())
    await download.saveAs(file)
    await fromMenu(gm, 'Accueil')
    await newCampaign(gm, 'Rêve de Dragon')
    await tab(gm, 'Récit')
    await inspect(gm, 'story-empty')
    await tap(gm, 'Importer un fichier, un dossier')
    await dialog(gm).locator('[type=file]').first().setInputFiles(file)
    await expect(dialog(gm)).toContainText('Le gué des brumes')
    await expect(dialog(gm)).not.toContainText('Introuvable')
    await inspect(gm, 'story-import')
    await dialog(gm).locator('footer [type=submit]').click()
    await expect(page.locator('.written-check')).toHaveCount(1)
    await expect(page.locator('.page-picture img')).toHaveJSProperty('naturalWidth', 1500)
    await expect(page.locator('.encounter li')).toHaveText([/3 Loutre des brumes/])
    await expect(page.getByRole('button', { name: 'Remettre' })).toBeEnabled()
    await expect(gm.locator('.member')).toHaveCount(0)
  })
})
