import { expect, it } from 'vitest'
import { consent } from '../../../engine/rules/house.ts'
import { runRule } from '../../../engine/runs/live.ts'
import { scripted } from '../../../engine/runs/script.ts'
import { evening, refusalOf } from '../../testing.ts'

const lastEvents = (e, seat = 'gm') => e.table.log(seat).entries.at(-1).events

function targetOf(e) {
  e.load(1)
  e.gm('check', { who: 'ann' })
  return lastEvents(e).at(-1).working.target
}

it('applies a condition to the rolls that it names, for as long as it lasts', () => {
  const e = evening()
  e.gm('setContent', {
    kind: 'houseConditions',
    id: 'cold',
    entry: { name: 'Cold', value: -10, on: ['check'], lasts: 60 },
  })
  e.gm('setContent', { kind: 'houseConditions', id: 'rage', entry: { name: 'Rage', value: 5, on: ['attack'] } })
  for (const condition of ['cold', 'rage']) e.gm('applyCondition', { party: ['ann'], condition })
  e.gm('retireContent', { kind: 'houseConditions', id: 'cold' })
  e.gm('setClock', { time: 5000 })
  e.gm('advance', { seconds: 59 })
  expect(targetOf(e)).toBe(40)
  e.gm('advance', { seconds: 1 })
  expect(targetOf(e)).toBe(50)
})

it('keeps a counter within its bounds', () => {
  const e = evening()
  e.gm('setContent', { kind: 'houseCounters', id: 'fame', entry: { name: 'Fame', start: 2, max: 3 } })
  e.send(e.ann, 'moveCounter', { who: 'ann', counter: 'fame', by: 5 })
  expect(e.hero('ann').house.counters).toEqual({ fame: 3 })
  expect(refusalOf(() => e.gm('setContent', { kind: 'houseCounters', entry: { name: 'Odd', start: 11 } }))).toContain(
    'between the minimum',
  )
})

it.each([
  [3, 'Rain'],
  [4, 'Sun'],
])('reads %i on a weighted table as %s, and keeps the table from players', (face, text) => {
  const e = evening()
  e.gm('setContent', {
    kind: 'houseTables',
    id: 'sky',
    entry: { name: 'Sky', rows: [{ text: 'Rain', weight: 3 }, { text: 'Sun' }] },
  })
  expect(e.table.view(e.ann).content).toEqual({})
  e.load(face)
  e.gm('drawFromTable', { table: 'sky' })
  expect(lastEvents(e, e.ann)).toMatchObject([{}, { sides: 4 }, { text }])
})

it('restores an entry of the game, and refuses one with no name', () => {
  const e = evening()
  expect(refusalOf(() => e.gm('setContent', { kind: 'houseCounters', entry: {} }))).toBe('This entry needs a name.')
  e.gm('setContent', { kind: 'houseCounters', id: 'fame', entry: { name: 'Fame' } })
  e.gm('retireContent', { kind: 'houseCounters', id: 'fame' })
  e.gm('restoreContent', { kind: 'houseCounters', id: 'fame' })
  expect(e.table.entities.get('content').houseCounters.fame).toEqual({
    entry: { name: 'Fame', start: 0, min: 0, max: 10 },
  })
})

it.each([
  [[], true],
  [['spared'], false],
])('lets the GM spare someone a consequence (%j)', (choices, applies) => {
  let answer = null
  const rule = (play) => {
    answer = consent(play, 'ann', { text: 'Death' }, 'T-9')
  }
  const { events } = runRule(
    evening().table.entities,
    rule,
    scripted(
      { choices },
      () => 1,
      () => 'id',
    ),
  )
  expect([answer, events.length]).toEqual([applies, applies ? 0 : 1])
})

it('makes foes from the GM’s own template, and refuses one that is no sheet', () => {
  const e = evening()
  const save = (sheet) => e.gm('setContent', { kind: 'template', id: 'rat', entry: { name: 'Rat', sheet } })
  expect(refusalOf(() => save({ life: 99 }))).toContain('not a sheet of this game')
  save({ role: 'foe', life: 2 })
  e.gm('addCharacters', { characters: [{ id: 'rat1', name: 'Rat 1', template: 'rat' }] })
  expect(e.hero('rat1')).toMatchObject({ role: 'foe', life: 2 })
  expect(e.table.view(e.ann).content).toEqual({})
})
