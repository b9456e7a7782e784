import { describe, expect, it } from 'vitest'
import { seededDice } from '../../../dice/rolling/sources.ts'
import { createExample } from '../../../table/campaign/create.ts'
import { memoryLedger } from '../../../table/journal/journal.ts'
import { game } from '../index.ts'
import { heroes } from '../sheet/templates.ts'
import { duel, en, tableOf } from '../testing.ts'
import { playableRaces } from './creation.ts'

const { creation } = game

function faultsOf(draft, settings = {}) {
  return creation
    .review(creation.draft.parse(draft), tableOf({}, { settings }).context())
    .faults.map(({ label }) => en(label))
}
const lutin = (...aptitudes) => ({ race: 'lutin', aptitudes })

describe('creation', () => {
  it('IND-10 offers lutins, other elves and dwarves, and the GM’s playable races', () => {
    const { send, context } = tableOf({})
    send('setContent', {
      kind: 'race',
      id: 'deep',
      entry: { name: 'Deep dwarf', species: 'dwarf', maxDestiny: 5 },
    })
    send('setContent', { kind: 'race', id: 'orc', entry: { name: 'Orc', species: 'other' } })
    expect(playableRaces(context())).toEqual(['lutin', 'elf', 'dwarf', 'deep'])
    send('createCharacter', { id: 'ann', name: 'Ann', draft: { race: 'deep' } })
    expect(context().content.race.deep.entry.picks).toBe(3)
    expect(faultsOf({ race: 'orc' })).toEqual(['orc: this choice is not open to this character.'])
  })

  it('IND-31 gives a weapon the shots that were chosen, within its span, and 1 otherwise', () => {
    const { send, sheet } = tableOf({})
    const draft = { weapons: ['pistol', 'musket', 'sword'], shots: { pistol: 3, crossbow: 9 } }
    send('createCharacter', { id: 'ann', name: 'Ann', draft })
    expect(Object.values(sheet('ann').weapons).map(({ capacity }) => capacity)).toEqual([3, 1, 1])
    expect(faultsOf({ ...draft, shots: { pistol: 4 } })).toEqual(['Pistol: 3 shots at most.'])
  })

  it('IND-11 gives a lutin three picks, or four and Célérité in version B', () => {
    const four = lutin('quick', 'agile', 'zipZap', 'celerity')
    expect(faultsOf(lutin('quick', 'agile', 'zipZap'))).toEqual([])
    expect(faultsOf(four)).toEqual([
      'Aptitudes: 4, for a maximum of 3.',
      'Celerity: this choice is not open to this character.',
    ])
    expect(faultsOf(four, { versionB: true })).toEqual([])
    expect(faultsOf(lutin('toughAsNails'))).toHaveLength(1)
  })

  it('IND-13 IND-14 holds to 7 and 10 points, level 3 and ordinary gear', () => {
    const ownSkills = [{ name: 'Cards', level: 1 }]
    const draft = {
      characteristics: { power: 3, vitality: 3, wits: 1 },
      skills: { melee: 3, dodge: 3, care: 3 },
      ownSkills,
    }
    expect(faultsOf(draft)).toEqual([])
    expect(faultsOf(draft, { characteristicPoints: 6, skillPoints: 9 })).toEqual([
      'Characteristics: 7, for a maximum of 6.',
      'Skills: 10, for a maximum of 9.',
    ])
    expect(faultsOf({ characteristics: { power: 4 }, weapons: ['tabasse'] })).toEqual([
      'Power cannot be above level 3.',
      'Tabasse: this choice is not open to this character.',
    ])
  })

  it('IND-14 starts En forme with full Destin, armed', () => {
    const { send, sheet } = tableOf({}, { settings: { maxDestiny: 12 } })
    send('createCharacter', { id: 'ann', name: 'Ann', draft: { weapons: ['pistol'], potions: { healing: 2 } } })
    expect(sheet('ann')).toMatchObject({
      state: 'fit',
      destiny: 12,
      wielded: 'pistol',
      belongings: { healing: { count: 2 } },
    })
  })

  it('IND-14 draws random characters that spend every point and break no limit', () => {
    const context = tableOf({}).context()
    for (let seed = 0; seed < 100; seed++) {
      const { draft } = creation.random(seededDice(seed), context, 'fr')
      const { budgets, faults } = creation.review(draft, context)
      expect([faults, budgets[0].spent, budgets[1].spent, draft.weapons.length > 0]).toEqual([[], 7, 10, true])
    }
  })

  it.each(Object.entries(heroes))(
    'IND-14 has a ready %s within the limits',
    (_name, { race, aptitudes, characteristics, skills }) => {
      expect(faultsOf({ race, aptitudes, characteristics, skills })).toEqual([])
    },
  )
})

describe('the campaign’s lists', () => {
  it('bring in the GM’s creatures, numbered, into a fight', () => {
    const { send, fight, sheet, table, spectator } = duel()
    const entry = { name: 'Troll', characteristics: { power: 6 }, weapons: ['claws'], maxDestiny: 2 }
    send('setContent', { kind: 'creature', id: 'troll', entry })
    send('summon', { creature: 'troll', count: 2, fight: fight().id }, [10, 5])
    expect(fight().order.map((id) => sheet(id).name)).toEqual(['ann', 'bob', 'Troll 1', 'Troll 2'])
    expect(sheet(fight().order[2])).toMatchObject({
      role: 'foe',
      destiny: 2,
      wielded: 'claws',
      characteristics: { power: 6 },
    })
    expect(sheet(send('summon', { creature: 'troll', count: 2 })[0].who).name).toBe('Troll 3')
    expect(table.view(spectator).content).toEqual({})
  })

  it('leave a sheet working when an entry is retired, and name one that is unknown', () => {
    const { send, edit, refusal } = duel({ weapons: { axe: 'axe' } })
    send('retireContent', { kind: 'weapon', id: 'axe' })
    expect(send('attack', { who: 'ann' }, [20, 60]).first('defended')).toBeDefined()
    expect(edit('ann', { 'weapons.axe.kind': 'axx' }).first('unknownOnSheet').entry).toBe('axx')
    expect(refusal('attack', { who: 'ann' })).toBe('noSuchWeapon')
  })

  it.each(['fr', 'en'])('have all that the example names, in %s', async (language) => {
    let ids = 0
    const table = await createExample(
      game,
      memoryLedger(),
      { dice: seededDice(1), newId: () => `n${++ids}`, wallClock: () => 0 },
      language,
    )
    expect(table.log('gm').entries[0].events.map(({ type }) => type)).toEqual(Array(6).fill('characterAdded'))
  })
})
