import { expect } from 'vitest'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { contextOf, entitiesOfKind } from '../../src/engine/entities.ts'
import { Refusal } from '../../src/engine/words/label.ts'
import { createExample } from '../../src/table/campaign/create.ts'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { memoryLedger } from '../../src/table/journal/journal.ts'
import { patched } from '../../src/table/patch.ts'
import { Table } from '../../src/table/table.ts'
import { SeatUpdates } from '../../src/table/views/updates.ts'
import { expectSame, expectValid, notJson } from './state.ts'
import { expectNothingOverdue } from './time.ts'

export function randomSettings(game, die) {
  const drawn = ({ choices, min, max }) => {
    if (choices) return choices[die(choices.length) - 1]
    return min === undefined ? die(2) === 1 : min + die(max - min + 1) - 1
  }
  return Object.fromEntries(Object.entries(game.settings).map(([name, setting]) => [name, drawn(setting)]))
}

async function open(game, seed) {
  let ids = 0
  const surroundings = { dice: seededDice(`dice ${seed}`), newId: () => `id${100_000 + ++ids}`, wallClock: () => 0 }
  const ledger = memoryLedger()
  const table = await createExample(game, ledger, surroundings, 'fr')
  return {
    table,
    player: table.requestSeat({ name: 'Camille', role: 'player' }),
    reopen() {
      this.table = new Table(game, ledger, surroundings)
    },
  }
}

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return
  Object.values(Object.freeze(value)).forEach(freeze)
}

/** Follows some seats by their updates alone. Gives the function that tells them of a command, and checks what they then see. */
function follow(table, seats) {
  const lean = { lean: true, wants: ['awayHead:', 'content'] }
  const sockets = seats.flatMap((seat) =>
    [{}, lean].map((options) => ({ seat, options, told: table.view(seat, options), page: table.view(seat, options) })),
  )
  let before = table.entities
  return (outcome) => {
    const updates = new SeatUpdates(table, before, outcome)
    before = table.entities
    for (const socket of sockets) {
      const { seat, options, told } = socket
      const { patches = {}, added = [] } = updates.updateFor(table.seat(seat), told, options) ?? {}
      socket.page = patched(socket.page, patches)
      const what = 'updates must lead to what a seat that has just come is shown'
      expectSame(socket.page, table.view(seat, options), what)
      if (!options.lean) expectSame(added, table.show(seat, outcome.added), what)
    }
  }
}

export function attempt(table, seat, call) {
  try {
    return table.submit(seat, call)
  } catch (thrown) {
    if (thrown instanceof Refusal) return { refusal: thrown.reason }
    throw thrown
  }
}

/**
 * The example campaign with a GM and a player, where every command sent is checked. A twin campaign gets
 * the same commands and dice, but is closed and opened again at every prompt and now and then besides.
 */
export async function openSession(game, reader, seed) {
  const [{ table, player }, twin] = [await open(game, seed), await open(game, seed)]
  const die = seededDice(`choices ${seed}`)
  const all = (kind) => entitiesOfKind(table.entities, kind).sort((a, b) => (a.id < b.id ? -1 : 1))
  const sent = []
  const announce = follow(table, [gmSeat, player])

  function readViews() {
    for (const seat of [gmSeat, player]) {
      for (const [part, view] of Object.entries(table.view(seat))) {
        if (part.startsWith('pending:')) reader.pending(view)
        else reader.labels(view)
        if (seat === gmSeat || !part.startsWith('fight:')) continue
        const unknown = all('character').filter(({ id, hidden }) => hidden && !table.seat(seat).characters.includes(id))
        for (const { id } of unknown) expect(JSON.stringify(view), 'a fight must not name the hidden').not.toContain(id)
      }
    }
  }

  /** Gives the outcome, or the refusal. */
  function send(call, seat = gmSeat) {
    sent.push(`${seat === gmSeat ? 'gm' : 'player'} ${JSON.stringify(call)}`)
    const before = table.entities
    // A rule that changes anything but the copies it is handed then throws.
    for (const entity of before.values()) freeze(entity)
    const isStop = all('pending').length > 0 || sent.length % 16 === 0
    if (isStop) twin.reopen()
    const outcome = attempt(table, seat, call)
    expectSame(attempt(twin.table, seat, call), outcome, 'a campaign that was reopened must play the same')
    if (outcome.refusal) {
      expect(table.entities === before, 'a refusal must change nothing').toBe(true)
      reader.labels(outcome.refusal)
      return outcome
    }
    if (isStop)
      expectSame(
        Object.fromEntries(twin.table.entities),
        Object.fromEntries(table.entities),
        'a campaign that was reopened must be the same',
      )
    expectValid(game, table.entities, before)
    expectNothingOverdue(game, table.entities)
    announce(outcome)
    const events = outcome.added.flatMap((entry) => entry.events)
    expect(notJson(events, 'events', true), 'events must be plain JSON').toEqual([])
    for (const reading of [gmSeat, player]) table.show(reading, outcome.added).forEach(reader.story)
    if (all('pending').length > 0 || sent.length % 4 === 0) readViews()
    return outcome
  }

  return {
    game,
    table,
    player,
    die,
    all,
    send,
    pick: (items) => items[die(Math.max(1, items.length)) - 1],
    context: () => contextOf(table.entities),
    /** For a command that has no reason to be refused. */
    must(type, args = {}, seat = gmSeat) {
      const outcome = send({ type, args }, seat)
      expect(outcome.refusal, `${type} must not be refused`).toBeUndefined()
      return outcome
    },
    /** Runs the work, and says on a failure what led to it. */
    traced(work) {
      try {
        work()
      } catch (thrown) {
        if (thrown instanceof Error)
          thrown.message += `\nSeed "${seed}", command ${sent.length}. The last ones:\n${sent.slice(-6).join('\n')}`
        throw thrown
      }
    },
  }
}

/** Adds random characters, seats the player, and has some foes ask before they act. */
export function gather(session, settings) {
  const { game, die, must, all, player } = session
  const edits = Object.entries(settings).map(([name, value]) => ({ path: [name], value }))
  if (edits.some(({ path: [name], value }) => session.context().settings[name] !== value))
    must('editSettings', { edits })
  const heroes = all('character').filter(({ role }) => role === 'player')
  must('admit', { seat: player, characters: heroes.slice(0, 1).map(({ id }) => id) })
  if (game.creation) {
    must('createCharacter', game.creation.random(die, session.context(), 'fr'), player)
    must('createCharacter', { ...game.creation.random(die, session.context(), 'en'), role: 'foe' })
  }
  const template = session.pick(Object.keys(game.sheet.templates))
  must('addCharacters', { characters: [{ template, name: 'Renfort', role: 'foe' }] })
  for (const [purpose, kinds] of Object.entries(game.orders)) {
    must('setOrder', { who: session.pick(all('character')).id, for: purpose, order: session.pick(['ask', ...kinds]) })
  }
  if (die(2) === 1) must('setRealDice', { realDice: true }, player)
}
