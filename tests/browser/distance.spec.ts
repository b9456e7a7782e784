import { cloudflaredStandIn } from '../stand-ins/cloudflared.ts'
import { answers, discordStandIn, webhook } from '../stand-ins/discord.ts'
import { withServer } from './servers.ts'
import { test as base, dialog, expect, inspect, openExample, pick, say, tap } from './testing.ts'

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async server({}, use) {
    const [cloudflared, discord] = [await cloudflaredStandIn(), await discordStandIn()]
    // Not installed at the first press.
    const standIns = { programs: [null, cloudflared.program], discordApi: discord.api }
    await withServer((server) => use({ ...server, cloudflared, discord }), standIns)
    for (const standIn of [cloudflared, discord]) standIn.close()
  },
})

test('an evening at a distance: a tunnel that dies, a seat regained, a Discord channel', async ({
  gm,
  visit,
  server,
}) => {
  const { cloudflared, discord } = server
  const link = gm.getByRole('textbox', { name: 'Lien d’invitation' })
  const banner = gm.locator('.decisions')

  /** Gives the invitation as it comes out of the tunnel, on loopback: the public address is never visited. */
  async function openTunnel(name) {
    await tap(gm, 'Ouvrir à Internet')
    const run = await cloudflared.nextRun()
    await run.play(`address ${name}.trycloudflare.com`, 'connect')
    await expect(link).toHaveValue(new RegExp(`^https://${name}\\.trycloudflare\\.com/#/join/`))
    return { run, invitation: `${run.url}/${new URL(await link.inputValue()).hash}` }
  }

  async function knock(invitation) {
    const page = await visit(invitation, { onPhone: true })
    await page.getByRole('textbox').fill('Léa')
    await page.locator('.tile').first().click()
    return page
  }

  await openExample(gm, 'Sans dés')
  await tap(gm, 'Inviter')
  await expect(link).toBeVisible()
  await inspect(gm, 'distance-home')
  await pick(dialog(gm), 'À distance')
  await inspect(gm, 'distance-closed')
  await tap(gm, 'Ouvrir à Internet')
  await expect(dialog(gm).getByRole('alert')).toContainText('installer cloudflared')
  await inspect(gm, 'distance-missing')

  const first = await openTunnel('first')
  const before = await knock(first.invitation)
  await tap(dialog(gm), 'Accepter')
  await expect(before.getByRole('navigation')).toBeVisible()
  await inspect(gm, 'distance-open')
  await tap(gm, 'Fermer à Internet')
  await expect(dialog(gm)).toContainText('cette adresse sera perdue')
  await tap(dialog(gm), 'Fermer')
  expect(first.run.isAlive).toBe(true)
  await tap(dialog(gm), 'Fermer')
  await first.run.play('crash')
  await expect(banner).toContainText('Le tunnel s’est arrêté', { timeout: 10_000 })
  await before.close()
  await inspect(gm, 'distance-died')

  await tap(banner, 'Voir')
  const { invitation } = await openTunnel('second')
  const player = await knock(invitation)
  const [number] = /\d{3}/.exec(await player.getByText('votre numéro').innerText())
  await expect(dialog(gm).locator('.knock')).toContainText(number)
  await expect(dialog(gm)).not.toContainText('Attention')
  const impostor = await knock(invitation)
  await expect(dialog(gm).getByText('plusieurs personnes demandent la place de Léa')).toHaveCount(2)
  await inspect(gm, 'distance-rivals')
  await impostor.close()
  // Either could be first in the list, and two numbers are the same one time in 900.
  const hers = dialog(gm).locator('.knock', { hasText: number })
  test.skip((await hers.count()) > 1, 'Both have drawn the same number.')
  await tap(hers, 'C’est Léa')
  await expect(player.getByRole('navigation')).toBeVisible()
  await tap(dialog(gm), 'Refuser')

  await tap(gm, 'Relier un salon Discord…')
  await dialog(gm).getByRole('checkbox').click()
  await gm.getByRole('textbox', { name: 'Adresse du webhook' }).fill(`${discord.api}/api/webhooks/1/a`)
  await tap(gm, 'Relier le salon')
  await expect(dialog(gm).getByRole('alert')).toContainText('pas l’adresse d’un webhook')
  await inspect(gm, 'distance-discord')
  await gm.getByRole('textbox', { name: 'Adresse du webhook' }).fill(webhook)
  await tap(gm, 'Relier le salon')
  await expect(dialog(gm).getByRole('status')).toContainText('Le salon est relié')
  expect(discord.text()).toContain('Ce salon suit désormais')
  for (const _ of ['Discord', 'Invite']) await tap(dialog(gm), 'Fermer')

  discord.intercept = () => answers.deleted
  await say(gm, '/r 1d6')
  await expect(banner).toContainText('Le webhook Discord a été supprimé', { timeout: 10_000 })
  await tap(banner, 'Masquer')
  await expect(banner).toBeEmpty()
})
