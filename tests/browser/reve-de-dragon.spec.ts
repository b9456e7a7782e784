import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import {
  dialog,
  expect,
  inspect,
  lastEntry,
  newCampaign,
  openExample,
  pick,
  roster,
  seatPlayer,
  submit,
  tab,
  tap,
  test,
} from './testing.ts'

test('an evening, from the invitation to a healed wound', async ({ server, gm, visit }) => {
  await expect(gm.getByRole('heading', { name: 'Commencer' })).toBeVisible()
  await inspect(gm, 'rdd-home')
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Ysolde')
  await inspect(gm, 'rdd-gm-sheet')
  await inspect(player, 'rdd-phone-sheet')

  await test.step('a check, with its odds', async () => {
    await player.getByRole('button', { name: /^Escalade/ }).click()
    await pick(dialog(player), '−3')
    // RDD-01: Agility 13 at +2 − 3 gives 13 × 4.5.
    await expect(dialog(player).locator('.odds .figure')).toHaveText(/^58\s% de réussite/)
    await inspect(player, 'rdd-phone-check')
    await server.load({ 100: [29] })
    await submit(player)
    await expect(player.locator('.latest .verdict')).toHaveText('Significative')
    await expect(lastEntry(gm)).toContainText('29 pour 58')
    await inspect(player, 'rdd-phone-result')
  })

  await test.step('two travellers face one brigand', async () => {
    await tab(gm, 'Combat')
    for (const name of ['Nim', 'Brigand maigre']) await pick(gm.getByRole('group', { name }), 'À l’écart')
    await inspect(gm, 'rdd-gm-line-up')
    await tap(gm, 'Engager le combat')
    await expect(player.getByText('Que fait Ysolde')).toBeVisible()
    await inspect(player, 'rdd-phone-intention')
    await tap(player, 'Confirmer')
    await expect(gm.getByText('déclaré', { exact: true })).toBeVisible()
    await tap(gm, 'Intention d’Aubin')
    await pick(dialog(gm), 'Se défendre')
    await submit(gm)
    await inspect(gm, 'rdd-gm-intentions')
    await expect(player.locator('body')).not.toContainText('Ourse')
  })

  await test.step('the server is killed during a parry, and the table resumes there', async () => {
    await server.load({ 6: [6, 1], 100: [90, 40] })
    await tap(gm, 'Jouer le round')
    // RDD-01: Melee 13 at +3 gives 13 × 6.5.
    await expect(player.locator('.odds .figure')).toHaveText(/^84\s%/)
    await expect(lastEntry(gm)).toContainText(/initiative.: Ysolde \(15\), Brigand balafré/)
    await inspect(gm, 'rdd-gm-turn')
    await inspect(player, 'rdd-phone-turn')
    await tap(player, 'Attaquer')
    await player.getByRole('button', { name: 'Garder l’échec' }).click()
    await expect(lastEntry(gm).locator('.verdict')).toHaveText('Manqué')

    await pick(gm, 'Ysolde')
    await expect(gm.locator('.rdd-attack .legend')).toContainText(/Grave.*Légère.*Paré ou esquivé.*Manqué/)
    await gm.getByText(/^Conseil.: la difficulté/).click()
    await gm.getByText(/^Conseil.: force/).click()
    await expect(gm.locator('.alternative')).toHaveCount(11 + 3)
    await inspect(gm, 'rdd-gm-advice')
    await gm.locator('.alternative').first().click()
    await gm.keyboard.press('a')
    const parry = player.getByRole('button', { name: /Parade \(Bouclier moyen\)/ })
    await expect(parry).toContainText(/84\s%/)
    await inspect(gm, 'rdd-gm-waiting')
    await inspect(player, 'rdd-phone-parry')

    await server.kill()
    await expect(player.getByRole('alert')).toContainText('Connexion perdue')
    await server.restart()
    await expect(player.getByRole('alert')).toBeHidden()
    await player.reload()
    await expect(player.locator('.decision .die')).toHaveText('40')
    // RDD-41: 2d10 + 2 for the sword − 2 for the leather is 16, a serious wound.
    await server.load({ 100: [90], 10: [8, 8], 6: [2, 2], 20: [5, 2] })
    await parry.click()
    await player.getByRole('button', { name: 'Garder l’échec' }).click()
    await expect(lastEntry(gm)).toContainText('Blessure grave')
    await expect(roster(gm, 'Ysolde')).toContainText('1 grave')
    await inspect(gm, 'rdd-gm-wound')
    await inspect(player, 'rdd-phone-wound')
  })

  await test.step('the GM undoes the wound, then thinks better of it', async () => {
    await gm.getByRole('button', { name: /^Annuler.: Brigand balafré attaque Ysolde/ }).click()
    await expect(player.locator('.top-bar')).toContainText('13/13')
    await expect(player.locator('.top-bar')).toContainText('25/25')
    await expect(lastEntry(gm)).toContainText('Annulé')
    await gm.getByRole('button', { name: /^Rétablir/ }).click()
    await expect(player.locator('.top-bar')).toContainText('11/13')
  })

  await test.step('the fight is fought to its end, with real dice', async () => {
    await tap(player, 'Menu')
    await dialog(player)
      .getByRole('checkbox', { name: /vrais dés/ })
      .click()
    await expect(dialog(player).getByRole('checkbox', { name: /vrais dés/ })).toBeChecked()
    await tap(player, 'Fermer')
    await server.load({ 6: [6, 1], 100: [90], 10: [10, 10] })
    await tap(gm, 'Jouer le round')
    const type = async (...faces) => {
      const inputs = player.locator('.typed-dice input')
      for (const [index, face] of faces.entries()) await inputs.nth(index).fill(face)
      await tap(player, 'Valider')
    }
    await tap(player, 'Attaquer')
    await type('101')
    await expect(player.getByRole('alert')).toContainText('Un d100 ne peut pas donner 101')
    await inspect(player, 'rdd-phone-dice')
    await type('30')
    await expect(roster(gm, 'Brigand balafré')).toContainText('1 critique')
    await expect(gm.locator('.log')).toContainText('Fin du combat')
  })

  await test.step('first aid is given, and a week passes', async () => {
    const patient = gm.locator('.block', { has: gm.getByRole('heading', { name: 'Ysolde' }) })
    await expect(patient).toContainText('saigne')
    await patient.getByText('Pronostic').click()
    // RDD-51: untreated, a serious wound always kills.
    await expect(patient.getByRole('row', { name: /^Sans/ })).toContainText('jamais', { timeout: 20_000 })
    await inspect(gm, 'rdd-gm-care')
    await inspect(player, 'rdd-phone-care')
    await server.load({ 100: Array(40).fill(30) })
    await tap(patient, 'Premiers soins')
    // RDD-53: Aubin's Dexterity 15 at +3 − 4 gives 15 × 4.5.
    await expect(dialog(gm).locator('.odds .figure')).toHaveText(/^67\s%/)
    await inspect(gm, 'rdd-gm-first-aid')
    await submit(gm)
    await tap(patient, 'Soins complets')
    await expect(dialog(gm)).toContainText(/Durée.: 20\sminutes/)
    await submit(gm)
    await expect(patient).toContainText('Soins complets +2')

    await tab(gm, 'Temps')
    await tap(gm, '7 jours')
    await expect(gm.locator('.top-bar')).toContainText('8 Vaisseau')
    await expect(lastEntry(gm)).toContainText('Blessure légère guérie')
    await expect(player.locator('.top-bar')).not.toContainText(/grave|légère/)
    await inspect(gm, 'rdd-gm-week')
    await gm.keyboard.press('Control+z')
    await expect(player.locator('.top-bar')).toContainText('1 grave')
  })
})

const samples = process.env.PARAVENT_SAMPLES ?? 'samples'
const actors = join(samples, 'reve-de-dragon')

test('RDD-35 a traveller caught by surprise is told what hampers her defence', async ({ server, gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')
  const player = await seatPlayer(gm, visit, 'Ysolde')
  await tab(gm, 'Combat')
  for (const name of ['Aubin', 'Nim', 'Brigand maigre']) await pick(gm.getByRole('group', { name }), 'À l’écart')
  await tap(gm, 'Engager le combat')
  await tap(gm, 'Surprise')
  await pick(dialog(gm), 'Ysolde')
  await submit(gm)
  await expect(lastEntry(gm)).toContainText('Ysolde est en demi-surprise')
  await tap(gm, 'Intention d’Ysolde')
  await pick(dialog(gm), 'Se défendre')
  await submit(gm)
  await server.load({ 100: [30] })
  await tap(gm, 'Jouer le round')
  await pick(gm, '−2')
  await gm.keyboard.press('a')
  await expect(player.locator('.prompt > .hint')).toHaveText(/attaque\s−2 · .*significative/i)
  await expect(player.locator('.decision')).toContainText(/attaque Ysolde \(.*\) à\s−2/)
  await inspect(player, 'rdd-phone-hampered')
})

test('RDD-29 after a particular, the choice with the best odds is the one highlighted', async ({ server, gm }) => {
  await openExample(gm, 'Rêve de Dragon')
  await tab(gm, 'Combat')
  for (const name of ['Aubin', 'Brigand balafré', 'Brigand maigre'])
    await pick(gm.getByRole('group', { name }), 'À l’écart')
  // Nim dodges so well that a second blow is worth more than force.
  await pick(gm.getByRole('group', { name: 'Nim' }), 'En face')
  await tap(gm, 'Engager le combat')
  await tap(gm, 'Intention de Nim')
  await pick(dialog(gm), 'Se défendre')
  await submit(gm)
  await server.load({ 100: [2] })
  await tap(gm, 'Jouer le round')
  await tap(gm, 'Attaquer')
  const options = gm.locator('.options .option')
  await expect(options.locator('.figure')).toHaveCount(3)
  const figures = await options.locator('.figure').allInnerTexts()
  const odds = figures.map((text) => Number(text.match(/\d+(,\d)?/)[0].replace(',', '.')))
  const best = odds.indexOf(Math.max(...odds))
  await expect(options.nth(best)).toContainText(/Rapidité.*Meilleures chances/)
  const shadows = await options.evaluateAll((all) => all.map((each) => getComputedStyle(each).boxShadow !== 'none'))
  expect(shadows).toEqual(odds.map((_, index) => index === best))
  await inspect(gm, 'rdd-gm-particular')
})

test('real Foundry actors fight to the end', async ({ gm, visit }) => {
  test.skip(!existsSync(actors), 'The real samples are not part of the project: set PARAVENT_SAMPLES.')
  await newCampaign(gm, 'Rêve de Dragon')
  await tap(gm, 'Ajouter')
  const files = readdirSync(actors).filter((name) => name.endsWith('.json'))
  await dialog(gm)
    .locator('[type=file]')
    .setInputFiles(files.map((name) => join(actors, name)))
  await expect(dialog(gm).getByRole('button', { name: 'Importer 3 personnages' })).toBeVisible()
  await inspect(gm, 'rdd-gm-import')
  await submit(gm)
  const player = await seatPlayer(gm, visit, await gm.locator('.member strong').first().innerText())
  await inspect(gm, 'rdd-gm-imported')
  await tap(gm, 'Faire entrer\u00a0: Tigre vert')

  await tab(gm, 'Combat')
  await tap(gm, 'Engager le combat')
  await expect(gm.getByRole('heading', { name: 'Round 1' })).toBeVisible()
  const moves = [
    player.locator('.option.suggested'),
    player.getByRole('button', { name: 'Attaquer', exact: true }),
    gm.locator('.questions > .prompt .option.suggested'),
    gm.getByRole('button', { name: /^(Attaquer|Jouer le round)$/ }),
  ]
  await expect(async () => {
    for (const move of moves) if (await move.isVisible()) await move.click({ timeout: 1000 })
    await expect(gm.locator('.log')).toContainText('Fin du combat', { timeout: 50 })
  }).toPass({ intervals: [50], timeout: 120_000 })
  await inspect(gm, 'rdd-gm-tiger')
})
