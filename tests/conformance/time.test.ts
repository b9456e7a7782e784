import { describe, expect, it } from 'vitest'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { games, seeds } from './games.ts'
import { answerAll, undo } from './moves.ts'
import { gather, openSession } from './session.ts'
import { stopwatch, timesLived } from './time.ts'

const steps = 120

/** Whatever a GM may do with time, but for letting someone skip it on purpose. */
function randomTimeCall({ game, table, die, pick, all }) {
  const { now, destination } = table.entities.get('clock')
  const someone = () => pick(all('character')).id
  const group = pick(Object.keys(table.entities.get('groups') ?? {}))
  const away = pick([...table.entities].filter(([key]) => key.startsWith('away:')))?.[1].character.id
  const seconds = die(3) * pick(game.time.units.filter((unit) => unit.seconds <= 86_400)).seconds
  const [type, args] = pick(
    [
      all('fight').length > 0 ? ['endFight', { fight: all('fight')[0].id }] : ['advance', { seconds }],
      destination === null ? ['setClock', { time: now + die(200_000) }] : [pick(['resumeTime', 'stopTime']), {}],
      [
        'setGroup',
        { id: pick([group, undefined]), name: 'Camp', party: [someone(), someone()], private: die(2) === 1 },
      ],
      ['advanceGroup', { group, seconds }],
      ['advanceGroup', { group, seconds }],
      ['disbandGroup', { group, catchUp: true }],
      away && die(2) === 1
        ? ['bringBack', { id: away, catchUp: true }]
        : all('character').length > 4 && ['setAside', { who: someone() }],
    ].filter(Boolean),
  )
  return { type, args: JSON.parse(JSON.stringify(args)) }
}

describe.each(games)('%s', (id, { game, randomCall, reader }) => {
  // The session checks after each command that no timer is overdue.
  it.each(seeds)('has everyone live the same time, through groups, absences and undos (seed %d)', async (seed) => {
    const session = await openSession(game, reader, `${id} time ${seed}`)
    const { table, die, pick, all, send, must } = session
    session.traced(() => {
      gather(session, {})
      answerAll(session)
      must('setContent', { kind: 'houseConditions', id: 'stopwatch', entry: stopwatch })
      const party = all('character').map((each) => each.id)
      const [{ id: opening }] = must('applyCondition', { party, condition: 'stopwatch' }).added
      const passed = ({ now, shifted = 0 }) => now - shifted
      const start = passed(table.entities.get('clock'))
      const done = new Set()

      for (let step = 0; step < steps; step++) {
        const standing = table
          .query(gmSeat, { type: 'log', after: opening, limit: 6 })
          .entries.filter(({ undone, kind }) => kind === 'action' && !undone)
        const choice = die(10)
        if (choice === 1 && standing.length > 0) undo(session, pick(standing).id)
        else {
          const call =
            choice === 2 ? { type: 'redo' } : choice < 5 ? randomCall(table.entities, die) : randomTimeCall(session)
          if (!send(call).refusal) done.add(call.type)
        }
        answerAll(session)
        const elapsed = passed(table.entities.get('clock')) - start
        const lived = timesLived(table.entities)
        expect(lived.length).toBeGreaterThan(1)
        expect(
          lived.filter(({ seconds }) => seconds !== elapsed),
          `everyone must have lived ${elapsed} s`,
        ).toEqual([])
      }
      expect([...done]).toEqual(expect.arrayContaining(['setGroup', 'advanceGroup', 'disbandGroup', 'setAside']))
    })
  })
})
