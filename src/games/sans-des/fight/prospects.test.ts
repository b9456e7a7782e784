import { expect, it } from 'vitest'
import { fr, tableOf } from '../testing.ts'

function hints(revealed, role = 'player', foe = {}) {
  const t = tableOf({
    guard: { role, strength: 9, speed: 6, weapons: ['oneHanded', 'club'], spells: ['fireball'] },
    bandit: { role: 'foe', revealed, agility: 9, speed: 10, endurance: 6, constitution: 6, ...foe },
  })
  const seat = t.table.requestSeat({ name: 'Joueuse', role: 'player' })
  t.send('admit', { seat, characters: ['guard'] })
  t.startFight('guard', 'bandit')
  t.send('playTurn', { ask: true })
  const [, { prompts }] = Object.entries(t.table.view(seat)).find(([key]) => key.startsWith('pending:'))
  return prompts[0].options.map(({ label, hint }) =>
    [label, hint].map((each) => each && fr(each).replaceAll('\u00a0', ' ')),
  )
}

it('SAN-24 SAN-29 says what each option would do to a foe whose figures are known', () => {
  expect(hints(true).map(([, hint]) => hint)).toEqual([
    '5 de dégâts : à terre en 5 tours',
    '5 de dégâts : à terre en 5 tours',
    'Impossible de distancer bandit',
    undefined,
  ])
})

it.each(['player', 'ally'])('SAN-24 stops at the first secret figure, for a character who is a %s', (role) => {
  expect(hints(false, role)[0][1]).toBe('14 de dégâts, avant une défense inconnue')
  expect(hints(false, role, { agility: 1, constitution: 20, speed: 1 })).toEqual(hints(false, role))
})
