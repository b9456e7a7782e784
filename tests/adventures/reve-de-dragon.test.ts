import { expect, it } from 'vitest'
import { influenceOf } from '../../src/games/reve-de-dragon/checks/stars.ts'
import { draftSchema } from '../../src/games/reve-de-dragon/creation/draft.ts'
import { HOUR } from '../../src/games/reve-de-dragon/time/calendar.ts'
import { openAdventure } from './testing.ts'

/** From the Lyre to the Sleeping Castle. */
const ritualHours = [6, 7, 8, 9, 10, 11]

it.each(['fr', 'en'])('has four travellers that the creator would accept, in %s', async (language) => {
  const { game, party, context } = await openAdventure('reve-de-dragon', language)
  for (const { characteristics, skills, archetype, highDreamer, spells, weapons, armour } of party) {
    const bought = Object.fromEntries(Object.values(weapons).map(({ kind }) => [kind, 1]))
    const draft = { characteristics, skills, archetype, highDreamer, spells: Object.keys(spells), weapons: bought }
    expect(game.creation.review(draftSchema.parse({ ...draft, armour: armour.kind }), context()).faults).toEqual([])
  }
})

it('finds every check that the pages print, and the same in both languages', async () => {
  const both = await Promise.all(['fr', 'en'].map((language) => openAdventure('reve-de-dragon', language)))
  for (const { title, text, checks } of both.flatMap(({ pages }) => pages))
    expect(checks.length, title).toBe(text.match(/\p{Lu}{3,}(\/\p{L}| (à|at) )/gu)?.length ?? 0)
  const [fr, en] = both.map(({ pages }) => pages.flatMap(({ checks }) => checks.map(({ args }) => args)))
  expect(en).toEqual(fr)
})

it('RDD-15 gives the dreamer a good hour and a bad one for the ritual, whatever the day’s number', () => {
  for (let number = 1; number <= 12; number++) {
    const signs = ritualHours.map((hour) => Math.sign(influenceOf('reed', number, hour)))
    expect(signs).toEqual(expect.arrayContaining([1, -1]))
  }
})

it('is played from the footbridge to the star’s going home', async () => {
  const { table, gm, send, all, page, character, party, seats } = await openAdventure('reve-de-dragon')
  const seatOf = (name) => seats[party.findIndex((each) => each.name === name)]
  const act = (name, type, args, dice?) => send(seatOf(name), type, { who: character(name).id, ...args }, { dice })
  const eventsOf = ({ added }) => added.flatMap(({ events }) => events)
  const passHours = (count) => gm('advance', { seconds: count * HOUR })
  const who = character('Ombeline').id

  const hamlet = page('Malencontre')
  hamlet.showPassage()
  hamlet.showPicture()
  expect(hamlet.check('Saut')).toEqual({ score: 'agility', skill: 'jumping', difficulty: -1 })
  gm('groupCheck', { party: party.map(({ id }) => id), ...hamlet.check('Saut') })
  hamlet.handOver(0, character('Barnabé').id)
  expect(Object.values(character('Barnabé').items)).toContainEqual(
    expect.objectContaining({ kind: 'ortigal', quantity: 12 }),
  )
  page('Aubaine').handOver(0, who)
  expect(character('Ombeline').purse).toBe(810)

  page('tour').showPicture()
  act('Barnabé', 'readStars', {}, [20])
  const number = character('Barnabé').readings[0]
  expect(number).toBe(table.entities.get('world').stars[0])
  passHours(3)

  // The short way: no encounter, and the marsh is mastered.
  gm('giveMark', { who, kind: 'head', entry: 'well-thread' })
  act('Ombeline', 'ascend', {}, [1])
  act('Ombeline', 'moveHalfDream', { cell: 'F10' }, [1, 30])
  const arrival = eventsOf(act('Ombeline', 'moveHalfDream', { cell: 'E10' }, [1]))
  expect(arrival.map(({ type }) => type)).toContain('questAdvanced')
  gm('editCharacter', { who, edits: [{ path: ['spells', 'well-rite'], value: {} }] })
  act('Ombeline', 'descend')

  // Pipeau signs the receipt.
  const fight = page('mare').startEncounter()
  expect(Object.keys(all('fight')[0].fighters)).toHaveLength(8)
  gm('endFight', { fight })
  gm('editCharacter', { who: character('Pipeau').id, edits: [{ path: ['luckPoints'], value: 0 }] })

  const influence = (hour) => influenceOf('reed', number, hour)
  const best = ritualHours.toSorted((a, b) => influence(b) - influence(a))[0]
  passHours(best - 3)
  expect(character('Ombeline').asleep).toBeNull()
  act('Ombeline', 'ascend', {}, [1])
  const before = character('Ombeline').dreamPoints
  // RDD-61: Dream 14 at +3 − 6 + 3 is 70%. The stars add 14 points at +2, so 80 succeeds only thanks to them.
  const casting = eventsOf(act('Ombeline', 'cast', { spell: 'well-rite', circumstances: 3 }, [80]))
  expect([casting.some(({ type }) => type === 'spellActs'), character('Ombeline').dreamPoints]).toEqual([
    true,
    before - 4,
  ])

  page('L’aube').showPassage()
  page('L’aube').handOver()
  expect(JSON.stringify(table.view(seatOf('Pipeau')))).toContain('Le châle de l’étoile')
})
