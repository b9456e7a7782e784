import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { launch, midFight } from '../server/testing.ts'
import { jsonOf, paravent, refusalOf, scratchFile, scratchFolder } from './testing.ts'

/** A stopped server's folder, with a fight under way. */
async function played() {
  const server = await launch()
  const { id, gm, tokens } = await midFight(server, 'reve-de-dragon')
  await gm.command('renameCampaign', { name: 'Le Gué' })
  await server.close()
  return { data: server.data, id, gm, tokens }
}

describe('export and import', () => {
  it('move a campaign to another folder unchanged', async () => {
    const { data, id } = await played()
    const [there, file] = [join(scratchFolder(), 'new'), join(scratchFolder(), 'gue.json')]
    expect(await jsonOf(`export --data ${data}`)).toMatchObject([{ id, name: 'Le Gué' }])
    expect(await jsonOf(`export "le gue" -o ${file} --data ${data}`)).toEqual({
      id,
      name: 'Le Gué',
      game: 'reve-de-dragon',
      file,
    })

    const { stdout } = await paravent(`import ${file} --preview --data ${there}`)
    expect(stdout).toMatch(/^Le Gué — Rêve de Dragon\n.*A fight is under way.*invited again.*Nothing was imported/s)
    expect(existsSync(there)).toBe(false)
    const text = readFileSync(file, 'utf8')
    const arrived = await jsonOf(`import - --data ${there}`, { input: text })
    expect((await paravent(`export ${arrived.id} --data ${there}`)).stdout).toBe(text)

    await jsonOf(`import ${file} --data ${data}`)
    expect(await refusalOf(`export "Le Gué" --data ${data}`)).toMatch(new RegExp(`Several campaigns.*${id}`))
  })

  it('say what is wrong, and overwrite nothing', async () => {
    const { data, id } = await played()
    const [mine, nowhere] = [scratchFile('mine.json', 'mine'), join(scratchFolder(), 'nowhere')]
    expect(await refusalOf(`export ${id} -o ${mine} --data ${data}`)).toContain('already exists')
    expect(await refusalOf(`backup -o ${mine} --data ${data}`)).toContain('already exists')
    expect(readFileSync(mine, 'utf8')).toBe('mine')
    expect(await refusalOf(`export ${id} -o ${nowhere}/a.json --data ${data}`)).toContain('Cannot write')
    expect(await refusalOf(`export Autre --data ${data}`)).toContain('No campaign is called “Autre”')
    expect(await refusalOf(`export -o ${nowhere} --data ${data}`)).toContain('Name the campaign')
    expect(await refusalOf(`export --data ${nowhere}`)).toContain('no Paravent data')
    expect(await refusalOf(`import ${mine} --data ${nowhere}`)).toContain('not a campaign exported')
    expect(await refusalOf(`import ${data}/paravent.db --data ${nowhere} --lang fr`)).toContain('paravent restore')
    expect(existsSync(nowhere)).toBe(false)
  })
})

describe('backup and restore', () => {
  it('go back to a backup, and forward again', async () => {
    const { data, id, gm, tokens } = await played()
    const { file } = await jsonOf(`backup --data ${data}`)
    const server = await launch({ data })
    await (await server.sit(tokens.gm)).command('renameCampaign', { name: 'Plus tard' })
    for (const line of [`restore ${file}`, 'backup', `export ${id}`]) {
      expect(await refusalOf(`${line} --data ${data}`)).toContain('stop it first')
    }
    await server.close()

    expect((await paravent(`restore --data ${data}`)).stdout).toMatch(new RegExp(`${basename(file)} .* on request`))
    const { former, campaigns } = await jsonOf(`restore ${basename(file)} --data ${data}`)
    expect(campaigns).toBe(1)
    const restored = await launch({ data })
    const back = await restored.sit(tokens.gm)
    expect([back.view, back.log]).toEqual([gm.view, gm.log])
    await restored.close()

    await jsonOf(`restore ${former} --data ${data}`)
    expect(await jsonOf(`export --data ${data}`)).toMatchObject([{ name: 'Plus tard' }])
    expect(readdirSync(data)).toEqual(['backups', 'paravent.db'])
  })

  it('replace a damaged database, and keep it', async () => {
    const { data } = await played()
    const file = join(scratchFolder(), 'usb', 'copy.db')
    await jsonOf(`backup --output ${file} --data ${data}`)
    writeFileSync(join(data, 'paravent.db'), 'ruined'.repeat(1000))
    expect(await refusalOf(`backup --data ${data}`)).toContain('paravent restore')
    const { former } = await jsonOf(`restore ${file} --data ${data}`)
    expect(readFileSync(former, 'utf8')).toBe('ruined'.repeat(1000))
    expect(await jsonOf(`export --data ${data}`)).toMatchObject([{ name: 'Le Gué' }])
  })

  it('refuse a bad backup, and touch nothing', async () => {
    const { data } = await played()
    const bytes = readFileSync(join(data, 'paravent.db'))
    const newer = Buffer.from(bytes)
    newer.writeUInt32BE(99, 60)
    for (const [content, cause] of [
      ['', 'not a Paravent backup'],
      ['{"paravent": 1}', 'not a Paravent backup'],
      [bytes.subarray(0, bytes.length - 4096), 'is damaged'],
      [Buffer.from(bytes).fill(0xff, 8192, 12_288), 'is damaged'],
      [newer, 'newer Paravent'],
    ]) {
      expect(await refusalOf(`restore ${scratchFile('bad.db', content)} --data ${data}`)).toContain(cause)
    }
    expect(await refusalOf(`restore yesterday --data ${data}`)).toContain('neither a backup nor a file')
    expect(readFileSync(join(data, 'paravent.db')).equals(bytes)).toBe(true)
    expect(readdirSync(data)).toEqual(['paravent.db'])
  })
})
