// Files that become pages.
import { strToU8, zipSync } from 'fflate'
import { dialog, expect, inspect, newCampaign, outline, submit, tab, test } from './testing.ts'

const fixtures = 'tests/fixtures/adventure'
const picker = (gm) => dialog(gm).locator('input[type=file][multiple]')
const openImport = (gm) =>
  gm
    .getByRole('button', { name: /^Importer/ })
    .first()
    .click()

test('a GM previews files before they are imported, and is told why others are refused', async ({ gm }) => {
  await newCampaign(gm, 'Rêve de Dragon')
  await tab(gm, 'Récit')
  await openImport(gm)
  const buffer = Buffer.from(zipSync({ 'a.md': strToU8('a'), '../b.md': strToU8('b') }))
  await picker(gm).setInputFiles({ name: 'piège.zip', mimeType: 'application/zip', buffer })
  await expect(dialog(gm).getByRole('alert')).toContainText('../b.md')
  await inspect(gm, 'import-refused')

  await picker(gm).setInputFiles(`${fixtures}/ford.docx`)
  await expect(dialog(gm)).toContainText('VUE/Vigilance à -2')
  await submit(gm)
  const page = gm.locator('.story-frame')
  await expect(page.getByRole('cell', { name: 'épaisse' })).toBeVisible()
  await expect(page.locator('img')).toHaveJSProperty('naturalWidth', 240)
  await inspect(gm, 'import-word')

  await openImport(gm)
  await dialog(gm).locator('input[webkitdirectory]').setInputFiles(`${fixtures}/ford`)
  for (const found of ['3 pages', '2 jets', 'Gauvard · Aude', 'carte.png', 'La tour'])
    await expect(dialog(gm)).toContainText(found)
  await expect(gm.locator('.member')).toHaveCount(0)
  await inspect(gm, 'import-preview')
  await submit(gm)
  await expect(outline(gm).getByRole('button', { name: 'Le moulin', exact: true })).toBeVisible()
  await expect(gm.locator('.member', { hasText: 'Aude' })).toBeVisible()
})
