import { describe, expect, test } from 'vitest'
import { appraise } from '../gear/gems.ts'
import { game } from '../index.ts'
import { facing, like, tableOf } from '../testing.ts'
import { DAY, MINUTE } from '../time/calendar.ts'
import { stepDifficulty } from './alchemy.ts'

const who = 'a'

/** With this entry in its list, under the id `x`. */
function listing(kind, entry, sheets, setup?) {
  const t = tableOf(sheets, setup)
  t.send('setContent', { kind, id: 'x', entry: { name: 'X', ...entry } })
  return t
}
const carried = (t) => game.goods.carried(t.sheet(who), t.context()).filter(({ thing }) => thing.item)

describe('RDD-79', () => {
  test.each([
    ['bleu', null, 0],
    ['noir-noir', null, -1],
    ['Noir - noir', null, -1],
    ['gris-bleu', null, -2],
    ['gris-gris-bleu', null, -3],
    ['bleu', -5, -5],
  ])('%s, stated at %s, is at %d', (terms, difficulty, expected) => {
    expect(stepDifficulty({ test: 'colour', terms, difficulty })).toBe(expected)
  })

  const steps = [
    { test: 'colour', terms: 'gris-gris-bleu' },
    { test: 'consistency', terms: 'lapin' },
  ]
  const alchemist = (items) => listing('recipe', { steps }, { a: like({ skills: { alchemy: 1 }, items }) })

  test.each([[{ kind: 'crystal' }], [{ name: 'Cristal alchimique' }]])(
    'with %j the colour is at 48, then Dexterity 11 at +1',
    (crystal) => {
      const events = alchemist({ crystal }).send('followRecipe', { who, recipe: 'x' }, [30, 60])
      expect([events.targets, events.reported]).toEqual([
        [48, 60],
        ['prepares', 'recipeDone'],
      ])
    },
  )

  test('with no crystal it is at 24, and 30 spoils the recipe at once', () => {
    const events = alchemist({}).send('followRecipe', { who, recipe: 'x' }, [30])
    expect([events.targets, events.reported.at(-1)]).toEqual([[24], 'recipeSpoilt'])
  })

  test('a consistency needs no crystal, and spoils it too', () => {
    const events = alchemist({}).send('followRecipe', { who, recipe: 'x' }, [24, 61])
    expect([events.targets, events.reported.at(-1)]).toEqual([[24, 60], 'recipeSpoilt'])
  })

  test('a recipe with no step, or one that is backstage, is refused to a player', () => {
    const t = listing('recipe', {}, { a: like() })
    expect(t.refusal('followRecipe', { who, recipe: 'x' })).toBe('noSteps')
    t.send('importContent', { content: { recipe: { y: { entry: { name: 'Y', steps }, backstage: true } } } })
    expect(t.by(t.seat(who)).refusal('followRecipe', { who, recipe: 'y' })).toBe('unknownEntry')
  })

  test('players learn nothing of a foe’s recipe', () => {
    const t = tableOf({ a: like({ role: 'foe' }) })
    t.send('setContent', { kind: 'recipe', id: 'x', entry: { name: 'Philtre', steps }, offered: false })
    t.send('followRecipe', { who, recipe: 'x' }, [30])
    const log = JSON.stringify(t.table.log(t.spectator))
    expect([/recipeSpoilt/.test(log), /Philtre|gris/.test(log)]).toEqual([true, false])
  })

  test('a gem of size 6, purity 5 and quality 2 has enchantability 4, and is worth 32 sols', () => {
    const gem = { size: 6, purity: 5, quality: 2 }
    expect(appraise(gem)).toEqual({ inertia: 2, enchantability: 4, dreamPoints: 28, price: 32, encumbrance: 0.0042 })
    expect(appraise({ size: 1, purity: 1, quality: -3 })).toMatchObject({ enchantability: 0, price: 0 })
    const t = listing('gem', gem, { a: like({ purse: 3300 }) })
    t.send('buy', { who, ware: 'gem:x' })
    expect([t.sheet(who).purse, carried(t)]).toMatchObject([100, [{ price: 3200, thing: { item: { gem } } }]])
  })
})

describe('RDD-80', () => {
  const chef = like({ characteristics: { smellTaste: 12 }, skills: { cooking: 3 } })

  test('Smell-Taste 12 and Cuisine +3 at level 3: chance 60, and 25 makes 8 portions of quality 4', () => {
    const t = listing('dish', { level: 3, sustenance: 4 }, { a: chef })
    expect(t.send('cook', { who, dish: 'x', batches: 2 }, [25]).targets).toEqual([60])
    const item = { name: 'X', kind: 'food', encumbrance: 0.1, taste: { quality: 4, exoticism: 0 } }
    expect(carried(t)).toMatchObject([{ count: 8, price: 4, thing: { item } }])
  })

  test.each([
    [{ sustenance: 2.9, exoticism: -2 }, 50, 2, 3, { quality: 3, exoticism: -2 }],
    [{ sustenance: 0.5, exoticism: -2 }, 100, 1, 0, { quality: -3, exoticism: -3, sustenance: 0.5 }],
  ])('%j with a die of %d makes %d, at %d deniers', (dish, die, count, price, taste) => {
    const t = listing('dish', { level: 3, ...dish }, { a: chef })
    t.send('cook', { who, dish: 'x' }, [die])
    expect(carried(t).map((good) => [good.count, good.price, good.thing.item.taste])).toEqual([[count, price, taste]])
  })

  const meal = (taste, more = {}, setup?) =>
    tableOf({ a: like({ items: { pie: { kind: 'food', quantity: 2, taste } }, ...more }), b: like(), c: like() }, setup)
  const pie = { who, item: 'pie' }
  const after = (t) => [t.sheet(who).items.pie?.quantity, t.sheet(who).morale]

  test('Ysolde tastes quality 4 at 45: 20 earns a happy morale roll, and 46 nothing', () => {
    const t = meal({ quality: 4 })
    expect(t.send('eat', pie, [20, 5]).targets).toEqual([45, 9])
    expect(after(t)).toEqual([1, 1])
    t.send('eat', pie, [46])
    expect(after(t)).toEqual([undefined, 1])
  })

  test.each([
    [0, -4],
    [3, 3],
  ])('quality %d leaves Cuisine %d cold', (quality, cooking) => {
    expect(meal({ quality }, { skills: { cooking } }).send('eat', pie).rolls).toHaveLength(0)
  })

  test.each([
    // Will 12 at −4 − 2 is 24.
    [[25], ['leave'], [2, 0]],
    [[25, 15], ['eat'], [1, -1]],
    [[24, 20, 5], [], [1, 1]],
  ])('at exoticism −2, dice %j and the choice %j leave %j portions and morale', (dice, choices, expected) => {
    const t = meal({ quality: 4, exoticism: -2 })
    expect(t.send('eat', pie, dice, choices).targets[0]).toBe(24)
    expect(after(t)).toEqual(expected)
  })

  test('RDD-65 a drink is tasted likewise, then goes to the head', () => {
    // Life 13 at −2.
    expect(meal({ quality: 4, alcohol: 2 }).send('eat', pie, [46, 30]).targets).toEqual([45, 52])
  })

  test('RDD-65 what was eaten comes off that day’s ration', () => {
    const items = { pie: { kind: 'food', quantity: 10 }, water: { kind: 'water', quantity: 12 } }
    const t = meal(undefined, { items }, { settings: { provisions: true }, seed: 1 })
    t.send('eat', pie)
    t.send('advance', { seconds: DAY }, null)
    expect([t.sheet(who).items.pie.quantity, t.sheet(who).privation]).toEqual([7, 0])
    t.send('advance', { seconds: DAY }, null)
    expect(t.sheet(who).items.pie.quantity).toBe(4)
  })

  test('a meal is served to all, or to nobody', () => {
    const t = meal({ quality: 4 })
    expect(t.refusal('serveMeal', { ...pie, party: ['a', 'b', 'c'] })).toBe('tooFewOf')
    t.send('serveMeal', { ...pie, party: ['b', 'c'] }, [46, 20, 5])
    expect([t.sheet(who).items, t.sheet('b').morale, t.sheet('c').morale]).toEqual([{}, 0, 1])
  })

  test('nobody eats a rope, or cooks in a fight', () => {
    expect(meal(undefined, { items: { pie: { name: 'Rope' } } }).refusal('eat', pie)).toBe('notEdible')
    expect(facing().refusal('cook', { who, dish: 'waysideSoup' })).toBe('noLeisureInFight')
  })
})

describe('RDD-81', () => {
  test('a dance takes either score that it allows, and no other', () => {
    const t = tableOf({ a: like({ skills: { dancing: 4 } }) })
    const dance = (score) => t.send('perform', { who, work: 'heronStep', score }, [45])
    expect([dance(undefined).targets, dance('appearance').targets]).toEqual([[65], [50]])
    expect(dance('appearance').first('quality').quality).toBe(4)
    expect(t.refusal('perform', { who, work: 'heronStep', score: 'will' })).toBe('scoreNotAllowed')
    expect(t.refusal('perform', { who, skill: 'dancing' })).toBe('noLevel')
  })

  const darts = (b = {}) => listing('game', { scores: ['hearing', 'throw'], base: -6 }, { a: like(), b: like(b) })

  test('Throw 12 and Jeu −11 play at the base of −6, and a better Jeu at its own level', () => {
    const t = darts({ skills: { gaming: -2 } })
    const play = (args, die) => t.send('playGame', { who, game: 'x', ...args }, [die])
    expect([play({}, 24).reported.at(-1), play({}, 25).reported.at(-1)]).toEqual(['gameWon', 'gameLost'])
    expect(
      [play({}, 50), play({ score: 'hearing' }, 50), play({ who: 'b' }, 50)].flatMap(({ targets }) => targets),
    ).toEqual([24, 20, 48])
    expect(t.refusal('playGame', { who, game: 'x', score: 'will' })).toBe('scoreNotAllowed')
  })

  test('over five checks, 20, 50, 4, 90 and 11 total 4', () => {
    const events = darts().send(
      'holdContest',
      { party: ['a', 'b'], game: 'x', how: 'points' },
      [20, 50, 4, 90, 11, 20, 20, 20, 50, 50],
    )
    expect([events.ofType('gameScored').map(({ points }) => points), events.first('prevails').who]).toEqual([
      [4, 3],
      'a',
    ])
  })

  test('RDD-06 between players the better outcome wins, and equal ones tie', () => {
    const t = darts()
    const match = (dice) => t.send('holdContest', { party: ['a', 'b'], game: 'x' }, dice).at(-1)
    expect([match([20, 11]), match([20, 24])]).toMatchObject([{ type: 'prevails', who: 'b' }, { type: 'deadlock' }])
    expect(t.refusal('holdContest', { party: ['a'], game: 'x' })).toBe('needsTwoPlayers')
  })

  test('a book is read by 60 minutes, for 2 fatigue each, and taken up where it was left', () => {
    const t = listing('book', { difficulty: -2, target: 3 }, { a: like({ skills: { writing: 1 } }) })
    t.send('buy', { who, ware: 'book:x' })
    t.by(t.seat(who)).send('readBook', { who, book: 'x' })
    expect(t.refusal('readBook', { who, book: 'x' })).toBe('alreadyReading')
    expect(t.advance(60 * MINUTE, [40]).targets).toEqual([45])
    t.send('readBook', { who, book: 'herbal' })
    t.send('readBook', { who, book: 'x' })
    expect(t.advance(60 * MINUTE, [20]).first('taskDone').task).toBe('X')
    expect(t.sheet(who).fatigue).toBe(4)
  })
})
