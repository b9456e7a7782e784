import { expect, test } from 'vitest'
import { chanceIn, oddsOf } from '../../../engine/runs/odds.ts'
import { refusalOf } from '../../testing.ts'
import { game } from '../index.ts'
import { duel } from '../testing.ts'
import { attackQuery, difficultyCurve, duelOf, particularChances, weighParticulars } from './odds.ts'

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

const order = { who: 'a', target: 'b', difficulty: -4 }
/** Unarmed, so that the dodge is the only defence: Evasion 10 at +1. */
const dodger = { characteristics: { agility: 11 }, armour: 'softLeather', weapons: {} }
/** Of the hundred throws of 2d10, those that reach this total. */
const reaching = (total) =>
  Array.from({ length: 100 }, (_, n) => Math.floor(n / 10) + (n % 10) + 2).filter((sum) => sum >= total).length / 100

test('RDD-25 RDD-41 an attack shows miss, defended and each grade of wound', () => {
  const odds = oddsOf(duelOf(duel({}, dodger).table.entities, order), attackQuery(order))
  const { counts, total } = counted({ luck: 0, armour: [2] })
  for (const [outcome, count] of counts)
    expect(chanceIn(odds, outcome === 'dodged' ? 'defended' : outcome)).toBeCloseTo(count / Number(total), 9)
})

test('RDD-25 the curve of the free difficulty', () => {
  const curve = difficultyCurve(duelOf(duel({}, dodger).table.entities, order), order)
  expect(curve).toHaveLength(11)
  for (const [size, { difficulty, chance }] of curve.entries()) {
    const [attack, dodge] = [Math.floor(6.5 * (13 - size)), 5 * (11 - size)]
    const force = Math.ceil(attack / 5)
    expect(difficulty + size).toBe(0)
    expect(chance).toBeCloseTo(((force * reaching(4) + (attack - force) * reaching(9)) * (100 - dodge)) / 1e4, 9)
  }
})

test('RDD-29 force, finesse or speed', () => {
  const fight = duelOf(duel({}, dodger).table.entities, order)
  const grave = (picked) => particularChances(fight, order, picked).of('grave')
  expect(grave('force').value).toBeCloseTo(0.65 * reaching(9), 9)
  expect(grave('finesse').value).toBeCloseTo(0.83 * reaching(14), 9)
  // The second blow meets no dodge, unless the first was a particular one (7 in 100). A stun adds a little.
  const [first, second] = [0.65 * reaching(14), 0.12 * reaching(9) + 0.46 * reaching(14)]
  expect(grave('speed').value).toBeCloseTo(first + (1 - first - 0.07 * 0.35) * second, 1)
})

test('a player’s odds stop at a secret sheet, and their advice owes it nothing', () => {
  const views = [dodger, { armour: 'plate' }].map((foe) => {
    const t = duel({}, { ...foe, role: 'foe' })
    return new Map(Object.entries(t.table.view(t.seat('a'))))
  })
  expect(refusalOf(() => oddsOf(duelOf(views[0], order), attackQuery(order)))).toBe('unknownCharacter')
  const [one, other] = views.map((view) => difficultyCurve(duelOf(view, order, view.get('figure:b').look), order))
  expect(one).toEqual(other)
  expect(one[0].chance).toBeGreaterThan(0)
})

test('RDD-25 foes who attack in a row take the difficulty that lands most often', () => {
  // Against a dodge of 5 × (11 − n): 84 × 45 at 0, 78 × 50, 71 × 55, 65 × 60, then 58 × 65.
  expect(duel({}, dodger).send('attack', { who: 'a', andNextFoes: true }, [80]).targets).toEqual([71])
})

test.each([
  // As above: force 47 in 100, finesse 23, speed about 35.
  ['force', dodger, -4],
  // A dodge that hardly ever fails is spent on the first blow, and the second lands.
  ['speed', { weapons: {}, characteristics: { agility: 20 }, skills: { dodge: 9 } }, 0],
])('RDD-29 the best choice is %s against %j', (expected, foe, difficulty) => {
  const aimed = { ...order, difficulty }
  const advice = weighParticulars(duelOf(duel({}, foe).table.entities, aimed), aimed, ['force', 'finesse', 'speed'])
  expect(advice.filter(({ isBest }) => isBest).map(({ picked }) => picked)).toEqual([expected])
})
