import { lacks } from '../../scripts/programs.js'
import { expect, test } from './testing.ts'
import { firefox, webkit } from './webdriver/browsers.ts'
import { withBrowser } from './webdriver/session.ts'

const enter = '\uE007'

async function evening(browser, server, open) {
  const inspect = (window, name) => window.inspect(`${browser.name.toLowerCase()}-${name}`)
  const gm = await open(server.link, { width: 1366, height: 768 })

  await test.step('the GM looks at an adventure, then takes a short example', async () => {
    await gm.shows('.about', /Quitter Paravent/)
    await inspect(gm, 'home')
    await gm.tap(/^Exemple$/, '[data-game=redon] button')
    await gm.shows('.story-frame', /.{1000}/s)
    await inspect(gm, 'gm-adventure')
    await fetch(new URL('api/campaigns', server.link), {
      method: 'POST',
      headers: { authorization: `Bearer ${server.link.split('/').at(-1)}`, 'content-type': 'application/json' },
      body: JSON.stringify({ game: 'reve-de-dragon', example: 'fr' }),
    })
    await gm.run(() => location.assign('#/'))
    await gm.tap(/Rêve de Dragon/, '.tile')
    await gm.shows('.member', /Ysolde/)
    // Before there is a second window: with no window manager, WebKit gives keys to the latest alone.
    await gm.type('.chat input', `En garde${enter}`)
    await gm.shows('.log .entry', /En garde/)
    await gm.tap(/^Inviter$/)
  })

  const invitation = () =>
    gm.run(() => [...document.querySelectorAll('dialog input')].map(({ value }) => value).join(' '))
  await expect.poll(invitation).toContain('#/join/')
  const link = /\S+#\/join\/\S+/.exec(await invitation())[0].replace('localhost', browser.phoneHost)
  const phone = await open(link, { width: 360, height: 740 })

  await test.step('a player joins, and rolls a check at its odds', async () => {
    await phone.tap(/^Ysolde/)
    await gm.tap(/^Accepter$/)
    await inspect(gm, 'gm-invite')
    await gm.tap(/^Fermer$/)
    await phone.shows('.top-bar', /13\/13/)
    await inspect(phone, 'phone-sheet')
    await phone.tap(/^Escalade/)
    await phone.tap(/^−3$/, 'label')
    // RDD-01: Agility 13 at +2 − 3 gives 13 × 4.5.
    await phone.shows('dialog .odds .figure', /^58\s% de réussite/)
    await inspect(phone, 'phone-check')
    await server.load({ 100: [29] })
    await phone.submit()
    await phone.shows('.latest .verdict', /^Significative$/)
    await gm.shows('.log .entry', /29 pour 58/)
  })

  await test.step('the fight is simulated in workers, then begun', async () => {
    await gm.tap(/^Combat/, 'nav button')
    await gm.tap(/^Simuler$/)
    await gm.shows('dialog .simulator-chance', /\d\s%/)
    await inspect(gm, 'gm-simulator')
    await gm.tap(/^Fermer$/)
    for (const name of ['Nim', 'Aubin', 'Brigand maigre']) await gm.tap(/^À l’écart$/, `[data-label="${name}"] label`)
    await gm.tap(/^Engager le combat$/)
    await phone.tap(/^Confirmer$/)
    await gm.shows('main', /déclaré/)
    await server.load({ 6: [6, 1], 100: [90, 40] })
    await gm.tap(/^Jouer le round$/)
    // RDD-01: Melee 13 at +3 gives 13 × 6.5.
    await phone.shows('.odds .figure', /^84\s%/)
    await inspect(phone, 'phone-turn')
    await phone.tap(/^Attaquer$/)
    await phone.tap(/^Garder l’échec/)
    await gm.shows('.log .entry .verdict', /Manqué/)
    await inspect(gm, 'gm-turn')
    await gm.tap(/^0$/, 'label')
    await gm.tap(/^Attaquer/)
  })

  await test.step('the server is killed during a parry, and the wound that follows is undone', async () => {
    await phone.shows('.decision', /Parade \(Bouclier moyen\)/)
    await server.kill()
    await phone.shows('[role=alert]', /Connexion perdue/)
    await server.restart()
    for (const window of [phone, gm]) await window.lacks('[role=alert]')
    await inspect(phone, 'phone-parry')
    // RDD-41: 2d10 + 2 for the sword − 2 for the leather is 16, a serious wound.
    await server.load({ 100: [90], 10: [8, 8], 6: [2, 2], 20: [5, 2] })
    await phone.tap(/^Parade \(Bouclier moyen\)/)
    await phone.tap(/^Garder l’échec/)
    await gm.shows('.log .entry', /Blessure grave/)
    await phone.shows('.top-bar', /11\/13/)
    await inspect(phone, 'phone-wound')
    await gm.tap(/^Annuler.: Brigand balafré attaque Ysolde/)
    await phone.shows('.top-bar', /13\/13/)
  })

  await test.step('the host quits', async () => {
    await gm.run(() => location.assign('#/'))
    await gm.tap(/^Quitter Paravent$/)
    await inspect(gm, 'quit')
    await gm.submit()
    await gm.shows('h1', /Paravent est arrêté/)
    await phone.shows('[role=alert]', /Connexion perdue/)
    await inspect(gm, 'stopped')
  })
}

for (const browser of [firefox, webkit]) {
  test(`an evening in ${browser.name}`, async ({ server }) => {
    test.skip(lacks(browser.programs, `The evening in ${browser.name}`))
    await withBrowser(browser, (open) => evening(browser, server, open))
  })
}
