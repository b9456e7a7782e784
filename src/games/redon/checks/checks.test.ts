import { describe, expect, it } from 'vitest'
import { seededDice } from '../../../dice/rolling/sources.ts'
import { professions, races } from '../content/people.ts'
import { creation } from '../creation/creation.ts'
import { game } from '../index.ts'
import { duel, tableWith } from '../testing.ts'
import { DAY } from '../time/calendar.ts'

const gradesOf = (events) => events.flatMap(({ grade }) => grade ?? [])

describe('checks', () => {
  it.each([
    [13, -4, 9, 'success'],
    [13, -4, 10, 'failure'],
    [25, 0, 19, 'success'],
    [25, 0, 20, 'failure'],
    [4, -4, 1, 'failure'],
  ])('RED-01 Strength %d at %d, roll %d: %s', (strength, modifier, die, grade) => {
    const events = tableWith({ a: { strength } }).send('check', { who: 'a', quality: 'strength', modifier }, [die])
    expect([events.targets, gradesOf(events)]).toEqual([[strength + modifier], [grade]])
  })

  it('RED-02 a point of malus costs 5%, 00 is 100, and no result is automatic', () => {
    const { send } = tableWith({ a: { skills: { climbing: 5 } } })
    expect(send('check', { who: 'a', skill: 'climbing', modifier: -2 }, [70]).targets).toEqual([70])
    expect(gradesOf(send('check', { who: 'a', skill: 'climbing', modifier: 4 }, [0]))).toEqual(['success'])
    expect(gradesOf(send('check', { who: 'a', skill: 'climbing', modifier: 3 }, [0]))).toEqual(['failure'])
  })

  it('RED-03 standing maluses come before a halving, and the roll’s own after it', () => {
    const at = duel({ a: { attack: 15, conditions: { stunned: {} } }, b: {} })
    expect(at.attack('a', 'b', [19], { knockOut: true, modifier: -1 }).targets).toEqual([7 - 1])
  })

  it('RED-03 the GM’s modifiers are listed under their own names', () => {
    const { send } = tableWith({ a: {} })
    send('addModifier', { who: 'a', name: 'Boue', value: -2 })
    const [, rolled] = send('check', { who: 'a', quality: 'dexterity' }, [1])
    expect(rolled.working).toMatchObject({ target: 8, modifiers: [{ value: -2, label: { text: 'Boue' } }] })
  })

  it('RED-10 stability is a plain Wisdom check, and a check tests one thing', () => {
    const { send, refusal } = tableWith({ a: { wisdom: 14 } })
    expect(send('check', { who: 'a', quality: 'wisdom' }, [1]).targets).toEqual([14])
    expect(refusal('check', { who: 'a' })).toBe('oneThingToCheck')
  })

  it('RED-15 level 5 and Constitution 16 save against poison on 12', () => {
    const { send } = tableWith({ a: { level: 5, constitution: 16 } })
    expect(send('check', { who: 'a', save: 'poison' }, [1]).targets).toEqual([12])
    expect(send('check', { who: 'a', save: 'anything' }, [1]).targets).toEqual([10])
  })

  it('RED-84 an illusion of level 10 takes 2 from a save that no player sees', () => {
    const { send, seat, table } = tableWith({ a: { save: 10 } })
    const player = seat('a')
    const before = table.log(player)
    expect(send('disbelieve', { who: 'a', level: 10 }, [8]).targets).toEqual([8])
    expect(send('disbelieve', { who: 'a', level: 9 }, [8]).targets).toEqual([9])
    expect(table.log(player)).toEqual(before)
  })

  it.each([
    [[51], ['girl']],
    [[52], ['boy']],
    [[99], ['boy']],
    [
      [0, 3, 99],
      ['twins', 'girl', 'boy'],
    ],
  ])('RED-89 %j gives %j', (dice, born) => {
    expect(gradesOf(tableWith({}).send('birth', {}, dice))).toEqual(born)
  })
})

describe('qualities', () => {
  const derived = (sheet) => tableWith({ a: sheet }).derived('a')

  it.each([
    [2, -4],
    [4, -3],
    [7, -1],
    [8, -1],
    [9, 0],
    [13, 0],
    [14, 1],
    [17, 2],
    [18, 3],
    [20, 4],
    [23, 7],
  ])('RED-06 Courage %d gives %d', (courage, bonus) => {
    expect(derived({ courage }).initiative).toBe(bonus)
  })

  it.each([
    [1, -5, 0, 0],
    [7, -2, 3, 0],
    [8, -1, 4, 1],
    [12, 0, 6, 4],
    [13, 1, 6, 4],
    [17, 5, 11, 28],
    [21, 9, 18, 55],
    [25, 13, 18, 75],
  ])('RED-07 Strength %d: impact %d, doors %d, bars %d%%', (strength, impact, doors, bars) =>
    expect(derived({ strength })).toMatchObject({ impact, doors, bars }),
  )

  it.each([
    [22, 'doors', [19, 18], ['failure', 'success']],
    [21, 'doors', [19], ['failure']],
    [23, 'doors', [19, 19, 19], ['failure', 'failure', 'failure']],
    [25, 'bars', [76, 75], ['failure', 'success']],
    [24, 'bars', [71], ['failure']],
  ])('RED-07 Strength %d on %s gets its tries', (strength, what, dice, grades) => {
    expect(gradesOf(tableWith({ a: { strength } }).send('force', { who: 'a', what }, dice))).toEqual(grades)
  })

  it.each([
    [2, -4, -4, 0, 0],
    [5, -1, -2, 35, 45],
    [11, 0, 0, 65, 74],
    [14, 0, 1, 80, 86],
    [18, 2, 3, 95, 96],
    [25, 9, 7, 99, 100],
  ])('RED-08 Constitution %d', (constitution, lifeDie, poison, systemShock, resurrection) => {
    expect(derived({ constitution })).toMatchObject({ lifeDie, poison, systemShock, resurrection })
  })

  it('RED-08 a failed system shock kills, and a resurrection gives back 1 life', () => {
    const { send, sheet } = tableWith({ a: {} })
    const deadAfter = (type, die) => send(type, { who: 'a' }, [die]) && sheet('a').dead
    expect([deadAfter('systemShock', 60), deadAfter('systemShock', 61)]).toEqual([false, true])
    expect([deadAfter('resurrect', 71), deadAfter('resurrect', 70)]).toEqual([true, false])
    expect(sheet('a')).toMatchObject({ life: 1, unconscious: false })
  })

  it('RED-12 Ulrich is 10/8, and 10/5 with a war axe', () => {
    expect(derived({ profession: 'warrior' })).toMatchObject({ attack: 10, parry: 8 })
    expect(derived({ profession: 'warrior', gear: ['warAxe'] })).toMatchObject({ attack: 10, parry: 5 })
  })

  it.each([
    [15, 5],
    [13, 2],
    [12, 0],
    [8, -1],
  ])('RED-13 a Barbarian of Strength %d has %d impact', (strength, impact) => {
    expect(derived({ race: 'barbarian', strength }).impact).toBe(impact)
  })
})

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
  function create(changes = {}, at = tableWith({})) {
    at.send('createCharacter', { id: 'a', name: 'Ulrich', draft: { ...draft, ...changes } })
    return at.sheet('a')
  }
  const faultsOf = (changes, at = tableWith({})) =>
    creation.review(creation.draft.parse({ ...draft, ...changes }), at.context()).faults.map(({ label }) => label.key)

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
    const at = tableWith({})
    const entry = { minimums: { courage: 13 }, baseLife: 35, professionalSkills: ['swimming'] }
    at.send('setContent', { kind: 'profession', id: 'warrior', entry })
    expect(faultsOf({}, at)).toEqual(['fault.minimum'])
    expect(create({ dice: { ...dice, courage: 6 } }, at)).toMatchObject({
      baseLife: 35,
      skills: { swimming: { professional: true } },
    })
  })

  it('RED-21 takes three different skills, or those that 3D20 name', () => {
    expect(create().skills.riding).toMatchObject({ degree: 1, subject: 'cheval' })
    expect(faultsOf({ skills: ['mime', 'mime', 'riding'] })).toEqual(['fault.skills'])
    const rolled = { dice: { ...dice, skill1: 11, skill2: 11, skill3: 5 }, skills: ['mime'] }
    expect(create(rolled, tableWith({}, { rolledSkills: true })).skills).toMatchObject({
      climbing: { degree: 2 },
      mime: { degree: 1 },
    })
  })

  it('RED-11 a random character keeps within the dice', () => {
    const context = tableWith({}).context()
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
    const { send, refusal, sheet } = tableWith({ a: { constitution: 18, parry: 18, experience: 99 } })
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
    const { send, sheet } = tableWith({ a: { ...given, experience: 100 } })
    send('levelUp', { who: 'a', quality: 'courage', combat: 'attack', skill: 'mime' }, [2])
    expect(sheet('a').baseLife).toBe(baseLife)
  })
})

describe('skills', () => {
  const targetOf = (sheet, args, settings) =>
    tableWith({ a: sheet }, settings).send('check', { who: 'a', ...args }, [1]).targets[0]

  it.each([
    [1, 5],
    [2, 7],
    [3, 9],
    [4, 11],
    [5, 12],
  ])('RED-17 Swimming %d on Constitution 12 is %d', (swimming, target) => {
    expect(targetOf({ constitution: 12, skills: { swimming } }, { skill: 'swimming' })).toBe(target)
  })

  it('RED-17 only the GM lets the untrained try', () => {
    const { refusal, seat } = tableWith({ a: {} })
    expect(refusal('check', { who: 'a', skill: 'mime' })).toBe('untrained')
    expect(refusal('check', { who: 'a', skill: 'mime', untrained: true }, [], [], seat('a'))).toBe('gmOnly')
    expect(targetOf({ charisma: 14 }, { skill: 'mime', untrained: true })).toBe(4)
    expect(targetOf({}, { skill: 'gambling', untrained: true })).toBe(3)
  })

  it.each([
    ['climbing', [60, 65, 70, 75, 80]],
    ['gambling', [5, 8, 10, 12, 15]],
    ['stealth', [10, 16, 22, 28, 35]],
    ['hunting', [30, 40, 50, 60, 70]],
    ['tracking', [6, 8, 10, 12, 14]],
  ])('RED-18 %s by degree', (skill, scores) => {
    expect([1, 2, 3, 4, 5].map((degree) => targetOf({ skills: { [skill]: degree } }, { skill }))).toEqual(scores)
  })

  it('RED-18 a professional climbs 9 m in three checks at 82%, and falls from where a stretch began', () => {
    const { send, sheet } = tableWith({ a: { skills: { climbing: { degree: 3, professional: true } } } })
    expect(send('climb', { who: 'a', metres: 9 }, [82, 82, 82]).targets).toEqual([82, 82, 82])
    expect(send('climb', { who: 'a', metres: 7 }, [1, 1, 83, 9, 2, 3])).toContainEqual(
      expect.objectContaining({ type: 'fallsFrom', metres: 6 }),
    )
    expect(sheet('a').life).toBe(25)
  })

  it.each([
    ['forgery', 8],
    ['ropeUse', 4],
    ['riding', 7],
  ])('RED-19 the harder use of %s III, on Dexterity 13', (skill, target) => {
    expect(targetOf({ dexterity: 13, skills: { [skill]: 3 } }, { skill, harderUse: true })).toBe(target)
  })

  it('RED-19 Theology I is Intelligence −7, or Wisdom by the setting', () => {
    const priest = { intelligence: 12, wisdom: 15, skills: { theology: 1 } }
    expect(
      [{}, { theologyQuality: 'wisdom' }].map((settings) => targetOf(priest, { skill: 'theology' }, settings)),
    ).toEqual([5, 8])
  })

  it('RED-19 RED-05 a fever is treated once a day, counted from midnight', () => {
    const { send, refusal, sheet, advance } = tableWith({ a: { skills: { treatFever: 5 } }, b: {} })
    send('afflict', { who: 'b', affliction: 'marshFever' }, [20, 1])
    const treatment = { who: 'a', target: 'b', skill: 'treatFever' }
    send('check', treatment, [11])
    advance((2 * DAY) / 3 - 1)
    expect(refusal('check', treatment)).toBe('usedToday')
    advance(1)
    send('check', treatment, [10])
    expect(sheet('b').afflictions).toEqual({})
  })
})
