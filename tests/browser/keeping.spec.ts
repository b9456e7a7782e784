import { readFileSync } from 'node:fs'
import { dialog, expect, inspect, openExample, roster, submit, tap, test } from './testing.ts'

test('a host exports a campaign, deletes it, brings it back and imports its file', async ({ server, gm, visit }) => {
  await openExample(gm, 'Rêve de Dragon')
  // The backstage fold comes after the rest of the roster.
  await expect(roster(gm, 'Ourse des saules')).toBeVisible()
  const members = await gm.locator('.member').allInnerTexts()
  const name = (await gm.title()).replace(' · Paravent', '')
  await gm.goto(server.link)
  const tiles = gm.locator('.tile')

  await tap(gm, `Exporter ou supprimer\u00a0: ${name}`)
  await inspect(gm, 'campaign-menu')
  const [download] = await Promise.all([gm.waitForEvent('download'), tap(gm, 'Exporter la campagne')])
  const buffer = readFileSync(await download.path())
  expect(download.suggestedFilename()).toMatch(/\.paravent\.json$/)
  // Straight from the server to the disk, and not by way of the page's memory.
  expect(download.url()).toContain('/api/downloads/')
  await expect(dialog(gm).getByRole('status')).toContainText('dans vos téléchargements')
  await tap(gm, 'Supprimer')
  await expect(tiles).toHaveCount(0)
  await gm.getByText('Corbeille (1)').click()
  await tap(gm, `Restaurer\u00a0: ${name}`)
  await expect(tiles).toHaveCount(1)
  await tap(gm, 'Tout sauvegarder')
  await expect(gm.getByRole('status')).toContainText('_manual.db')

  const choose = (buffer) =>
    gm.locator('input[type=file]').setInputFiles({ name: 'campagne.json', mimeType: 'application/json', buffer })
  await choose(buffer.subarray(0, 2000))
  await expect(dialog(gm).getByRole('alert')).toContainText('Ce fichier est incomplet')
  await tap(dialog(gm), 'Fermer')
  await choose(buffer)
  await expect(dialog(gm)).toContainText('Une campagne porte déjà ce nom')
  await inspect(gm, 'campaign-import')
  const [request] = await Promise.all([gm.waitForRequest(/campaigns\/import/), submit(gm)])
  // The server has kept the file from its preview.
  expect(await request.headerValue('content-length')).toBe('0')
  await expect(gm.locator('.member')).toHaveText(members, { useInnerText: true })

  const phone = await visit(server.link, { onPhone: true })
  await tap(phone, `Exporter ou supprimer\u00a0: ${name}`)
  await tap(phone, 'Supprimer')
  await phone.getByText('Corbeille (1)').click()
  await inspect(phone, 'campaigns-phone')
  await gm.goto(server.link)
  await gm.getByText('Corbeille (1)').click()
  await inspect(gm, 'campaigns')
  await tap(gm, `Effacer pour de bon\u00a0: ${name}`)
  await submit(gm)
  await expect(gm.getByText(/^Corbeille/)).toHaveCount(0)
  await tiles.click()
  await expect(gm.locator('.member').first()).toBeVisible()
})
