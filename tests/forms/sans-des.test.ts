import { expect, it } from 'vitest'
import { game } from '../../src/games/sans-des/index.ts'
import { tableOf } from '../../src/games/sans-des/testing.ts'
import { formsOf } from './testing.ts'

const { t: words, tableFor, fill, open } = await formsOf(game)
const { declareAction, planOf } = await import('../../src/web/games/sans-des/fight/declare.tsx')
const { lineupSeen } = await import('../../src/web/games/sans-des/table.ts')
const [friend, foe] = [{ role: 'player' }, { role: 'foe' }]
const mage = { ...friend, characteristics: { intelligence: 12 }, spells: { healing: true, fireball: true } }

it('SAN-24 aims a blow or a harmful spell at an enemy, and at nobody if there are only friends', () => {
  const [amongFriends, withFoe] = [tableOf({ a: mage, b: friend }), tableOf({ a: mage, b: friend, c: foe })]
  for (const label of ['Coup isolé', 'Lancer un sort']) {
    expect(open(amongFriends, label, { focus: 'a', spell: 'fireball' }).obstacle).toBe('Cible : à choisir.')
    expect(open(withFoe, label, { focus: 'a', spell: 'fireball' }).values.target).toBe('c')
  }
})

it('SAN-26 heals a friend who is hurt, with no more mana than it takes', async () => {
  const t = tableOf({ a: mage, b: { ...friend, wounds: 2, bruises: 1 }, c: friend })
  const form = open(t, 'Lancer un sort', { focus: 'a', spell: 'healing' })
  expect(form.options('target')).toEqual(['b'])
  expect(await form.sent()).toEqual({ who: 'a', spell: 'healing', target: 'b', mana: 3 })
})

it('SAN-23 reopens a declaration as it was made', async () => {
  const t = tableOf({ a: mage, b: friend, c: foe })
  t.startFight(['a', 'b'], 'c')
  for (const declared of [
    { who: 'a', action: 'spell', spell: 'healing', target: 'b', mana: 2 },
    { who: 'a', action: 'attack', target: 'b' },
  ]) {
    t.send('declare', declared)
    const page = tableFor(t.table, 'gm')
    const [fight] = page.fights
    const lineup = lineupSeen(page, fight)
    const self = lineup.find(({ character }) => character.id === 'a')
    const action = declareAction(page, words, { fight, self, plan: planOf(page, fight, self, lineup) })
    expect(await fill(action).sent()).toMatchObject(declared)
  }
})

it('SAN-30 leaves a party whose members do different things as it is', async () => {
  const t = tableOf({ a: friend, b: friend })
  t.send('setActivity', { who: 'b', activity: 'busy' })
  expect(await open(t, 'Repos, marche ou course').sent()).toBeUndefined()
  expect(await open(t, 'Repos, marche ou course', { activity: 'resting' }).sent()).toEqual({
    party: ['a', 'b'],
    activity: 'resting',
  })
})
