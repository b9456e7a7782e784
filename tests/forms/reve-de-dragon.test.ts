import './browser-globals.ts'
import { createElement as h } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { game } from '../../src/games/reve-de-dragon/index.ts'
import { facing, like, tableOf } from '../../src/games/reve-de-dragon/testing.ts'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { narrate } from '../../src/table/narration/narrate.ts'
import { filled, obstacleTo, passageOf, submit } from '../../src/web/core/forms/filled.ts'
import { CurrentTable } from '../../src/web/core/table.ts'
import { CurrentTranslator } from '../../src/web/core/translator.ts'
import { checkAction } from '../../src/web/games/reve-de-dragon/checks/checks.tsx'
import { workOnTask } from '../../src/web/games/reve-de-dragon/checks/work-action.tsx'
import { applyHerb, brewPotion } from '../../src/web/games/reve-de-dragon/health/herbs.tsx'
import { givePotion } from '../../src/web/games/reve-de-dragon/health/potions.tsx'
import { tend } from '../../src/web/games/reve-de-dragon/health/tend.tsx'
import { award } from '../../src/web/games/reve-de-dragon/sheet/experience-actions.ts'
import { States } from '../../src/web/games/reve-de-dragon/sheet/vitals.tsx'
import { routineAction } from '../../src/web/games/reve-de-dragon/time/routine.ts'
import { Card } from '../../src/web/parts/card.tsx'
import { CurrentGame } from '../../src/web/parts/rule.tsx'
import { risksOf } from '../../src/web/table/time/risks.ts'
import { clientOf } from './client.ts'

const { t, tableFor } = await clientOf(game)
const pageOf = ({ table }) => tableFor(table, gmSeat)
const stock = (given) => Object.fromEntries(Object.entries(given).map(([kind, quantity]) => [kind, { kind, quantity }]))
const dressed = { wounds: { cut: { grade: 'serious', firstAid: true } } }

function drawn(page, node) {
  const inGame = h(CurrentGame, { value: page.game }, node)
  return renderToStaticMarkup(h(CurrentTable, { value: page }, h(CurrentTranslator, { value: t }, inGame)))
}
const textOf = (page, node) =>
  drawn(page, node)
    .replaceAll(/<[^>]+>/g, '')
    .replaceAll(/\s/g, ' ')

async function sentBy(action, typed = {}) {
  const calls = []
  await submit(action, filled(action, typed), async (_type, args) => calls.push(args) > 0)
  return calls
}

test.each([
  // Suppure 2, Ortigal 4, and Murus 8 less the 3 sprigs that it lacks.
  [{ suppure: 10, ortigal: 8, murus: 1 }, 'murus', 'Bonus +5, pour 1 brin (il en manque 3).'],
  [{ suppure: 10, ortigal: 8, belidane: 4 }, 'ortigal', 'Bonus +4, pour 8 brins.'],
])('RDD-55 with %j a vial starts from %s, and says what it gives', (items, herb, figure) => {
  const page = pageOf(tableOf({ a: like(), b: like({ items: stock(items) }) }))
  const action = brewPotion(page, t)
  const { values } = filled(action, {})
  expect([values, textOf(page, action.preview(values))]).toEqual([{ who: 'b', herb }, figure])
})

test.each([
  [{}, 'Aucune herbe'],
  [{ suppure: 2 }, 'Trop peu de brins'],
  [{ suppure: 3 }, undefined],
])('RDD-54 with %j, herbs on a serious wound are barred by: %s', (items, reason) => {
  const page = pageOf(tableOf({ a: like({ ...dressed, items: stock(items) }) }))
  expect(applyHerb(page, t, 'a', 'cut', page.character('a').wounds.cut).disabled).toBe(reason)
})

test('RDD-56 the strongest potion is offered to whoever needs it, with what it would heal', () => {
  const wounds = { one: { grade: 'serious', firstAid: true }, two: { grade: 'light' } }
  const page = pageOf(
    tableOf({
      a: like({ potions: { flat: { herb: 'murus', bonus: 8 } } }),
      b: like({ potions: { strong: { herb: 'ortigal', bonus: 4, stored: 3 } } }),
      c: like({ wounds, life: 11 }),
    }),
  )
  const action = givePotion(page, t)
  const { values } = filled(action, {})
  expect(values).toEqual({ vial: 'b/strong', target: 'c' })
  expect(textOf(page, action.preview(values))).toMatch(/grave, .*légère, 2 points de vie\. Suivent 50 minutes/)
  expect(textOf(page, action.preview({ ...values, target: 'a' }))).toContain('serait perdue')
})

test('RDD-53 full care says that it takes 20 minutes, and that a companion may fall into a coma', () => {
  const dying = { life: 3, endurance: 0, wounds: { cut: { grade: 'serious' } } }
  const page = pageOf(tableOf({ a: like(dressed), b: like(), c: like({ ...dying, name: 'Nim' }) }))
  const action = tend(page, t, 'fullCare', 'a', 'cut')
  const { seconds, ...passage } = passageOf(action, filled(action, {}).values)
  expect(seconds).toBe(20 * 60)
  expect(risksOf(game, page, [seconds], passage).map(({ label }) => t(label))).toContainEqual(
    expect.stringMatching(/Nim.*coma/),
  )
})

test('RDD-05 a period of work says how long it takes', () => {
  const page = pageOf(
    tableOf({ a: like({ tasks: { book: { name: 'Livre', score: 'intellect', period: 60, target: 4 } } }) }),
  )
  const reader = page.character('a')
  expect(passageOf(workOnTask(page, t, reader, 'book', reader.tasks.book), {})).toEqual({ seconds: 60 })
})

test('RDD-22 in a fight, first aid waits for the healer’s other action', () => {
  const fight = facing({ wounds: { cut: { grade: 'light' } } })
  expect(tend(pageOf(fight), t, 'firstAid', 'a', 'cut').disabled).toContain('phase 7')
  fight.send('declare', { who: 'a', intention: 'none' })
  fight.send('declare', { who: 'b', intention: 'other' })
  fight.send('beginRound')
  const action = tend(pageOf(fight), t, 'firstAid', 'a', 'cut')
  expect([action.disabled, filled(action, {}).values.who]).toEqual([undefined, 'b'])
})

test('someone who has fainted can only be given a passive check', () => {
  const page = pageOf(tableOf({ a: like({ endurance: 0 }) }))
  const action = checkAction(page, t, page.character('a'), { score: 'will' })
  expect(obstacleTo(t, action, filled(action, {}))).toBeUndefined()
  expect(obstacleTo(t, action, filled(action, { passive: false }))).toContain('jet subi')
})

test('the party’s routine changes only what is picked', async () => {
  const page = pageOf(tableOf({ a: like({ routine: { activity: 'march', sleepsAtNight: false } }), b: like() }))
  const action = routineAction(page, t)
  expect(await sentBy(action)).toEqual([])
  expect(await sentBy(action, { sleeps: 'yes' })).toEqual([{ party: ['a', 'b'], routine: { sleepsAtNight: true } }])
  expect(await sentBy(action, { activity: 'rest' })).toEqual([{ party: ['a', 'b'], routine: { activity: 'rest' } }])
})

test('RDD-64 an award made from a sheet goes to that traveller alone', () => {
  const page = pageOf(tableOf({ a: like(), b: like() }))
  expect(filled(award(page, t, 'sheet', page.character('b')), {}).values.party).toEqual(['b'])
})

test.each([
  [{ life: 1, endurance: 0 }, 'Sans connaissance'],
  [{ life: 0 }, 'Coma'],
  [{ life: -4 }, 'Coma'],
  [{ life: -5 }, 'Sans vie'],
])('RDD-48 %j reads “%s”', (vitals, state) => {
  const page = pageOf(tableOf({ a: like(vitals) }))
  expect(textOf(page, h(States, { look: page.characterView('a').look }))).toBe(state)
})

test('RDD-53 a care card keeps the healer’s die among a dying foe’s rolls', () => {
  const foe = { name: 'Brigand', role: 'foe', endurance: 0, wounds: { cut: { grade: 'critical' } } }
  const scene = tableOf({ a: like({ wounds: { cut: { grade: 'light', firstAid: true } } }), foe: like(foe) })
  // Ten minutes are 100 rounds, and life is rolled in each but the first.
  const events = scene.send('fullCare', { who: 'a', target: 'a' }, [...Array(99).fill(2), 17])
  const sections = narrate(game, t, { events, names: { a: 'Ysolde', foe: 'Brigand' } })
  const [shown] = drawn(pageOf(scene), h(Card, { sections })).split('<details')
  expect([...shown.matchAll(/class="die"[^>]*>(\d+)/g)].map(([, face]) => face)).toEqual(['17'])
})
