// What earlier releases stored. `make.js` writes the fixtures, and a game that is newer than
// a folder is simply not in it.
import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { loadGame, recap, translator, wordingOf } from '../../src/index.ts'
import { readPack } from '../../src/table/files/packs.ts'
import { jsonOf } from '../cli/testing.ts'
import { launch, partsOf, playOn } from '../server/testing.ts'
import { dataFolderOf, here, read, seatsOf } from './testing.ts'

const formats = readdirSync(here).filter((name) => name.startsWith('format-'))

async function expectWorded(game, entries) {
  for (const [language, start] of [
    ['fr', 'Le combat s’engage'],
    ['en', 'A fight begins'],
  ]) {
    const t = translator(language, await wordingOf(language, game), (key) => expect.fail(`No wording for ${key}`))
    const text = recap(game, t, entries, { format: 'text' })
    expect(text).toContain('Bonsoir à tous.')
    expect(text).toContain(start)
  }
}

describe.each(formats)('%s', (format) => {
  describe.each(seatsOf(format))('%s', (gameId, { id, tokens }) => {
    const stored = JSON.parse(read(format, `${gameId}.campaign.json`))

    /** Later releases may add to it, but lose nothing; and the fight goes on, and can be taken back. */
    async function expectWhole(server, campaign, token) {
      const game = await loadGame(gameId)
      expect(await server.call(`GET campaigns/${campaign}/file`, server.host)).toMatchObject({
        entities: stored.entities,
        journal: stored.journal,
        ...(stored.pictures && { pictures: stored.pictures }),
      })
      server.shuffle('stored')
      const gm = await server.sit(token)
      await expectWorded(game, gm.log)
      expect(partsOf(gm.view, 'fight')).toHaveLength(1)
      await playOn(game, gm)
      while (gm.view.history.undo) await gm.command('undo')
      expect(partsOf(gm.view, 'character')).toEqual([])
      expect(server.faults).toEqual([])
    }

    test('the database opens whole, for the same seats', async () => {
      const server = await launch({ data: dataFolderOf(format) })
      for (const token of tokens) expect((await server.sit(token)).view.seat.admitted).toBe(true)
      await expectWhole(server, id, tokens[0])
    })

    test('the campaign’s file imports whole', async () => {
      const server = await launch()
      const imported = await server.call('POST campaigns/import', server.host, stored)
      await expectWhole(server, imported.id, imported.token)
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
