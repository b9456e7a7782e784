import { expect, it } from 'vitest'
import { draftSchema, review } from '../../src/games/lyonesse/creation/creation.ts'
import { pairOf } from '../../src/games/lyonesse/fight/state.ts'
import { dieOf } from '../../src/games/lyonesse/sheet/ladder.ts'
import { openAdventure } from './testing.ts'

it.each([
  ['Maheut', 5, ['feint', 'riding']],
  ['Tibald', 1, ['care']],
  ['Osmond', 10, ['lore', 'care', 'etiquette']],
  ['Linotte', 5, ['fairyLore', 'sling']],
])('LYO-09 %s is a legal character, with every point spent', async (name, background, gifts) => {
  const { character, context } = await openAdventure('lyonesse')
  const { trade, age, resources, equipment, ...sheet } = character(name)
  const aptitudes = Object.fromEntries(Object.entries(sheet.aptitudes).map(([id, { rank }]) => [id, dieOf(rank)]))
  const draft = draftSchema.parse({ background, gifts, trade, age, aptitudes, resources, equipment })
  const { faults, budgets } = review(draft, context())
  expect(faults).toEqual([])
  for (const { spent, total } of budgets) expect(spent).toBe(total)
})

it.each(['fr', 'en'])('finds each check with its difficulty, in %s', async (language) => {
  const { pages } = await openAdventure('lyonesse', language)
  expect(pages.map(({ checks }) => checks.map(({ args }) => Object.values(args).join(' ')).join(', '))).toEqual([
    '',
    'eloquence 2, perception 3, fairyLore 2',
    'stealth 4, eloquence 3, lore 4',
    'movement 3, eloquence 4',
    'fairyLore 3, strength 6',
    'eloquence 8, dexterity 5, eloquence 6',
    'eloquence 15',
    '',
  ])
})

it('plays the night: points run out, a dormouse gives them back, and the glove falls unstained', async () => {
  const { page, character, gm, all } = await openAdventure('lyonesse')
  const [maheut, tibald, osmond, linotte] = ['Maheut', 'Tibald', 'Osmond', 'Linotte'].map((name) => character(name).id)
  const holds = (name) => Object.values(character(name).belongings).map((each) => each.name)

  page('bourg').showPassage()
  page('bourg').showPicture()
  page('bourg').handOver(0, tibald)
  expect(holds('Tibald')).toContain('Miche de Dormelle')
  expect(character('Tibald').purse).toBe(5 + 14)

  gm('check', { who: linotte, ...page('souper').check('Discrétion'), points: 4 }, { dice: [1] })
  page('souper').showPicture()
  gm('check', { who: osmond, ...page('gué').check('Éloquence'), points: 3 }, { dice: [2] })
  gm('check', { who: maheut, ...page('lavoir').check('Force'), points: 3 }, { dice: [4] })
  gm('advance', { seconds: 6 * 3600 })
  const pools = () => ['Maheut', 'Osmond', 'Linotte'].map((name) => character(name).pool)
  expect(pools()).toEqual([8 - 3, 7 - 3, 7 - 4])

  page('lavoir').handOver(0, osmond)
  expect(holds('Osmond')).toContain('Loir d’Osmond')
  gm('calm', {})
  gm('tension', {})
  expect(pools()).toEqual([8, 7, 7])

  page('vente').startEncounter()
  const lord = character('Gaudemar').id
  const holder = () => pairOf(all('fight')[0], maheut, lord).holder
  gm('declare', { who: maheut, action: 'melee', opponents: [lord], defensive: true })
  gm('setPair', { who: lord, target: maheut, state: 'advantage' })
  expect(holder()).toBe(lord)
  for (const points of [4, 4, 0]) {
    gm('declare', { who: maheut, points: { [lord]: points } })
    // Her dagger breaks the tie. The three other pairs are level, Tibald's shield included.
    gm('playRound', {}, { dice: [9, 9, 1, 2, 2, 2, 2, 2] })
    expect(holder()).toBe(maheut)
  }
  expect(character('Maheut').pool).toBe(0)
  expect(character('Gaudemar').wounds).toEqual({})
  gm('endFight', { fight: all('fight')[0].id })

  page('vente').handOver(0, maheut)
  expect(holds('Maheut')).toContain('Gant de peau d’anguille')
  page('matin').showPassage()
})
