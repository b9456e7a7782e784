import './browser-globals.ts'
import { describe, expect, it } from 'vitest'
import { game } from '../../src/games/redon/index.ts'
import { duel, tableOf } from '../../src/games/redon/testing.ts'
import { filled, obstacleTo, passageOf, submit } from '../../src/web/core/forms/filled.ts'
import { groupCheck } from '../../src/web/games/redon/checks/checks.tsx'
import { shootAction } from '../../src/web/games/redon/fight/shoot.tsx'
import { equipAction } from '../../src/web/games/redon/gear/arms-actions.tsx'
import { balsamonAction } from '../../src/web/games/redon/health/balsamon.ts'
import { careAction } from '../../src/web/games/redon/health/care-actions.tsx'
import { castAction } from '../../src/web/games/redon/magic/cast.tsx'
import { skillUse } from '../../src/web/games/redon/sheet/skills.tsx'
import { trainingAction } from '../../src/web/games/redon/sheet/training.tsx'
import { routineAction } from '../../src/web/games/redon/time/routine-action.ts'
import { risksOf } from '../../src/web/table/time/risks.ts'
import { clientOf } from './client.ts'

const { t, tableFor } = await clientOf(game)
const hour = 3600

/** What the GM's forms are built from, with `a` at hand. */
function uiOf(played) {
  const table = tableFor(played.table, 'gm')
  return { table, t, character: table.character('a') }
}

function apply(played, action, typed = {}, dice = []) {
  return submit(action, filled(action, typed), async (type, args) =>
    Boolean(played.send(type, JSON.parse(JSON.stringify(args)), dice)),
  )
}

const optionsOf = (action, name, typed = {}) =>
  filled(action, typed)
    .fields.find((field) => field.name === name)
    .options.map(({ value }) => value)

describe('activity and supplies', () => {
  function travellers() {
    const played = tableOf({ a: { routine: { activity: 'march' } }, b: { routine: { activity: 'stroll' } } })
    played.send('setRoutine', { party: ['a', 'b'], water: 23 / 24 })
    const routines = () =>
      ['a', 'b'].map((id) => played.sheet(id).routine).map((each) => [each.activity, each.waterUntil - played.now()])
    return { played, routines, action: routineAction(uiOf(played).table, t) }
  }

  it('RED-75 leaves 23 hours of water, and each activity, when something else is changed', async () => {
    const { played, routines, action } = travellers()
    await apply(played, action, { warmClothing: true })
    expect(routines()).toEqual([
      ['march', 23 * hour],
      ['stroll', 23 * hour],
    ])
    expect(played.sheet('b').routine.warmClothing).toBe(true)
  })

  it('RED-75 shows the routine of those who are ticked, and changes theirs alone', async () => {
    const { played, routines, action } = travellers()
    expect(filled(action, { party: ['b'] }).values.activity).toBe('stroll')
    await apply(played, action, { party: ['b'], activity: 'march', waterDays: 2 })
    expect(routines()).toEqual([
      ['march', 23 * hour],
      ['march', 48 * hour],
    ])
  })
})

describe('spells', () => {
  const mage = { astralEnergy: 8, spells: ['balsamon', 'daze', 'flameDart', 'veil'] }

  it('RED-87 aims a hostile spell at an enemy, a healing one at a hurt friend, and a veil at its caster', () => {
    const ui = uiOf(tableOf({ a: mage, b: { life: 28 }, c: { life: 10 }, foe: { role: 'foe', life: 1 } }))
    expect(mage.spells.map((spell) => filled(castAction(ui, spell), {}).values.target)).toEqual([
      'c',
      'foe',
      'foe',
      'a',
    ])
    expect(optionsOf(castAction(ui, 'flameDart'), 'target')).toEqual(['b', 'c', 'foe'])
    expect(optionsOf(castAction(ui, 'balsamon'), 'target')).toEqual(['b', 'c', 'foe'])
  })

  it('RED-87 aims at no friend when there is no enemy', () => {
    const action = castAction(uiOf(tableOf({ a: mage, b: {} })), 'flameDart')
    expect(obstacleTo(t, action, filled(action, {}))).toBe('Ce sort demande une cible.')
  })

  it('RED-87 in a fight, lists only fighters, and does not heal the enemy by default', () => {
    const played = duel({ a: mage, b: { life: 5 } })
    played.send('addCharacters', { characters: [{ id: 'c', name: 'c', sheet: {} }] })
    const action = castAction(uiOf(played))
    expect(optionsOf(action, 'target', { spell: 'veil' })).toEqual(['a', 'b'])
    expect(filled(action, { spell: 'balsamon' }).values.target).toBeUndefined()
  })

  it('RED-93 offers the points that are needed, as far as the caster can pay', () => {
    const action = castAction(uiOf(tableOf({ a: mage, b: { life: 28 }, c: { life: 10 } })), 'balsamon')
    expect(['b', 'c'].map((target) => filled(action, { target }).values.points)).toEqual([2, 8])
  })

  it('RED-87 says that a spell cannot be paid for', () => {
    const ui = uiOf(tableOf({ a: { ...mage, astralEnergy: 7 } }))
    expect(castAction(ui, 'veil').disabled).toContain('pas assez')
  })
})

describe('care', () => {
  const healer = { skills: { firstAid: 3, treatFever: 1, climbing: 1 } }

  it('RED-20 the skill, tapped on a sheet, gives a friend 4 life at degree III, in five minutes', async () => {
    const played = tableOf({ a: healer, b: { life: 20 } })
    const [action, start] = [skillUse(uiOf(played), 'firstAid'), played.now()]
    expect(passageOf(action, filled(action, {}).values).seconds).toBe(300)
    await apply(played, action, {}, [14])
    expect([played.sheet('b').life, played.now() - start]).toEqual([24, 300])
    expect(skillUse(uiOf(played), 'firstAid').disabled).toBe('Déjà soigné aujourd’hui')
  })

  it('RED-69 offers neither first aid nor Balsamon for heat damage alone', () => {
    const ui = uiOf(tableOf({ a: { ...healer, temporaryDamage: { heat: 6 } } }))
    expect([careAction(ui, 'a'), balsamonAction(ui), skillUse(ui, 'firstAid')].map(({ disabled }) => disabled)).toEqual(
      ['Aucun point de vie à rendre', 'Aucun point de vie à rendre', 'Personne à soigner'],
    )
  })

  it('RED-82 offers the 20 points that stop a severed limb bleeding, and then no more', async () => {
    const played = tableOf({ a: {} })
    played.send('criticalWound', { who: 'a', kind: 'severedLimb', limb: 'leftLeg' })
    expect(filled(balsamonAction(uiOf(played)), {}).values.points).toBe(20)
    await apply(played, balsamonAction(uiOf(played)))
    expect(balsamonAction(uiOf(played)).disabled).toBe('Aucun point de vie à rendre')
  })

  it('RED-82 puts a tourniquet first, and warns that other care would let him bleed to death', () => {
    const played = tableOf({ a: healer, b: { life: 20 }, c: {} })
    played.send('criticalWound', { who: 'c', kind: 'severedLimb', limb: 'leftLeg' })
    const ui = uiOf(played)
    const action = skillUse(ui, 'firstAid')
    const warnings = optionsOf(action, 'care').map((care) => {
      const { seconds, ...passage } = passageOf(action, { care })
      return [seconds, risksOf(game, ui.table, [seconds], passage).map(({ label }) => t(label))]
    })
    expect(warnings).toEqual([
      [2, []],
      [300, expect.arrayContaining(['c risque de mourir'])],
    ])
  })

  it('RED-18 RED-19 climbing starts a climb, and a fever is treated only on the feverish', () => {
    const ui = uiOf(tableOf({ a: healer, b: { afflictions: { marshFever: { at: 1e9 } } } }))
    expect(skillUse(ui, 'climbing').id).toBe('climb')
    expect(optionsOf(skillUse(ui, 'treatFever'), 'target')).toEqual(['b'])
  })
})

it('RED-36 spends no turn on a grip that was not changed', async () => {
  const played = duel({ a: { gear: ['sword', 'leather'] }, b: {} })
  await apply(played, equipAction(uiOf(played)))
  expect(played.fight().turn).toBe('a')
  await apply(played, equipAction(uiOf(played)), { main: undefined })
  expect([played.fight().turn, played.sheet('a').equipped]).toMatchObject(['b', { main: null, armour: 'leather' }])
})

it('RED-54 teaches a spell without undoing what was taught meanwhile', async () => {
  const played = tableOf({ a: {} })
  const action = trainingAction(uiOf(played))
  await apply(played, trainingAction(uiOf(played)), { kunTo: true })
  await apply(played, action, { spells: ['veil'], astralEnergy: 12 })
  expect(played.sheet('a')).toMatchObject({ training: { kunTo: true }, spells: ['veil'], astralEnergy: 12 })
})

it('RED-45 will not send a shot that is out of range', () => {
  const action = shootAction(uiOf(tableOf({ a: { gear: ['shortBow'] } })))
  expect(obstacleTo(t, action, filled(action, { distance: 5000 }))).toContain('Hors de portée')
})

it('RED-01 RED-15 ticks the unconscious for a group’s save alone', () => {
  const played = tableOf({ a: {}, b: {} })
  played.send('setCondition', { who: 'b', condition: 'knockedOut' })
  const action = groupCheck(uiOf(played).table, t)
  expect(['quality', 'save'].map((kind) => filled(action, { kind }).values.party)).toEqual([['a'], ['a', 'b']])
})
