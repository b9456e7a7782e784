import { expect, it } from 'vitest'
import { tableOf } from '../testing.ts'

function afflict(t, who, entry) {
  t.send('setContent', { kind: 'houseConditions', id: 'drunk', entry: { name: 'Ivre', value: -2, ...entry } })
  t.send('applyCondition', { party: [who], condition: 'drunk' })
}
const margin = (t, test) => t.send('test', { who: 'adam', difficulty: 5, ...test }).ofType('compared')[0].margin

it('SAN-04 SAN-03 counts a condition in the tests and contests that it names, while it lasts', () => {
  const t = tableOf({ adam: {}, eve: {} })
  afflict(t, 'adam', { on: ['dexterity'], lasts: 60 })
  expect(margin(t, { characteristic: 'strength' })).toBe(0)
  expect(margin(t, { characteristic: 'agility' })).toBe(-2)
  expect(t.told()).toContain('Agilité 5 − 2 (Ivre)')
  expect(t.send('contest', { who: 'eve', target: 'adam', characteristic: 'speed' }).ofType('prevails')[0].who).toBe(
    'eve',
  )
  t.advance(60)
  expect(margin(t, { characteristic: 'agility' })).toBe(0)
})

it.each([
  ['melee', 3 + 5 + 5],
  ['ranged', 5 + 3 + 5],
  ['spell', 5 + 5 + 3],
])('SAN-24 SAN-26 counts a condition on %s in that damage alone', (kind, total) => {
  const t = tableOf({ adam: { weapons: ['oneHanded', 'bow'], spells: ['fireball'] }, eve: {} })
  afflict(t, 'adam', { on: [kind] })
  const blows = {
    melee: ['strike', { weapon: 'oneHanded' }],
    ranged: ['strike', { weapon: 'bow' }],
    spell: ['cast', { spell: 'fireball' }],
  }
  for (const [each, [type, args]] of Object.entries(blows)) {
    t.send(type, { who: 'adam', target: 'eve', ...args })
    expect(t.told().includes('(Ivre)')).toBe(each === kind)
  }
  expect(t.sheet('eve').wounds).toBe(total)
})

it('SAN-04 adds the bonus of one of the GM’s skills to its characteristic', () => {
  const t = tableOf({ adam: { precision: 7, skills: { locks: 3 } } })
  expect(t.refusal('test', { who: 'adam', skill: 'locks', difficulty: 5 })).toBe('unknownEntry')
  expect(t.refusal('test', { who: 'adam', difficulty: 5 })).toBe('whichCharacteristic')
  t.send('setContent', { kind: 'skill', id: 'locks', entry: { name: 'Crochetage', characteristic: 'precision' } })
  expect(margin(t, { skill: 'locks' })).toBe(5)
  expect(t.told()).toContain('Précision 7 + 3 (Crochetage)')
})
