// A reader who has only the posts knows what a seated player knows, and nothing more.
import { describe, expect, it } from 'vitest'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { partyAndFoes } from '../../src/games/testing.ts'
import { createExample } from '../../src/table/campaign/create.ts'
import { memoryLedger } from '../../src/table/journal/journal.ts'
import { splitMessages } from '../../src/table/narration/post.ts'
import { retell } from '../../src/table/narration/retell.ts'
import { games, seeds } from '../conformance/games.ts'
import { meddling, nextByTactics, randomAnswer } from '../conformance/moves.ts'
import { attempt } from '../conformance/session.ts'
import { onDiscord, onForum, postKit } from './testing.ts'

const steps = 120
const secrets = /Lurker|Whispered/
const squeezed = (text) => text.replace(/^- /gm, '').replace(/\s/g, '')
const unbracketed = (text) => text.replaceAll('[', '(').replaceAll(']', ')')

async function openTable(game, seed) {
  let ids = 0
  const surroundings = { dice: seededDice(`dice ${seed}`), newId: () => `id${++ids}`, wallClock: () => 0 }
  const table = await createExample(game, memoryLedger(), surroundings, 'fr')
  const die = seededDice(`choices ${seed}`)
  // Random play leaves the lurker alone, so that it stays a secret.
  const all = (kind) => entitiesOfKind(table.entities, kind).filter(({ id }) => id !== 'lurker')
  const send = (type, args = {}) => attempt(table, 'gm', { type, args })
  const [template] = Object.keys(game.sheet.templates)
  send('addCharacters', { characters: [{ template, name: '**[b]_Rat_ @here', role: 'foe' }] })
  send('addCharacters', { characters: [{ id: 'lurker', template, name: 'Lurker', role: 'foe', hidden: true }] })
  const [first, second] = all('character').filter(({ role }) => role === 'player')
  const seats = [first, second].map(({ id: character }) => {
    const seat = table.requestSeat({ name: 'Player', role: 'player', character })
    send('admit', { seat })
    return seat
  })
  return { game, table, die, all, send, seats, second, pick: (items) => items[die(Math.max(1, items.length)) - 1] }
}

function playOnce(session, randomCall) {
  const { game, table, die, all, send } = session
  const [fight] = all('fight')
  const choice = die(12)
  if (choice === 1 && table.history('gm').undo.command !== 'setGroup') return send('undo')
  if (choice === 2) return send('redo')
  if (choice === 3 && all('pending')[0]) return send('cancel', { pending: all('pending')[0].id })
  if (all('pending').length > 0) return send('answer', randomAnswer(session).args)
  if (choice === 4) return send('say', { text: 'Whispered', to: 'gm' })
  if (!fight && choice < 9) return send('startFight', { sides: partyAndFoes(all('character')) })
  const tactical = fight && choice > 7 && nextByTactics(session, fight.id, () => game.tactics.names[0])
  const entities = new Map([...table.entities].filter(([key]) => key !== 'character:lurker'))
  const call = tactical || (choice === 5 ? meddling(session) : randomCall(entities, die))
  // What a hidden character does is for their own player alone, and a post has several readers.
  const isHero = all('character').some(({ id, role }) => id === call.args?.who && role === 'player')
  return isHero && call.args.edits?.[0].path[0] === 'hidden' ? undefined : send(call.type, call.args)
}

function wholeLog(table, seat) {
  let page = table.log(seat)
  const entries = [...page.entries]
  while (page.more) {
    page = table.log(seat, entries[0].id)
    entries.unshift(...page.entries)
  }
  return entries
}

describe.each(games)('%s', (id, { game, randomCall }) => {
  it.each(seeds.flatMap((seed) => ['fr', 'en'].map((language) => [language, seed])))(
    'keeps its readers level with the seats, in %s (seed %d)',
    async (language, seed) => {
      const { t, write } = await postKit(game, language)
      const session = await openTable(game, `${id} ${language} ${seed}`)
      const { table, seats, send, die } = session
      const readers = [
        { seat: seats[0], group: undefined, known: new Set() },
        { seat: seats[1], group: 'scouts', known: new Set() },
      ]
      send('setGroup', { id: 'scouts', name: 'Scouts', party: [session.second.id], private: true })
      let turns = 0

      async function post({ seat, group, known }) {
        const { revised, entries, text, textIn, ...rest } = await write(table, group)
        const [view, log] = [table.view(seat), wholeLog(table, seat).filter(({ undone }) => !undone)]
        send('markPosted', { group })
        turns += rest.turns.length

        const fresh = log.filter((entry) => !known.has(entry.id))
        for (const entry of [...revised, ...entries]) known[entry.undone ? 'delete' : 'add'](entry.id)
        expect([...known].sort(), 'the same story must stand').toEqual(log.map((entry) => entry.id).sort())
        const parts = (kind) => entitiesOfKind(new Map(Object.entries(view)), kind)
        for (const story of [...fresh, ...parts('pending')])
          expect(text).toContain(retell(game, t, story, { arithmetic: true, footnotes: new Set() }))
        for (const { options = [] } of parts('pending').flatMap(({ prompts }) => prompts))
          for (const [index, { label }] of options.entries()) expect(text).toContain(`(${index + 1}) ${t(label)}`)

        const names = rest.situation.flatMap(({ items }) => items.map((item) => item.split(/\s?: /)[0]))
        expect(names.sort(), 'the same people must be there').toEqual(
          parts('figure')
            .map(({ name }) => name)
            .sort(),
        )
        expect(text).not.toMatch(secrets)
        expect(text).not.toMatch(/\bundefined\b|\bNaN\b|\[object /)

        const messages = splitMessages(textIn('markdown')).map(onDiscord)
        expect(squeezed(messages.map((message) => message.text).join('\n'))).toBe(squeezed(text))
        expect(messages.flatMap(({ kinds }) => kinds).filter((kind) => kind !== 'strong')).toEqual([])
        expect(squeezed(onForum(textIn('bbcode')).text)).toBe(squeezed(unbracketed(text)))
      }

      for (let step = 0; step < steps; step++) {
        const isOpening = playOnce(session, randomCall)?.added?.[0]?.command === 'startFight'
        if (isOpening || die(4) === 1) await post(session.pick(readers))
      }
      expect(turns, 'some post must ask a player what they do').toBeGreaterThan(0)
    },
  )
})
