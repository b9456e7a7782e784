import { describe, expect, it } from 'vitest'
import { seededDice } from '../../../dice/rolling/sources.ts'
import { professions, races } from '../content/people.ts'
import { game } from '../index.ts'
import { tableOf } from '../testing.ts'
import { creation } from './creation.ts'

describe('creation', () => {
  const dice = {
    courage: 5,
    intelligence: 2,
    charisma: 3,
    dexterity: 6,
    strength: 6,
    wisdom: 1,
    constitution: 4,
    perception: 3,
    height: 12,
    gold1: 3,
    gold2: 4,
  }
  const draft = {
    dice,
    profession: 'warrior',
    weapon: 'sword',
    skills: ['swimming', 'riding', 'mime'],
    subject: 'cheval',
  }
  function create(changes = {}, t = tableOf({})) {
    t.send('createCharacter', { id: 'a', name: 'Ulrich', draft: { ...draft, ...changes } })
    return t.sheet('a')
  }
  const faultsOf = (changes, t = tableOf({})) =>
    creation.review(creation.draft.parse({ ...draft, ...changes }), t.context()).faults.map(({ label }) => label.key)

  it('RED-11 builds the example, with its life, gold, clothes and weapon', () => {
    const sheet = create()
    expect(Object.values(sheet.qualities)).toEqual([12, 9, 10, 13, 13, 8, 11, 10])
    expect(sheet).toMatchObject({
      level: 1,
      life: 30,
      attack: 10,
      parry: 8,
      purse: 35,
      equipped: { main: 'weapon', armour: 'clothes' },
    })
  })

  it.each([
    ['magician', 30, 0],
    ['priest', 0, 30],
    ['rondraPriest', 0, 30],
    ['warrior', 0, 0],
  ])('RED-11 a new %s has %d astral energy and %d Karma', (profession, astralEnergy, karma) => {
    expect(create({ profession })).toMatchObject({ astralEnergy, karma })
  })

  it('RED-11 names what is missing or impossible', () => {
    expect(faultsOf({ dice: { ...dice, courage: 7 }, weapon: 'fangs' })).toEqual([
      'fault.impossibleFace',
      'fault.weapon',
    ])
    expect(faultsOf({ dice: {}, profession: null })).toEqual(['fault.unrolled', 'fault.profession'])
  })

  it.each([
    ['amazon', 177],
    ['barbarian', 187],
    ['elf', 172],
    ['kender', 122],
  ])('RED-13 %s stands %d cm on a 12', (race, heightCm) => {
    expect(create({ race }).heightCm).toBe(heightCm)
  })

  it('RED-13 RED-14 offers the 18 races and 40 professions that are published', () => {
    expect([races, professions].map(({ entries }) => Object.keys(entries).length)).toEqual([18, 40])
  })

  it('RED-14 a GM who owns the book can give a profession its minimums and figures', () => {
    const t = tableOf({})
    const entry = { minimums: { courage: 13 }, baseLife: 35, professionalSkills: ['swimming'] }
    t.send('setContent', { kind: 'profession', id: 'warrior', entry })
    expect(faultsOf({}, t)).toEqual(['fault.minimum'])
    expect(create({ dice: { ...dice, courage: 6 } }, t)).toMatchObject({
      baseLife: 35,
      skills: { swimming: { professional: true } },
    })
  })

  it('RED-21 takes three different skills, or those that 3D20 name', () => {
    expect(create().skills.riding).toMatchObject({ degree: 1, subject: 'cheval' })
    expect(faultsOf({ skills: ['mime', 'mime', 'riding'] })).toEqual(['fault.skills'])
    const rolled = { dice: { ...dice, skill1: 11, skill2: 11, skill3: 5 }, skills: ['mime'] }
    expect(create(rolled, tableOf({}, { settings: { rolledSkills: true } })).skills).toMatchObject({
      climbing: { degree: 2 },
      mime: { degree: 1 },
    })
  })

  it('RED-11 a random character keeps within the dice', () => {
    const context = tableOf({}).context()
    const die = seededDice('creation')
    for (let run = 0; run < 20; run++) {
      const sheet = game.sheet.schema.parse({
        ...creation.build(creation.random(die, context, 'fr').draft, context),
        id: 'a',
        name: 'A',
      })
      expect(Object.values(sheet.qualities).filter((score) => score < 8 || score > 13)).toEqual([])
    }
  })

  it('RED-16 a level takes its experience, and gives Constitution 18 six life on a 4', () => {
    const { send, refusal, sheet } = tableOf({ a: { constitution: 18, parry: 18, experience: 99 } })
    const choices = { who: 'a', quality: 'courage', combat: 'attack', skill: 'mime' }
    expect(refusal('levelUp', choices)).toBe('needsExperience')
    send('award', { party: ['a'], experience: 200 })
    expect(refusal('levelUp', { ...choices, combat: 'parry' })).toBe('cannotRaise')
    send('levelUp', choices, [4])
    expect(sheet('a')).toMatchObject({
      level: 2,
      baseLife: 36,
      life: 36,
      attack: 11,
      qualities: { courage: 11 },
      skills: { mime: { degree: 1 } },
    })
    expect(refusal('levelUp', choices)).toBe('needsExperience')
  })

  it.each([
    [{ constitution: 1 }, 31],
    [{ race: 'barbarian' }, 33],
  ])('RED-16 the life die of %j on a 2', (given, baseLife) => {
    const { send, sheet } = tableOf({ a: { ...given, experience: 100 } })
    send('levelUp', { who: 'a', quality: 'courage', combat: 'attack', skill: 'mime' }, [2])
    expect(sheet('a').baseLife).toBe(baseLife)
  })
})
