// The evening that the guide's pictures show: Rêve de Dragon's example adventure, with one player on a phone.

const otter = {
  fr: `Loutre des brumes
TAILLE 6, CONSTITUTION 10, FORCE 8, PERCEPTION 14, VOLONTÉ 9, RÊVE 11
Vie 8, Endurance 18, Vitesse 12/30, +dom -1, Protection 0
Morsure 13 niv +3 init 9 +dom +0
Esquive 14 niv +4`,
  en: `Mist otter
SIZE 6, CONSTITUTION 10, STRENGTH 8, PERCEPTION 14, WILL 9, DREAM 11
Life 8, Endurance 18, Speed 12/30, Protection 0
Bite 13 level +3 damage +0
Dodge 14 level +4`,
}

const dialog = (page) => page.locator('dialog[open]').last()

/** Lets the last answer of the table arrive, with the odds that it sets off. */
async function shot(page, clip) {
  await page.mouse.move(0, 0)
  await page.waitForTimeout(1000)
  return page.screenshot({ clip: await clip?.() })
}

/** One part of the screen, with a margin. A negative one trims a dialog's round corners. */
function cropped(part, margin = -4) {
  return shot(part.page(), async () => {
    await part.scrollIntoViewIfNeeded()
    const { x, y, width, height } = await part.boundingBox()
    return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }
  })
}

export async function playEvening({ language, gm, visitOnPhone, loadDice, save }) {
  const say = (fr, en) => ({ fr, en })[language]
  async function tap(scope, fr, en = fr) {
    const button = scope.getByRole('button', { name: say(fr, en), exact: true }).last()
    await button.click()
    await button.page().locator('button[aria-busy=true]').first().waitFor({ state: 'detached' })
  }
  const close = (page) => tap(dialog(page), 'Fermer', 'Close')
  const turnTo = (fr, en) => tap(gm.locator('.outline'), fr, en)

  await save('home', await cropped(gm.locator('section:has(> .games)'), 14))
  await tap(gm.getByRole('listitem', { name: 'Rêve de Dragon' }), 'Exemple', 'Example')

  await tap(gm, 'Ajouter', 'Add')
  await tap(dialog(gm), 'Coller un profil', 'Paste a stat block')
  await gm.getByRole('textbox', { name: say('Texte du profil', 'Text of the stat block') }).fill(otter[language])
  await save('stat-block', await cropped(dialog(gm)))
  while ((await gm.locator('dialog[open]').count()) > 0) await close(gm)

  await tap(gm, 'Inviter', 'Invite')
  const link = gm.getByRole('textbox', { name: say('Lien d’invitation', 'Invitation link') })
  const player = await visitOnPhone(await link.inputValue())
  await player.getByRole('textbox').fill('Léa')
  const joining = await shot(player)
  await tap(player, /Hersende/)
  await tap(dialog(gm), 'Accepter', 'Admit')
  await close(gm)
  await player.locator('.sheet').waitFor()
  const sheet = await shot(player)
  await tap(player, /^Escalade/, /^Climbing/)
  await player.locator('dialog .odds').waitFor()
  await save('phones', joining, sheet, await shot(player))
  await close(player)

  await turnTo('Malencontre', 'Mischance')
  await tap(gm, /AGILITÉ\/Saut/, /AGILITY\/Jumping/)
  await dialog(gm).getByText('Hersende').first().waitFor()
  await save('check', await cropped(dialog(gm)))
  loadDice({ 100: [31, 88, 4, 40] })
  await tap(gm, 'Lancer pour tous', 'Roll for all')

  await tap(gm.locator('figure'), 'Montrer', 'Show')
  await dialog(gm).getByRole('textbox').fill(say('La vallée', 'The valley'))
  await tap(gm, 'Tout le monde', 'Everyone')
  await close(player)
  await tap(gm.locator('figure'), 'Montré à tous', 'Shown to everyone')
  const board = gm.locator('.marked-picture')
  for (const [name, x, y] of [
    ['Hersende', 0.24, 0.56],
    ['Ombeline', 0.8, 0.5],
  ]) {
    await tap(gm, 'Ajouter un repère', 'Add a marker')
    await tap(dialog(gm), name)
    const { width, height } = await board.boundingBox()
    await board.click({ position: { x: x * width, y: y * height } })
  }
  await save('map', await cropped(dialog(gm)))
  await close(gm)

  await turnTo('Le puits', 'The well')
  await gm.locator('.encounter').getByText(/%/).first().waitFor()
  // The danger sharpens as fights are simulated.
  await gm.waitForTimeout(8000)
  await save('story', await shot(gm))

  await tap(gm, 'Engager', 'Start')
  await player.getByRole('button', { name: say('Confirmer', 'Confirm') }).waitFor()
  const intention = await shot(player)
  await tap(player, 'Confirmer', 'Confirm')
  for (const name of ['Ombeline', say('Barnabé', 'Barnaby'), say('Pipeau', 'Fife')]) {
    await tap(gm, new RegExp(`^Intention d.*${name}`), `${name}’s intention`)
    await dialog(gm)
      .getByRole('radio', { name: say('Se défendre', 'Only defend') })
      .check()
    await dialog(gm).locator('footer [type=submit]').click()
    await dialog(gm).waitFor({ state: 'detached' })
  }
  loadDice({ 6: Array(8).fill(3) })
  await tap(gm, 'Jouer le round', 'Play the round')
  await player.locator('.odds').first().waitFor()
  const attack = await shot(player)
  // A hit, a failed dodge, and a serious wound.
  loadDice({ 100: [50, 80], 10: [7, 7] })
  await tap(player, 'Attaquer', 'Attack')
  await gm.getByRole('radio', { name: 'Hersende' }).check()
  await save('fight', await shot(gm))
  loadDice({ 100: [30] })
  await tap(gm, 'Attaquer', 'Attack')
  await player.locator('.option').first().waitFor()
  await save('fight-phones', intention, attack, await shot(player))
  loadDice({ 100: [40] })
  await player.locator('.option').first().click()

  await tap(gm, 'Terminer le combat', 'End the fight')
  await gm.getByText(say('Pronostic', 'Prognosis')).first().click()
  await gm.getByRole('row', { name: say(/^Sans/, /^Without/) }).waitFor()
  await save('care', await cropped(gm.locator('.pane'), 0))

  await tap(gm, 'Compte rendu', 'Recap')
  await save('recap', await cropped(dialog(gm)))
}
