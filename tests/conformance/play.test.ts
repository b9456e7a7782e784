import { describe, expect, it } from 'vitest'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { games, seeds } from './games.ts'
import {
  answerAll,
  answerOne,
  expectUndoable,
  expectWhole,
  fightOn,
  meddling,
  nextByTactics,
  oddsOfCall,
  sendAsAnyone,
  undo,
} from './moves.ts'
import { reveDeDragonTour } from './reve-de-dragon-tour.ts'
import { gather, openSession, randomSettings } from './session.ts'
import { expectSame, gameState } from './state.ts'
import { randomTableCall } from './table-calls.ts'

const runs = seeds.flatMap((seed) => [
  ['default', seed],
  ['random', seed],
])
const steps = 150

/** An open prompt is mostly answered, but a GM may also take an answer back, cancel, or go on with other things. */
function attend(session, randomCall) {
  const { table, die, pick, all, send, must } = session
  const pending = pick(all('pending')).id
  const choice = die(16)
  if (choice === 1) must('cancel', { pending })
  else if (choice === 2) send({ type: 'takeBack', args: { pending } })
  else if (choice === 3) must('answerAll', { pending })
  else if (choice === 4) send(die(2) === 1 ? meddling(session) : randomCall(table.entities, die))
  else answerOne(session)
}

/** Sends one command with no prompt open. True if it was a `randomCall`, and went through. */
function act(session, randomCall) {
  const { game, table, die, pick, all } = session
  const fight = die(4) === 1 && pick(all('fight'))
  const tactical = fight && nextByTactics(session, fight.id, () => game.tactics.names[0])
  const other = tactical || (die(6) === 1 && pick([meddling, randomTableCall])(session))
  const call = other || randomCall(table.entities, die)
  const odds = die(4) === 1 && oddsOfCall(game, table.entities, call)
  if (odds) expectWhole(odds)

  const [before, known] = [gameState(table.entities), table.log(gmSeat).entries.at(-1)?.id]
  const { refusal } = tactical ? session.must(call.type, call.args) : sendAsAnyone(session, call)
  if (!refusal && die(3) === 1) {
    answerAll(session)
    const { entries } = table.log(gmSeat)
    const since = entries.findIndex(({ id }) => id === known)
    if (since >= 0) expectUndoable(session, before, entries.slice(since + 1))
  }
  return !other && !refusal
}

describe.each(games)('%s', (id, { game, randomCall, reader }) => {
  async function begin(kind, seed, purpose) {
    const session = await openSession(game, reader, `${id} ${purpose} ${kind} ${seed}`)
    session.traced(() => {
      gather(session, kind === 'random' ? randomSettings(game, session.die) : {})
      answerAll(session)
    })
    return session
  }

  it.each(runs)('stands random play under %s settings, and undoes it all (seed %d)', async (kind, seed) => {
    const session = await begin(kind, seed, 'play')
    const { table, all } = session
    const [start, opening] = [gameState(table.entities), table.view(gmSeat).history.undo.id]
    session.traced(() => {
      let accepted = 0
      for (let step = 0; step < steps; step++) {
        while (all('pending').length > 0) attend(session, randomCall)
        if (act(session, randomCall)) accepted++
      }
      expect(accepted, 'randomCall must give enough legal commands').toBeGreaterThan(steps / 10)
      answerAll(session)
      while (all('fight').length > 0) fightOn(session, all('fight')[0].id, 3)
      while (table.view(gmSeat).history.undo.id !== opening) undo(session)
      expectSame(gameState(table.entities), start, 'undoing everything must lead back to the start')
    })
  })

  it.each(runs)('plays a fight by its tactics under %s settings (seed %d)', async (kind, seed) => {
    const session = await begin(kind, seed, 'fight')
    const side = (isFoe) => session.all('character').filter(({ role }) => (role === 'foe') === isFoe)
    session.traced(() => {
      session.must('startFight', {
        sides: { party: side(false).map(({ id }) => id), foes: side(true).map(({ id }) => id) },
      })
      answerAll(session)
      const [fight] = session.all('fight')
      expect(game.tactics.round(fight), 'rounds are counted from 1').toBe(1)
      expect(fightOn(session, fight.id, 8), 'tactics must move a new fight on').toBeGreaterThan(0)
      const conditions = session
        .all('character')
        .map((character) => game.tactics.condition(character, session.context()))
      expect(conditions.filter((each) => !['unhurt', 'hurt', 'down', 'dead'].includes(each))).toEqual([])
      if (kind === 'default')
        expect(
          conditions.some((each) => each !== 'unhurt'),
          'a fight must hurt someone',
        ).toBe(true)
    })
  })

  it.each(['leaveFight', 'removeCharacter'])(
    'closes a fight that loses its fighters one by one, by %s',
    async (type) => {
      const session = await begin('default', 1, type)
      const ids = session.all('character').map(({ id }) => id)
      session.traced(() => {
        session.must('startFight', { sides: { one: ids.slice(0, 2), other: ids.slice(2) } })
        answerAll(session)
        for (const who of ids) {
          if (session.all('fight').some(({ fighters }) => who in fighters)) session.must(type, { who })
          answerAll(session)
        }
        expect(session.all('fight')).toEqual([])
      })
    },
  )
})

it('plays a tour of what random play seldom reaches in reve-de-dragon, and undoes each step', async () => {
  const [, { game, reader }] = games.find(([id]) => id === 'reve-de-dragon')
  const session = await openSession(game, reader, 'tour')
  const { table, player, all } = session
  const [accepted, asked] = [new Set(), new Set()]
  session.traced(() => {
    const who = all('character').find(({ role }) => role === 'player').id
    session.must('admit', { seat: player, characters: [who] })
    for (const call of reveDeDragonTour.calls(() => table.entities, who)) {
      const [before, known] = [gameState(table.entities), table.log(gmSeat).entries.at(-1).id]
      if (sendAsAnyone(session, call).refusal) continue
      accepted.add(call.type)
      for (const { prompts } of all('pending')) for (const prompt of prompts) asked.add(prompt.for)
      answerAll(session)
      const { entries } = table.log(gmSeat)
      expectUndoable(session, before, entries.slice(entries.findIndex(({ id }) => id === known) + 1))
    }
    expect(reveDeDragonTour.commands.filter((type) => !accepted.has(type))).toEqual([])
    expect(reveDeDragonTour.prompts.filter((purpose) => !asked.has(purpose))).toEqual([])
  })
})
