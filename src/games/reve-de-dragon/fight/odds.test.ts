import { expect, test } from 'vitest'
import { oddsOf } from '../../../engine/odds.ts'
import { game } from '../index.ts'
import { duel } from '../testing.ts'

const verdicts = ['missed', 'dodged', 'unharmed', 'bruised', 'lightlyWounded', 'badlyWounded']

function oddsOfAttack(t, difficulty) {
  const { attack } = game.commands
  return oddsOf(t.table.entities, {
    rule: (play) => attack.run(play, attack.args.parse({ who: 'a', difficulty })),
    settle: ({ type, grade }) => (verdicts.includes(type) ? (grade ?? type) : undefined),
    tactic: (_who, question) => ({ option: { defence: 'dodge', luck: 'luck', particular: 'force' }[question.for] }),
  })
}

/** Counts the faces of the worked example: attack at 58 with 12 particulars, dodge at 35, bonus +4. */
function counted({ luck, armour }) {
  const counts = new Map()
  const add = (outcome, count) => counts.set(outcome, (counts.get(outcome) ?? 0) + count)
  // Out of 100³: the first die, then the call on luck and the second die.
  const reroll = 42 * luck
  const attacks = { force: 12 * (10_000 + reroll), plain: 46 * (10_000 + reroll) }
  const rest = 100 * armour.length * 100
  add('missed', (1e6 - attacks.force - attacks.plain) * rest)
  add('dodged', (attacks.force + attacks.plain) * 35 * armour.length * 100)
  for (const [how, count] of Object.entries(attacks)) {
    for (const protection of armour) {
      for (let dice = 0; dice < 100; dice++) {
        const total = Math.floor(dice / 10) + (dice % 10) + 2 + (how === 'force' ? 9 : 4) - protection
        const row = ['unharmed', 'bruised', 'light', 'serious', 'critical'][
          [0, 10, 15, 19].filter((n) => total > n).length
        ]
        add(row, count * 65)
      }
    }
  }
  return { counts, total: BigInt(1e6 * rest) }
}

test.each([
  ['against soft leather', {}, 'softLeather', { luck: 0, armour: [2] }],
  ['with luck, against 1d3 − 1', { luckPoints: 12 }, { protection: 3, degraded: 2 }, { luck: 48, armour: [0, 1, 2] }],
])('RDD-25 RDD-41 the exact odds of a whole attack %s', (_name, a, armour, figures) => {
  const t = duel(a, { characteristics: { agility: 11 }, armour })
  const { weights, denominator } = oddsOfAttack(t, -4)
  const { counts, total } = counted(figures)
  const scaled = (map, by) => Object.fromEntries([...map].map(([outcome, weight]) => [outcome, BigInt(weight) * by]))
  expect(scaled(weights, total)).toEqual(scaled(counts, denominator))
})
