// A Discord channel is told what a spectator's screen shows, and nothing more.
import { describe, expect, it } from 'vitest'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { partyAndFoes } from '../../src/games/testing.ts'
import { awaitedText, channelTranslator, outcomeMessages } from '../../src/server/discord/messages.ts'
import { createExample } from '../../src/table/campaign/create.ts'
import { memoryLedger } from '../../src/table/journal/journal.ts'
import { retell } from '../../src/table/narration/retell.ts'
import { awaitedIn } from '../../src/table/views/awaited.ts'
import { games } from '../conformance/games.ts'
import { nextByTactics, randomAnswer } from '../conformance/moves.ts'
import { canary, secretCalls } from '../conformance/secrets.ts'
import { attempt } from '../conformance/session.ts'
import { onDiscord, postKit } from './testing.ts'

const squeezed = (text) => text.replace(/^- /gm, '').replace(/\s/g, '')

describe.each(games)('%s', (id, { game }) => {
  it.each(['fr', 'en'])('in %s', async (language) => {
    let ids = 0
    const surroundings = { dice: seededDice(language), newId: () => `id${++ids}`, wallClock: () => 0 }
    const table = await createExample(game, memoryLedger(), surroundings, language)
    const [{ t }, words] = [await postKit(game, language), await channelTranslator(game, language)]
    const die = seededDice(`${id} ${language}`)
    const all = (kind) => entitiesOfKind(table.entities, kind).filter(({ name }) => !name?.includes(canary))
    const session = { game, table, die, all, pick: (items) => items[die(Math.max(1, items.length)) - 1] }
    const seat = (request) => {
      const seat = table.requestSeat({ name: 'Guest', ...request })
      table.submit('gm', { type: 'admit', args: { seat } })
      return seat
    }
    const spectator = seat({ role: 'spectator' })
    for (const { id, role } of all('character')) if (role === 'player') seat({ role, character: id })
    const counts = { told: 0, awaited: 0 }

    function send(call) {
      const outcome = attempt(table, 'gm', call)
      if (outcome.refusal) return
      const texts = outcomeMessages(game, words, table.entities, outcome).map(({ text }) => text)
      const awaited = awaitedText(game, words, table.entities)
      const read = [...texts, awaited].map(onDiscord)
      expect(JSON.stringify(read)).not.toContain(canary)
      expect(read.flatMap(({ kinds }) => kinds).filter((kind) => kind !== 'strong')).toEqual([])
      if (outcome.revised.length === 0) {
        const seen = table.show(spectator, outcome.added).map((entry) => retell(game, t, entry, {}))
        expect(squeezed(texts.map((text) => onDiscord(text).text).join('\n'))).toBe(squeezed(seen.join('\n')))
        counts.told += seen.length
      }
      const names = awaitedIn(game, table.view(spectator))
      for (const name of names) expect(onDiscord(awaited).text).toContain(name)
      counts.awaited += names.length
    }

    const [template] = Object.keys(game.sheet.templates)
    send({ type: 'addCharacters', args: { characters: [{ template, name: '**_Rat_ @here <@1> ||a||', role: 'foe' }] } })
    for (let step = 0; step < 40; step++) {
      const [fight] = all('fight')
      if (step % 10 === 5) {
        // A hidden fighter who strikes is revealed.
        for (const call of secretCalls(game, table.entities, die)) if (!call.args.fight) send(call)
      } else if (step % 10 === 9) for (const type of ['undo', 'redo']) send({ type, args: {} })
      else if (all('pending').length > 0) send({ type: 'answer', args: randomAnswer(session).args })
      else if (fight) send(nextByTactics(session, fight.id, () => game.tactics.names[0]))
      else send({ type: 'startFight', args: { sides: partyAndFoes(all('character')) } })
    }
    expect(Math.min(counts.told, counts.awaited)).toBeGreaterThan(0)
  })
})
