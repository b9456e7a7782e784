import { readdirSync, readFileSync } from 'node:fs'
import {
  dialog,
  expect,
  fromMenu,
  inspect,
  lastEntry,
  newCampaign,
  openExample,
  pick,
  roster,
  say,
  seatPlayer,
  submit,
  tab,
  tap,
  test,
} from './testing.ts'

test('a player and the GM talk, roll and take notes', async ({ server, gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Nim', { colorScheme: 'dark', locale: 'en-GB' })

  await test.step('a note keeps its text and its focus while others roll', async () => {
    const notes = player.getByRole('textbox', { name: 'Notes' })
    await notes.fill('The ford')
    await server.load({ 6: [3, 5] })
    await say(gm, '/r 2d6+1')
    await expect(player.locator('.latest .verdict')).toHaveText('9')
    await player.keyboard.type(' is deep')
    await roster(gm, 'Nim').click()
    await expect(gm.getByRole('textbox', { name: 'Notes' })).toHaveValue('The ford is deep')
    await expect(notes).toBeFocused()
  })

  await test.step('markup stays text, a bad roll says why, and a whisper has two readers', async () => {
    await tab(player, 'Log')
    await say(player, '<b>hello</b>')
    await expect(lastEntry(gm).locator('.note')).toHaveText('<b>hello</b>')
    await say(player, '/r 2d6+')
    await expect(player.getByRole('alert')).toBeVisible()
    await expect(player.getByRole('textbox', { name: 'Message' })).toHaveValue('/r 2d6+')
    await gm.getByRole('combobox', { name: 'Destinataire' }).selectOption({ label: 'Pour moi' })
    await say(gm, 'un secret')
    await gm.getByRole('combobox', { name: 'Destinataire' }).selectOption({ label: 'À Nim' })
    await say(gm, 'psst')
    await expect(lastEntry(player)).toContainText('psst')
    await expect(player.locator('.log')).not.toContainText('un secret')
    await inspect(player, 'table-phone-log-dark')
  })

  await test.step('a group check fills in one card, and the GM rolls for stragglers', async () => {
    await tap(gm, 'Jet de groupe')
    await pick(dialog(gm), 'Autre chose')
    await expect(dialog(gm).getByRole('combobox', { name: 'Compétence' })).toBeVisible()
    await pick(dialog(gm), 'Discrétion')
    await inspect(gm, 'table-gm-group-check')
    await server.load({ 100: [20, 20, 20] })
    await submit(gm)
    await inspect(gm, 'table-gm-group-waiting')
    await player.locator('.option').click()
    await expect(gm.locator('.decision .part > .roll')).toHaveCount(1)
    await tap(gm, 'Choisir et lancer d’office')
    await expect(lastEntry(player).locator('.part > .roll')).toHaveCount(3)
    await lastEntry(player).getByText('The arithmetic').click()
    await tap(lastEntry(player), 'Stealth')
    await expect(dialog(player)).toContainText('RDD-09')
    await inspect(player, 'table-phone-rule-dark')
  })

  await test.step('a revoked seat is shown the door', async () => {
    await tap(gm, 'Inviter')
    await inspect(gm, 'table-gm-invite')
    await tap(gm, 'Retirer sa place à Nim')
    await tap(gm, 'Retirer la place')
    await expect(player.getByText('You have no seat at this table')).toBeVisible()
  })
})

test('a player types real dice, and the GM thinks better of a fight', async ({ gm, visit }) => {
  await openExample(gm, 'Les Terres Indécises')
  const player = await seatPlayer(gm, visit, 'Grumhilde')
  await tap(player, 'Menu')
  await dialog(player)
    .getByRole('checkbox', { name: /vrais dés/ })
    .click()
  await tap(player, 'Fermer')
  const die = player.locator('.typed-dice input')

  await test.step('the die is typed at once, and a refusal goes with the mistake', async () => {
    await player.getByRole('button', { name: /^Mêlée/ }).click()
    await submit(player)
    await expect(die).toBeFocused()
    await player.keyboard.type('101')
    await tap(player, 'Valider')
    await expect(player.getByRole('alert')).toContainText('101')
    await die.fill('00')
    await player.getByRole('button', { name: 'Valider' }).click({ timeout: 3000 })
    await expect(player.locator('.latest .die').first()).toHaveText('100')
    await expect(player.getByRole('alert')).toBeHidden({ timeout: 3000 })
  })

  await test.step('the result makes way for another tab', async () => {
    await tab(player, 'Soins')
    await expect(player.locator('.latest')).toBeHidden()
  })

  await test.step('Undo offers to cancel an action that still waits, and leaves the one before', async () => {
    await tab(gm, 'Combat')
    await tap(gm, 'Engager le combat')
    await expect(die).toBeVisible()
    await expect(gm.locator('.decision')).toBeVisible()
    await gm.keyboard.press('Control+z')
    await expect(dialog(gm)).toContainText('Une action attend une réponse')
    await inspect(gm, 'table-gm-undo-waiting')
    await submit(gm)
    await expect(die).toBeHidden()
    await expect(gm.locator('.entry.undone')).toHaveCount(0)
  })

  await test.step('a fight starts once, and undoing it brings the line-up back', async () => {
    await tab(gm, 'Combat')
    await tap(gm, 'Engager le combat')
    await expect(gm.getByRole('button', { name: 'Engager le combat' })).toBeDisabled()
    await die.fill('50')
    await tap(player, 'Valider')
    await expect(gm.locator('.top-bar .phase')).toBeVisible()
    await gm.keyboard.press('Control+z')
    await expect(gm.getByRole('button', { name: 'Engager le combat' })).toBeEnabled()
  })

  await test.step('Ctrl+K ends a fight and finds a tab', async () => {
    const find = async (words) => {
      await gm.keyboard.press('Control+k')
      await gm.keyboard.type(words)
      await gm.keyboard.press('Enter')
    }
    await gm.getByRole('button', { name: /^Rétablir/ }).click()
    await expect(gm.locator('.top-bar .phase')).toBeVisible()
    await find('terminer le combat')
    await expect(gm.locator('.pane-care')).toBeVisible()
    await find('affaires')
    await expect(gm.locator('.pane-goods')).toBeVisible()
  })
})

test('a phone pins the character who must answer, and a fight marks who is hidden', async ({ server, gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Ysolde')
  const change = async (name, choice) => {
    await roster(gm, name).click()
    await tap(gm, 'Rôle, secret, export…')
    await dialog(gm).getByRole('radio', choice).or(dialog(gm).getByRole('checkbox', choice)).click()
    await tap(dialog(gm), 'Fermer')
  }
  await change('Aubin', { name: 'Ysolde' })
  await server.load({ 100: [20, 20, 20] })
  await tap(gm, 'Jet de groupe')
  await submit(gm)
  for (const name of ['Aubin', 'Ysolde']) {
    await expect(player.locator('.prompt h3').first()).toContainText(name)
    await expect(player.locator('.top-bar h1')).toHaveText(name)
    await player.locator('.option').first().click()
  }

  await tab(gm, 'Combat')
  await tap(gm, 'Engager le combat')
  await change('Brigand maigre', { name: /^Caché aux joueurs/ })
  await tab(gm, 'Combat')
  const hidden = gm.locator('.pane li', { has: gm.getByRole('img', { name: 'Caché aux joueurs' }) })
  await expect(hidden).toHaveText([/^Brigand maigre/])
  await inspect(gm, 'table-gm-hidden-fighter')
})

test('a GM prepares, corrects and undoes', async ({ server, gm }) => {
  await newCampaign(gm, 'Rêve de Dragon')
  await inspect(gm, 'table-gm-empty')

  await test.step('six numbered foes', async () => {
    await tap(gm, 'Ajouter')
    await pick(dialog(gm), 'Loup')
    await pick(dialog(gm), '6')
    await inspect(gm, 'table-gm-add')
    await submit(gm)
    await expect(gm.locator('.member strong')).toHaveText([1, 2, 3, 4, 5, 6].map((number) => `Loup ${number}`))
  })

  await test.step('a broken file is refused with its cause, and the others come in', async () => {
    const folder = new URL('../fixtures/foundry/', import.meta.url)
    const actors = readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => ({
        name,
        mimeType: 'application/json',
        buffer: readFileSync(new URL(name, folder)),
      }))
    await tap(gm, 'Ajouter')
    await dialog(gm)
      .locator('[type=file]')
      .setInputFiles([...actors, { ...actors[0], name: 'cut.json', buffer: actors[0].buffer.subarray(0, 200) }])
    await expect(dialog(gm).getByRole('alert')).toContainText(/ligne \d+/)
    await submit(gm)
    await expect(gm.locator('.member')).toHaveCount(6 + actors.length)
  })

  await test.step('a value is corrected with a reason, and an older action is undone with its dependants', async () => {
    await tap(gm, 'Faire entrer\u00a0: Loup ×6')
    await roster(gm, 'Loup 2').click()
    await tap(gm, 'Corriger')
    await gm.getByRole('spinbutton', { name: 'Endurance', exact: true }).fill('12')
    await gm.getByRole('textbox', { name: /Motif/ }).fill('Une longue course')
    await tap(gm, 'Enregistrer 1 valeur')
    await expect(lastEntry(gm)).toContainText(/21 → 12.*Une longue course/)

    await gm.keyboard.press('Control+k')
    await gm.keyboard.type('infliger')
    await inspect(gm, 'table-gm-palette')
    await gm.keyboard.press('Enter')
    await expect(dialog(gm).getByRole('radio', { name: 'Loup 2' })).toBeChecked()
    await submit(gm)
    await expect(roster(gm, 'Loup 2')).toContainText('1 légère')
    await tap(gm.locator('.entry', { hasText: 'Une longue course' }), 'Annuler cette action')
    await expect(dialog(gm).getByRole('listitem')).toHaveCount(2)
    await submit(gm)
    await expect(roster(gm, 'Loup 2')).toContainText('21/21')
  })

  await test.step('a weapon is added and changed, and a setting is journalled', async () => {
    await gm.locator('.member').first().click()
    await tap(gm, 'Corriger')
    await inspect(gm, 'table-gm-correcting')
    await gm.getByRole('combobox', { name: 'Ajouter une arme' }).selectOption({ label: 'Fléau lourd' })
    await gm.getByRole('button', { name: /^Corriger.: Fléau lourd/ }).click()
    await dialog(gm).getByRole('textbox', { name: 'Nom' }).fill('Brise-tout')
    await inspect(gm, 'table-gm-weapon')
    await submit(gm)
    await tap(gm, 'Terminer')
    await expect(gm.locator('.sheet')).toContainText('Brise-tout')

    await fromMenu(gm, 'Réglages')
    await dialog(gm)
      .getByRole('checkbox', { name: /^Maladresses/ })
      .uncheck()
    await inspect(gm, 'table-gm-settings')
    await submit(gm)
    await expect(lastEntry(gm)).toContainText(/Maladresses.: oui → non/)
  })

  await test.step('the campaign is resumed in one tap after a restart', async () => {
    await server.kill()
    await server.restart()
    await gm.goto(server.link)
    await gm.getByRole('button', { name: /^Ma campagne/ }).click()
    await expect(lastEntry(gm)).toContainText('Maladresses')
  })
})
