import { describe, expect, it } from 'vitest'
import { Refusal } from '../../src/engine/words/label.ts'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { seenIn } from '../../src/table/running/seen.ts'
import { games } from './games.ts'
import { nextByTactics, randomAnswer } from './moves.ts'
import { openSession } from './session.ts'

describe.each(games)('%s', (id, { game, randomCall, reader }) => {
  async function begin(purpose) {
    const session = await openSession(game, reader, `${id} late ${purpose}`)
    const { table, all, player } = session

    /** Gives the function that sends what is tapped now. That gives the code of a refusal, if any. */
    function tap(call, seat = gmSeat) {
      const seen = seenIn(game, table.view(seat), call)
      return () => {
        const before = table.entities
        try {
          table.submit(seat, call, { seen })
          return undefined
        } catch (thrown) {
          if (!(thrown instanceof Refusal)) throw thrown
          expect(table.entities).toBe(before)
          reader.labels(thrown.reason)
          return thrown.code
        }
      }
    }
    const must = (type, args = {}) => expect(tap({ type, args })(), type).toBeUndefined()
    function answerAll() {
      while (all('pending').length > 0) must('answer', randomAnswer(session).args)
    }
    const ids = (isFoe) => all('character').flatMap(({ id, role }) => ((role === 'foe') === isFoe ? id : []))
    must('admit', { seat: player, characters: ids(false) })
    function startFight() {
      must('startFight', { sides: { party: ids(false), foes: ids(true) } })
      answerAll()
      return all('fight')[0].id
    }
    return { ...session, tap, must, answerAll, startFight, party: ids(false) }
  }

  it('plays no move in a later round or turn, and lets unrelated play through', async () => {
    const session = await begin('fight')
    const { table, tap, answerAll, party, player } = session
    const key = `fight:${session.startFight()}`
    const unrelated = [
      tap({ type: 'adjustPurse', args: { who: party[0], coins: 1 } }, player),
      tap({ type: 'roll', args: { expression: '1d6' } }, player),
    ]
    const refusals = []
    // Each move is tapped in two tabs, and the second arrives in every later round.
    const late = []
    while (table.entities.has(key) && game.tactics.round(table.entities.get(key)) < 4) {
      const fight = table.entities.get(key)
      const round = game.tactics.round(fight)
      for (const each of late) if (each.round < round && each.changedFight) refusals.push(each.send())
      const call = nextByTactics(session, fight.id, () => game.tactics.names[0])
      if (!call) break
      const send = tap(call)
      expect(send()).toBeUndefined()
      answerAll()
      late.push({ send, round, changedFight: table.entities.get(key) !== fight })
    }
    expect(refusals).toContain('lateForTurn')
    expect(refusals).not.toContain(undefined)
    expect(unrelated.map((send) => send())).toEqual([undefined, undefined])
  })

  it('finds nothing late that comes from a fresh screen, whatever is hidden from it', async () => {
    const { table, all, die, tap, must, answerAll, startFight, player } = await begin('fresh')
    const lurker = all('character').find(({ role, hidden }) => role === 'foe' && !hidden)
    must('editCharacter', { who: lurker.id, edits: [{ path: ['hidden'], value: true }] })
    startFight()
    for (let step = 0; step < 60; step++) {
      const call = randomCall(table.entities, die)
      const refusal = tap(call, player)()
      expect([refusal, refusal && tap(call)()].join()).not.toMatch(/lateFor/)
      answerAll()
    }
  })

  it('passes time once, for the clock and for a group', async () => {
    const { table, tap, must, answerAll, party } = await begin('time')
    const { now } = table.entities.get('clock')
    must('setGroup', { id: 'camp', name: 'Camp', party })
    for (const call of [
      { type: 'advance', args: { seconds: 3600 } },
      { type: 'advanceGroup', args: { group: 'camp', seconds: 3600 } },
    ]) {
      const send = tap(call)
      expect(send()).toBeUndefined()
      answerAll()
      expect(send()).toBe('lateForTime')
    }
    expect([table.entities.get('clock').now, table.entities.get('groups').camp.ahead]).toEqual([now + 3600, 3600])
  })

  it('undoes and redoes once', async () => {
    const { table, tap, must, party } = await begin('redo')
    for (const coins of [1, 2, 3]) must('adjustPurse', { who: party[0], coins })
    const undo = tap({ type: 'undo', args: { entry: table.view(gmSeat).history.undo.id } })
    expect([undo(), undo()]).toEqual([undefined, 'nothingToUndo'])
    must('undo')
    const redo = tap({ type: 'redo', args: {} })
    expect([redo(), redo()]).toEqual([undefined, 'lateForRedo'])
    must('redo')
  })

  it.skipIf(id === 'sans-des')('gives defaults to no prompt that was not on screen', async () => {
    const session = await begin('prompts')
    const { all, tap, must, answerAll } = session
    const fight = session.startFight()
    must('setRealDice', { realDice: true })
    expect(tap({ type: 'setRealDice', args: { realDice: true } }, session.player)()).toBeUndefined()
    for (;;) {
      const { type, args } = nextByTactics(session, fight, () => game.tactics.names[0])
      must(type, args)
      const send = tap({ type: 'answerAll', args: {} })
      expect(send()).toBeUndefined()
      if (all('pending').length > 0) return expect(send()).toBe('promptGone')
      answerAll()
    }
  })
})
