// What earlier releases stored. `make.js` writes the fixtures, and a game that is newer than
// a folder is simply not in it.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { loadGame } from '../../src/games/index.ts'
import { readPack } from '../../src/table/files/packs.ts'
import { jsonOf } from '../cli/testing.ts'
import { launch, partsOf, playOn, tempFolder } from '../server/testing.ts'

const here = 'tests/stored'
const read = (...path) => readFileSync(join(here, ...path), 'utf8')
const formats = readdirSync(here).filter((name) => name.startsWith('format-'))

describe.each(formats)('%s', (format) => {
  describe.each(Object.entries(JSON.parse(read(format, 'seats.json'))))('%s', (gameId, { id, tokens }) => {
    const stored = JSON.parse(read(format, `${gameId}.campaign.json`))

    /** Later releases may add to it, but lose nothing; and the fight goes on, and can be taken back. */
    async function expectWhole(server, campaign, token) {
      expect(await server.call(`GET campaigns/${campaign}/file`, server.host)).toMatchObject({
        entities: stored.entities,
        journal: stored.journal,
      })
      server.shuffle('stored')
      const gm = await server.sit(token)
      expect(partsOf(gm.view, 'fight')).toHaveLength(1)
      await playOn(await loadGame(gameId), gm)
      while (gm.view.history.undo) await gm.command('undo')
      expect(partsOf(gm.view, 'character')).toEqual([])
      expect(server.faults).toEqual([])
    }

    test('the database opens whole, for the same seats', async () => {
      const data = tempFolder()
      copyFileSync(join(here, format, 'paravent.db'), join(data, 'paravent.db'))
      const server = await launch({ data })
      for (const token of tokens) expect((await server.sit(token)).view.seat.admitted).toBe(true)
      await expectWhole(server, id, tokens[0])
    })

    test('the campaign’s file imports whole', async () => {
      const server = await launch()
      const imported = await server.call('POST campaigns/import', server.host, stored)
      await expectWhole(server, imported.id, imported.token)
    })

    test('what its players had been shown stays shown', async () => {
      const data = tempFolder()
      copyFileSync(join(here, format, 'paravent.db'), join(data, 'paravent.db'))
      const { view, log } = await (await launch({ data })).sit(tokens[1])
      expect(view.seat.role).toBe('player')
      expect(JSON.stringify(stored.entities.content)).toContain('Fait maison')
      expect(view.content).toMatchObject(stored.entities.content)
      expect(JSON.stringify(view.content)).not.toContain('backstage')
      expect(JSON.stringify(log)).toContain('Fait maison')
    })

    test('the content pack reads whole', async () => {
      const text = read(format, `${gameId}.content.json`)
      expect(readPack(text, await loadGame(gameId))).toMatchObject({ content: JSON.parse(text).content, warnings: [] })
    })

    test('the character’s file reads whole, and the scene plays', async () => {
      const { character } = JSON.parse(read(format, `${gameId}.character.json`))
      expect(await jsonOf(`sheet ${here}/${format}/${gameId}.character.json`)).toMatchObject({
        character,
        warnings: [],
      })
      expect(JSON.stringify(await jsonOf(`play ${here}/${format}/${gameId}.scene.yaml`))).toContain('fightStarted')
    })
  })
})
