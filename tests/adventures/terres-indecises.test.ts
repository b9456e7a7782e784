import { expect, it } from 'vitest'
import { draftSchema, review } from '../../src/games/terres-indecises/creation/creation.ts'
import { openAdventure } from './testing.ts'

it('IND-14 has four legal characters, with every point spent', async () => {
  const { party, context } = await openAdventure('terres-indecises')
  for (const { race, characteristics, skills, aptitudes, spells, armour, weapons } of party) {
    const kinds = Object.values(weapons).map(({ kind }) => kind)
    const draft = draftSchema.parse({ race, characteristics, skills, aptitudes, spells, armour, weapons: kinds })
    const { faults, budgets } = review(draft, context())
    expect(faults).toEqual([])
    expect(budgets.slice(0, 2).map(({ spent }) => spent)).toEqual([7, 10])
  }
})

it.each(['fr', 'en'])('finds each test with its difficulty, in %s', async (language) => {
  const { pages } = await openAdventure('terres-indecises', language)
  expect(pages.map(({ checks }) => checks.map(({ args }) => Object.values(args).join(' ')).join(', '))).toEqual([
    '',
    'patter, intimidation',
    'search easy, patter, intimidation, revelry',
    'patter, lore, revelry, patter hard',
    'athletics, tinkering, power hard, deftness, patter -10, intimidation, tinkering',
    'athletics easy, stealth hard, pilfering, patter, revelry, lore easy, piloting easy',
    'patter, stealth, tinkering easy, search, pilfering',
    'melee, pilfering hard, patter hard, lore hard',
    'piloting hard',
  ])
})

it('plays the afternoon: a liar overshoots, a fuse goes off, and the coach is beaten through his slippers', async () => {
  const { page, character, gm, all } = await openAdventure('terres-indecises')
  const [zelie, brunhilda, aristide] = ['Zélie', 'Brunehilde', 'Aristide'].map((name) => character(name).id)
  const levelOf = (who, args, die) => {
    const { added } = gm('test', { who, ...args, free: true }, { dice: [die] })
    return added[0].events.find(({ type }) => type === 'rolled').grade
  }

  page('Kiosque').showPassage()
  page('Kiosque').showPicture(1)
  // At level 6 he adds 30, so 66 is already too perfect.
  expect(levelOf(aristide, page('Kiosque').check('Baratin'), 66)).toBe('perfect')
  expect(levelOf(brunhilda, page('Embarras').check('Ripaille'), 20)).toBe('marginal')
  page('Embarras').handOver(0, zelie)
  expect(character('Zélie')).toMatchObject({ purse: 9 + 7, belongings: { potion: { count: 1 + 2 } } })

  expect(levelOf(zelie, page('poudrière').check('Athlétisme'), 1)).toBe('absoluteFailure')
  gm('wound', { who: zelie, steps: 2, damage: 'other' })
  gm('healWithDestiny', { who: zelie })
  expect(character('Zélie')).toMatchObject({ state: 'bruised', destiny: 8 })
  gm('groupTest', { party: [zelie, aristide], ...page('cabinet').check('Fouille'), atOnce: true })
  page('cabinet').handOver()

  page('séance').showPassage(1)
  page('séance').startEncounter(0, { dice: [1, 100, 1, 1, 1, 1, 1, 1] })
  const coach = character('Tranchet').id
  const blow = { who: brunhilda, target: coach, weapon: 'tromblache', mode: 'melee' }
  // Rank 5 against rank 2 is 3 steps where she aims, and her axe adds 1.
  gm('attack', { ...blow, zone: 'torso' }, { dice: [90, 40], choices: ['dodge'] })
  expect(character('Tranchet').state).toBe('fit')
  gm('attack', { ...blow, zone: 'feet' }, { dice: [90, 40], choices: ['dodge'] })
  expect(character('Tranchet').state).toBe('broken')
  gm('endFight', { fight: all('fight')[0].id })

  page('résultat').showPassage()
  page('résultat').handOver(0, brunhilda)
  expect(Object.values(character('Brunehilde').weapons).map(({ kind }) => kind)).toContain('ballottage-gavel')
})
