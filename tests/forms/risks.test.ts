import { expect, it } from 'vitest'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { filled } from '../../src/web/core/forms/filled.ts'
import { setClock } from '../../src/web/table/time/clock-actions.tsx'
import { merged, risksOf } from '../../src/web/table/time/risks.ts'
import { games } from '../conformance/games.ts'
import { answerAll } from '../conformance/moves.ts'
import { openSession } from '../conformance/session.ts'
import { clientOf } from './client.ts'

const [minute, hour, day] = [60, 3600, 86_400]
const clients = Object.fromEntries(await Promise.all(games.map(async ([id, { game }]) => [id, await clientOf(game)])))

async function campaign(id) {
  const [, { game, reader }] = games.find(([each]) => each === id)
  const session = await openSession(game, reader, `${id} risks`)
  const { t, tableFor } = clients[id]
  const [hero, friend] = session.all('character').filter(({ role }) => role === 'player')
  return {
    ...session,
    hero,
    friend,
    t,
    page: () => tableFor(session.table, gmSeat),
    must(type, args) {
      session.must(type, args)
      answerAll(session)
    },
    risks: (spans, passage = {}, seat = gmSeat) =>
      risksOf(game, tableFor(session.table, seat), spans, passage).map(({ label, within }) => [t(label), within]),
  }
}

it.each(games.map(([id]) => id))('warns of nothing in a day of %s for a party that is well', async (id) => {
  const { risks, must, player, hero } = await campaign(id)
  must('admit', { seat: player, characters: [hero.id] })
  expect([risks([hour, day]), risks([hour, day], {}, player)]).toEqual([[], []])
})

it('names together those who run the same risk, and says only the worst of a span', async () => {
  const [, { game }] = games.find(([id]) => id === 'reve-de-dragon')
  const { must, hero, friend, page, t } = await campaign(game.id)
  for (const { id } of [hero, friend]) must('wound', { who: id, grade: 'critical' })
  const [first, second] = [hero.name, friend.name].sort()
  const lines = merged(risksOf(game, page(), [day], {}), 'fr').map(({ label }) => t(label))
  expect(lines).toEqual([`${first} et ${second} risquent de mourir`])
})

it('warns of the coma and the death of someone who bleeds, for their group and their catching up alone', async () => {
  const { must, risks, hero, friend, table } = await campaign('reve-de-dragon')
  must('wound', { who: hero.id, grade: 'critical' })
  const death = [`${hero.name} risque de mourir`, 2 * hour]
  expect(risks([1, 2 * hour])).toEqual([[`${hero.name} risque de tomber dans le coma`, 2 * hour], death])
  expect(risks([2 * hour], { party: [friend.id] })).toEqual([])
  expect(risks([2 * hour], { party: [hero.id], ahead: day })).toContainEqual(death)
  must('setAside', { who: hero.id })
  must('advance', { seconds: day })
  const away = table.entities.get(`away:${hero.id}`)
  expect([risks([2 * hour]), risks([1], { away })]).toEqual([[], []])
  expect(risks([2 * hour], { away })).toContainEqual(death)
})

it('LYO-37: warns of a span that runs past the 72 hours for care', async () => {
  const { must, risks, hero, context } = await campaign('lyonesse')
  must('wound', { who: hero.id })
  must('editCharacter', {
    who: hero.id,
    edits: [{ path: ['afterEffectsPending'], value: context().clock.now + 72 * hour }],
  })
  expect(risks([day, 72 * hour, 7 * day])).toEqual([[expect.stringContaining('72\u00a0heures sans soins'), 7 * day]])
})

it('warns of a poison only if it can kill', async () => {
  const { must, risks, hero, friend } = await campaign('sans-des')
  must('addEffect', { who: hero.id, name: 'Ciguë', damage: 1, turns: 2 })
  expect(risks([10 * minute, day])).toEqual([])
  must('addEffect', { who: friend.id, name: 'Aconit', damage: 100, turns: 20 })
  expect(risks([10 * minute])).toContainEqual([expect.stringContaining(`${friend.name} risque de`), 10 * minute])
})

it.each(games.map(([id]) => id))('sets day 12 of %s when 12 is typed', async (id) => {
  const { page, t, game } = await campaign(id)
  const action = setClock(page(), t)
  const { time } = await action.command(filled(action, { day: 12 }).values, (_type, args) => args)
  expect(JSON.stringify(game.time.date(time))).toMatch(/"day":12\b/)
})
