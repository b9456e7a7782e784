import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { backupsIn, rotate } from '../../src/store/backups/backups.ts'
import { restoreBackup } from '../../src/store/backups/restore.ts'
import { pageBytes, zeroPage, zeroPageWith } from './damage.ts'
import { noise } from './noise.ts'
import { evening, launch, refusal, tempFolder } from './testing.ts'

const fileIn = (data) => join(data, 'paravent.db')
const fileOf = (server, id) => server.call(`GET campaigns/${id}/file`, server.host)
const stateOf = (server) => server.call('GET backups', server.host)
const isNotice = ({ events }) => events[0]?.type === 'recordSpoiled'

/** A stopped server's folder, with two campaigns and a backup. No page of the journal is shared by both. */
async function played(lines) {
  const server = await launch()
  const old = await evening(server)
  await old.gm.command('renameCampaign', { name: 'La Vieille' })
  for (let line = 0; line < lines; line++) await old.gm.command('say', { text: `Ligne ${line}. ${'…'.repeat(300)}` })
  await old.gm.command('setNotes', { who: 'aude', text: 'Une dette. '.repeat(900) })
  await server.call('POST pictures?name=carte.png', old.tokens.gm, noise(1, 9000))
  await old.gm.command('strike', { who: 'aude' })
  await old.player.answer('stand')
  const sound = await evening(server)
  const files = { old: await fileOf(server, old.id), sound: await fileOf(server, sound.id) }
  const backup = basename((await server.call('POST backups', server.host)).file)
  await server.close()
  return { data: server.data, old, sound, files, backup }
}

test('a zeroed page of an old journal is named, stops no backup or export, and can be undone from a backup', async () => {
  const { data, old, sound, files, backup } = await played(130)
  zeroPageWith(fileIn(data), 'Ligne 10.')
  const bytes = readFileSync(fileIn(data))
  const lost = files.old.journal.filter(({ command, id }) => command === 'say' && !bytes.includes(`"id":"${id}"`))
  expect(lost.length).toBeGreaterThan(0)

  const server = await launch({ data })
  const { file } = await server.call('POST backups', server.host)
  const losses = { entries: lost.length, records: 0, pictures: 0 }
  const damage = [{ id: old.id, name: 'La Vieille', losses, whole: { name: backup } }]
  expect(await stateOf(server)).toMatchObject({ damage })
  expect(server.faults).toContainEqual(
    expect.objectContaining({ reason: refusal('campaignDamaged', { name: 'La Vieille', ...losses }).refusal }),
  )

  const exported = await fileOf(server, old.id)
  expect(exported.journal.filter(isNotice).map(({ id }) => id)).toEqual(lost.map(({ id }) => id))
  expect(exported.journal.filter((entry) => !isNotice(entry))).toEqual(
    files.old.journal.filter((entry) => !lost.includes(entry)),
  )
  expect(exported.entities).toEqual(files.old.entities)
  await server.call('POST campaigns/import', server.host, exported)

  const elsewhere = tempFolder()
  restoreBackup(elsewhere, file, 0)
  const restored = await launch({ data: elsewhere })
  expect([await fileOf(restored, sound.id), await fileOf(restored, old.id)]).toEqual([files.sound, exported])
  expect(await server.call(`GET backups/${basename(file)}`, server.host)).toMatchObject([{ id: sound.id }, { losses }])

  const back = await server.call(`POST backups/${backup}/restore`, server.host, { campaign: old.id })
  expect(await fileOf(server, back.id)).toEqual(files.old)
  await server.call(`DELETE campaigns/${old.id}`, server.host)
  await server.call(`DELETE bin/${old.id}`, server.host)
  expect(await stateOf(server)).not.toHaveProperty('damage')
  expect(await fileOf(server, sound.id)).toEqual(files.sound)
})

test('the whole version of a damaged campaign comes and goes with the second folder', async () => {
  const { data, backup: made } = await played(30)
  const [folder, backup] = [tempFolder(), '1970-01-01_00-00-01_manual.db']
  renameSync(join(data, 'backups', made), join(folder, backup))
  zeroPageWith(fileIn(data), 'Ligne 10.')
  const server = await launch({ data })
  await server.call('POST backups', server.host)
  const whole = async () => (await stateOf(server)).damage[0].whole?.name
  expect(await whole()).toBeUndefined()
  await server.call('PUT backups/folder', server.host, { folder })
  expect(await whole()).toBe(backup)
  rmSync(join(folder, backup))
  expect(await whole()).toBeUndefined()
})

test('damage that a table meets is surveyed at once, remembered, and repaired while it plays', async () => {
  const { data, old } = await played(20)
  zeroPageWith(fileIn(data), 'Ligne 10.')
  const first = await launch({ data })
  expect((await first.sit(old.tokens.gm)).log.filter(isNotice)).not.toEqual([])
  await expect.poll(() => backupsIn(data).map(({ reason }) => reason)).toContain('salvage')
  await first.close()

  const server = await launch({ data })
  await expect.poll(async () => (await stateOf(server)).damage).toMatchObject([{ name: 'La Vieille' }])
  const gm = await server.sit(old.tokens.gm)
  const { kept } = await server.call('POST repair', server.host)
  expect(() => restoreBackup(tempFolder(), kept, 0)).toThrow('badBackup')
  await gm.command('undo')
  expect(gm.view['character:aude'].life).toBe(10)
  await server.call('POST backups', server.host)
  expect(await stateOf(server)).not.toHaveProperty('damage')
})

test('a command that meets a damaged page is refused as such, and not for a full disk', async () => {
  const { data, sound } = await played(20)
  const bytes = readFileSync(fileIn(data))
  zeroPage(fileIn(data), Math.floor(bytes.lastIndexOf('"command":"addCharacters"') / pageBytes))
  const server = await launch({ data })
  const gm = await server.sit(sound.tokens.gm)
  expect(await gm.attempt('say', { text: 'Bonsoir' })).toMatchObject(refusal('dataDamaged'))
  await server.call('POST repair', server.host)
  await gm.command('say', { text: 'Bonsoir' })
})

test('the backups of a damaged database push no sound one out', async () => {
  const folder = join(tempFolder(), 'backups')
  mkdirSync(folder)
  const sound = '2030-01-01_00-00-00_automatic.db'
  const later = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((month) => `2031-0${month}-01_00-00-00_salvage.db`)
  for (const name of [sound, ...later]) copyFileSync(import.meta.filename, join(folder, name))
  await rotate(folder, Date.UTC(2032, 0))
  expect(backupsIn(join(folder, '..')).map(({ name }) => name)).toEqual([...later.slice(2).reverse(), sound])
})

test('whichever page is zeroed, the start is refused or every campaign is rescued', { timeout: 300_000 }, async () => {
  const { data: source, old, sound, files } = await played(6)
  const refused = []
  for (let page = 0; page < statSync(fileIn(source)).size / pageBytes; page++) {
    const data = tempFolder()
    copyFileSync(fileIn(source), fileIn(data))
    zeroPage(fileIn(data), page)
    const server = await launch({ data }).catch(({ code }) => void refused.push(code))
    if (!server) continue
    try {
      restoreBackup(tempFolder(), (await server.call('POST backups', server.host)).file, 0)
      const damaged = ((await stateOf(server)).damage ?? []).map(({ id }) => id)
      const exports = []
      for (const [{ id }, whole] of [
        [old, files.old],
        [sound, files.sound],
      ]) {
        exports.push(await fileOf(server, id))
        if (!damaged.includes(id)) expect(exports.at(-1)).toEqual(whole)
      }
      await server.call('POST repair', server.host)
      for (const file of exports) await server.call('POST campaigns/import', server.host, file)
      for (const { id } of [old, sound]) {
        const gm = await server.sit((await server.call(`POST campaigns/${id}/open`, server.host)).token)
        await gm.command('say', { text: 'Sauvés' })
      }
      expect(await stateOf(server)).not.toHaveProperty('damage')
    } catch (cause) {
      throw new Error(`With page ${page} zeroed: ${server.faults.join()}`, { cause })
    }
    await server.close()
  }
  // The list of the tables, and that of the campaigns.
  expect(refused).toEqual(['damagedDatabase', 'damagedDatabase'])
})
