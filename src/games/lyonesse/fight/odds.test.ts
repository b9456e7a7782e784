import { describe, expect, it } from 'vitest'
import { oddsOf } from '../../../engine/runs/odds.ts'
import { game } from '../index.ts'
import { fraction, reduced, swordsman, tableOf } from '../testing.ts'
import { playStep } from './round.ts'

// The reference odds of the rules, found by running the very commands that the table runs.

function run(play, type, args) {
  game.commands[type].run(play, game.commands[type].args.parse(args))
}

function oddsOfCommand(t, type, args, settle) {
  return oddsOf(t.table.entities, {
    rule(play) {
      run(play, type, args)
      return 'nothing'
    },
    settle,
  })
}

it.each([
  ['d4-1', ['1', '3/4', '1/2', '1/4', '0', '0']],
  ['d4', ['1', '1', '3/4', '1/2', '1/4', '0']],
  ['d8', ['1', '1', '7/8', '3/4', '5/8', '1/4']],
  ['d20', ['1', '1', '19/20', '9/10', '17/20', '7/10']],
])('LYO-04 %s against −1, 0, 1, 2, 3 and 6', (die, expected) => {
  const t = tableOf({ a: { aptitudes: { stealth: die } } })
  const settle = ({ type }) => (type === 'succeeded' ? type : undefined)
  const chance = (difficulty) =>
    fraction(oddsOfCommand(t, 'check', { who: 'a', aptitude: 'stealth', difficulty }, settle), 'succeeded')
  expect([-1, 0, 1, 2, 3, 6].map(chance)).toEqual(expected)
})

const general = (combat) => swordsman('none', { aptitudes: { combat } })

it.each([
  ['d4 v d4', general('d4'), general('d4'), ['3/8', '1/4', '3/8', '1/2']],
  ['d4 v d4-1', general('d4'), general('d4-1'), ['5/8', '3/16', '3/16', '1600/1807']],
  ['d8 v d6', swordsman('d8'), swordsman('d6'), ['9/16', '1/8', '5/16', '1539/2114']],
  [
    'd8+1 v d8',
    swordsman('d8', { aptitudes: { shield: 'd6' }, equipment: { off: 'shield' } }),
    swordsman('d8'),
    ['9/16', '7/64', '21/64', '3744/5263'],
  ],
  ['d6−3 v d4', { aptitudes: { strength: 'd6' } }, general('d4'), ['1/8', '1/8', '3/4', '13/301']],
])('LYO-20 %s: win, tie, loss, first hit', (_name, a, b, expected) => {
  const settle = ({ type, who }) => (type === 'tookAdvantage' ? who : type === 'tied' ? type : undefined)
  const odds = oddsOfCommand(tableOf({ a, b }).inFight(), 'playRound', {}, settle)
  // p²(1+q)/(1−pq), over the square of win + loss.
  const [win, loss] = [odds.weights.get('a'), odds.weights.get('b')]
  const decided = win + loss
  const firstHit = reduced(win ** 2n * (decided + loss), decided * (decided ** 2n - win * loss))
  expect([fraction(odds, 'a'), fraction(odds, 'tied'), fraction(odds, 'b'), firstHit]).toEqual(expected)
})

describe('LYO-30, LYO-33, LYO-42, LYO-43 wound, Destiny, death', () => {
  const victim = (resistance, armour = null) => ({ aptitudes: { resistance }, equipment: { armour } })
  const settle = (event) => {
    if (event.type === 'unhurt' || event.type === 'died') return event.type
    if (event.type === 'putOut') return 'destiny'
    return undefined
  }
  /** Stops before the healing roll, which changes none of this. */
  const inAFight = (sheet) => tableOf({ b: sheet, a: swordsman('d8') }).inFight()
  const blow = (weapon, margin) => ['blow', { who: 'b', weapon, margin }]

  it.each([
    [victim('d4'), blow('sword', 2), ['39/40', '3/4', '3/80']],
    [victim('d6', 'leather'), blow('dagger', 2), ['119/192', '13/48', '13/960']],
    [victim('d8', 'iron'), blow('sword', 3), ['1/2', '3/16', '3/320']],
    [victim('d10', 'steel'), blow('sword', 1), ['11/50', '3/25', '3/500']],
    [victim('d6'), ['fall', { who: 'b', paces: 6 }], ['7/12', '5/12', '1/48']],
    [victim('d6'), ['poison', { who: 'b', poison: 'mild' }], ['3/4', '1/4', '1/80']],
  ])('%j, %j', (sheet, [type, args], expected) => {
    const odds = oddsOfCommand(inAFight(sheet), type, args, settle)
    expect([
      fraction(odds, 'nothing', 'destiny', 'died'),
      fraction(odds, 'destiny', 'died'),
      fraction(odds, 'died'),
    ]).toEqual(expected)
  })

  it('d6 and leather, after any hit by a d8 over a d6', () => {
    const t = inAFight(swordsman('d6', victim('d6', 'leather')))
    t.send('setPair', { who: 'a', target: 'b', state: 'advantage' })
    const { weights, denominator } = oddsOf(t.table.entities, {
      rule(play) {
        const fight = play.fight(t.fight().id)
        if (playStep(play, fight)) return 'noHit'
        playStep(play, fight)
        return 'nothing'
      },
      settle,
    })
    const given = { weights, denominator: denominator - weights.get('noHit') }
    expect([
      fraction(given, 'nothing', 'destiny', 'died'),
      fraction(given, 'destiny', 'died'),
      fraction(given, 'died'),
    ]).toEqual(['277/360', '2/5', '1/50'])
  }, 30_000)
})

it.each([
  [3, 'mist', '1/2', '1/4'],
  [1, 'borrowedVoice', '1/4', '1/16'],
])('LYO-48 level %i and %s: cast %s, cast and kept %s', (level, spell, cast, kept) => {
  const t = tableOf({ a: { magic: { level, spells: { [spell]: { memorised: true } } } } })
  const settle = ({ type }) => (['spellFailed', 'spellKept', 'forgot'].includes(type) ? type : undefined)
  const odds = oddsOfCommand(t, 'cast', { who: 'a', spell }, settle)
  expect([fraction(odds, 'spellKept', 'forgot'), fraction(odds, 'spellKept')]).toEqual([cast, kept])
})
