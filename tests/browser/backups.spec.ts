import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { zeroPageWith } from '../server/damage.ts'
import { dialog, expect, inspect, openExample, submit, tap, test } from './testing.ts'

test('a host names a second folder, is told of damage, brings a campaign back and repairs', async ({
  server,
  gm,
  visit,
}) => {
  await expect(gm.getByRole('button', { name: 'Retrouver des sauvegardes' })).toBeVisible()
  await inspect(gm, 'backups-none')
  await openExample(gm, 'Sans dés')
  const name = (await gm.title()).replace(' · Paravent', '')
  await gm.goto(server.link)
  const panel = gm.getByRole('region', { name: 'Sauvegardes' })
  // A folder stands where the backup is first written.
  const obstacle = join(server.data, 'backups', 'paravent-backup.partial')
  mkdirSync(obstacle, { recursive: true })
  await tap(panel, 'Tout sauvegarder')
  await expect(gm.locator('.notice-bar')).toContainText('Impossible d’écrire la sauvegarde')
  await expect(panel).toContainText('La dernière sauvegarde a échoué')
  rmSync(obstacle, { recursive: true })
  await tap(panel, 'Tout sauvegarder')
  await expect(panel).toContainText('Dernière sauvegarde\u00a0: aujourd’hui à')

  const disk = mkdtempSync(join(tmpdir(), 'paravent-'))
  await tap(panel, 'Choisir un second dossier')
  await dialog(gm)
    .getByLabel('Chemin du dossier')
    .fill(join(disk, 'clé', 'Paravent'))
  await tap(gm, 'Utiliser ce dossier')
  await expect(dialog(gm)).toContainText('son disque est débranché')
  await inspect(gm, 'backups-folder')
  await dialog(gm).getByLabel('Chemin du dossier').fill(disk)
  await submit(gm)
  await expect(panel).toContainText('Copie ailleurs\u00a0: aujourd’hui à')
  expect(readdirSync(disk)).toEqual([expect.stringMatching(/_manual\.db$/)])
  await inspect(gm, 'backups')

  const file = join(server.data, 'paravent.db')
  await server.stop()
  zeroPageWith(file, '"seq":1,')
  rmSync(disk, { recursive: true })
  await server.restart()
  await gm.reload()
  await tap(panel, 'Tout sauvegarder')
  const alarm = gm.locator('.backup-alarm')
  await expect(alarm).toContainText(`«\u00a0${name}\u00a0» est abîmée.`)
  await expect(panel).toContainText('La copie dans le second dossier a échoué')
  await inspect(gm, 'backups-damage')
  const phone = await visit(server.link, { onPhone: true, locale: 'en-GB', colorScheme: 'dark' })
  await expect(phone.locator('.backup-alarm')).toContainText('The campaign is whole in the backup made today at')
  await inspect(phone, 'backups-damage-phone')

  // Opened first: the repair ends the alarm on the phone too, at its next look.
  await tap(phone, `Bring that version back: ${name}`)
  await expect(dialog(phone)).toContainText(`It will be called “${name} (`)
  await tap(alarm, 'Réparer et continuer')
  await inspect(gm, 'backups-repair')
  await submit(gm)
  await expect(alarm).toHaveCount(0)
  await inspect(phone, 'backups-bring-back-phone')
  await submit(phone)
  await expect(phone.locator('.tile')).toHaveCount(2)

  await server.stop()
  writeFileSync(file, '')
  await gm.goto(await server.restart())
  await tap(alarm, 'Récupérer une campagne')
  await expect(dialog(gm).getByRole('radio')).toBeChecked()
  await inspect(gm, 'backups-emptied')
  await submit(gm)
  await tap(alarm, 'C’est réglé')
  await expect(alarm).toHaveCount(0)
  await gm.locator('.tile').click()
  await expect(gm.locator('.member').first()).toBeVisible()
})
