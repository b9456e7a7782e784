import { describe, expect, it } from 'vitest'
import { seededDice } from '../../dice/rolling/sources.ts'
import { contextOf, entitiesOfKind } from '../../engine/entities.ts'
import { Refusal } from '../../engine/words/label.ts'
import { translator } from '../../engine/words/translate.ts'
import { createExample } from '../../table/campaign/create.ts'
import { memoryLedger } from '../../table/journal/journal.ts'
import { recap } from '../../table/narration/recap.ts'
import { wordingOf } from '../../table/narration/wording.ts'
import { eventsIn } from '../testing.ts'
import { draftSchema, review } from './creation/creation.ts'
import { game } from './index.ts'
import { birthRank } from './sheet/aptitudes.ts'
import { dieOf } from './sheet/ladder.ts'
import { templates } from './sheet/templates.ts'
import { en, maelis, randomCall, swordsman, tableOf } from './testing.ts'

function exampleTable(language, seed = 'example') {
  let ids = 0
  return createExample(
    game,
    memoryLedger(),
    { dice: seededDice(seed), newId: () => `id-${++ids}`, wallClock: () => 0 },
    language,
  )
}

it('has example heroes who could have been created by the rules', async () => {
  const { entities } = await exampleTable('fr')
  const context = contextOf(entities)
  const heroes = entitiesOfKind(entities, 'character').filter(({ role }) => role === 'player')
  expect(heroes).toHaveLength(4)
  for (const { background, trade, aptitudes, resources } of heroes) {
    const gifts = Object.keys(aptitudes).filter(
      (id) => ['bow', 'sling', 'thrownDagger', 'care', 'feint'].includes(id) && birthRank(context, id) === 0,
    )
    const dice = Object.fromEntries(Object.entries(aptitudes).map(([id, { rank }]) => [id, dieOf(rank)]))
    const [face, given] = background === 'high' ? [10, 3] : [5, 2]
    const draft = draftSchema.parse({
      background: face,
      gifts: gifts.slice(0, given),
      trade,
      aptitudes: dice,
      resources,
    })
    expect(review(draft, context).faults).toEqual([])
  }
})

it.each(['fr', 'en'])(
  'words everything that random play leads to, and keeps its state valid, in %s',
  async (language) => {
    const missing = new Set()
    const t = translator(language, await wordingOf(language, game), (key) => missing.add(key))
    const seen = new Set()
    for (let game_ = 0; game_ < 6; game_++) {
      const table = await exampleTable(language, `${language}${game_}`)
      const die = seededDice(`calls ${language}${game_}`)
      for (let turn = 0; turn < 150; turn++) {
        try {
          const { added } = table.submit('gm', randomCall(table.entities, die), { script: {} })
          for (const type of eventsIn(added).types) seen.add(type)
          recap(game, t, table.show('gm', added), { arithmetic: true })
        } catch (thrown) {
          if (!(thrown instanceof Refusal)) throw thrown
          t(thrown.reason)
        }
      }
      for (const character of entitiesOfKind(table.entities, 'character'))
        expect(game.sheet.schema.parse(character)).toEqual(character)
      for (const fight of entitiesOfKind(table.entities, 'fight')) expect(game.fight.schema.parse(fight)).toEqual(fight)
    }
    expect([...missing, ...Object.keys(game.events).filter((type) => !t.has(`event.${type}`))]).toEqual([])
    expect(seen.size).toBeGreaterThan(50)
  },
  30_000,
)

describe('at a table with players', () => {
  const ambush = () =>
    tableOf({
      a: maelis(),
      b: { ...templates.knight, resources: { body: 2 } },
      c: { ...templates.archer, hidden: true },
    })

  it('shows a foe’s totals, but neither its dice nor its declarations', () => {
    const t = ambush().inFight({ ours: ['a'], theirs: ['b'] })
    const seat = t.seat('a')
    t.send('declare', { who: 'b', defensive: true, points: { a: 2 } })
    expect(t.table.view(seat)[`fight:${t.fight().id}`].fighters.b).toMatchObject({ defensive: false, points: {} })
    t.round([3, 12])
    const events = eventsIn(t.table.log(seat).entries)
    expect(events.sides).toEqual([10])
    expect(events.types.slice(-5)).toEqual(['roundBegins', 'exchange', 'rolled', 'compared', 'tookAdvantage'])
  })

  it('keeps a lurker out of the melee, and refuses them as if they did not exist', () => {
    const t = ambush()
    t.send('startFight', { sides: { ours: ['a'], theirs: ['b', 'c'] }, keepHidden: true })
    const seat = t.seat('a')
    expect(Object.keys(t.table.view(seat)[`fight:${t.fight().id}`].fighters)).toEqual(['a', 'b'])
    for (const id of ['c', 'nobody'])
      expect(t.by(seat).refusal('declare', { who: 'a', opponents: [id] })).toBe('unknownCharacter')
    t.send('declare', { who: 'c', opponents: ['a'] })
    expect(t.sheet('c').hidden).toBe(false)
  })

  it('shows a lurking archer only once the arrow is loosed', () => {
    const t = ambush()
    t.send('startFight', { sides: { ours: ['a'], theirs: ['c'] }, keepHidden: true })
    t.send('shoot', { who: 'c', target: 'a', missile: 'arrow', distance: 30 })
    expect(t.sheet('c').hidden).toBe(true)
    t.round([1])
    expect(t.sheet('c').hidden).toBe(false)
  })

  it('LYO-30 asks for the three real dice of a wound test at once', () => {
    const t = tableOf({ a: { aptitudes: { resistance: 'd10' }, equipment: { armour: 'iron' } } })
    t.live('setRealDice', { realDice: true })
    t.live('blow', { who: 'a', margin: 3, weapon: 'staff' })
    // Resistance d10, iron d8, staff d4.
    expect(t.pending().prompts.map(({ dice }) => dice.sides)).toEqual([10, 8, 4])
  })

  it('LYO-24 names the opponent of each part of a split die', () => {
    const t = tableOf({ a: swordsman('d12'), b: swordsman('d6'), c: swordsman('d6') }).inFight()
    t.live('setRealDice', { realDice: true })
    t.live('playRound')
    expect(
      t
        .pending()
        .prompts.map(({ who, label }) => `${who}: ${en(label)}`)
        .sort(),
    ).toEqual(['a: Sword d6 against b', 'a: Sword d6 against c', 'b: Sword d6', 'c: Sword d6'])
  })

  it('LYO-33 tells what Destiny does before it asks for the healing die', () => {
    const t = tableOf({ a: swordsman('d8'), b: swordsman('d8') }).inFight()
    t.send('setPair', { who: 'a', target: 'b', state: 'advantage' })
    t.live('setRealDice', { realDice: true })
    t.live('playRound')
    // 8 against 1; Resistance 1 less a sword's 10 is below 0; the last face of Destiny is blank.
    for (const face of [8, 1, 1, 10]) t.answer({ faces: [face] })
    const told = t.answer({ faces: [t.pending().prompts[0].dice.sides] })
    expect([told.grades, told.reported.at(-1), t.sheet('b').status]).toEqual([['blank'], 'putOut', 'outOfAction'])
    expect(t.pending().prompts.map(({ rule }) => rule)).toEqual(['LYO-36'])
    t.answer({ faces: [4] })
    // 10 − 4 + a wound of 7.
    expect([t.fight(), t.sheet('b').healing.days]).toEqual([undefined, 13])
  })

  it('asks for every real die of the exchanges at once', () => {
    const t = ambush().inFight({ ours: ['a'], theirs: ['b', 'c'] })
    t.live('setRealDice', { realDice: true })
    t.live('playRound')
    expect(
      t
        .pending()
        .prompts.map(({ who }) => who)
        .sort(),
    ).toEqual(['a', 'a', 'b', 'c'])
  })
})
