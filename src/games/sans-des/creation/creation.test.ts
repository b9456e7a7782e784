import { describe, expect, it } from 'vitest'
import { seededDice } from '../../../dice/rolling/sources.ts'
import { game } from '../index.ts'
import { tableOf } from '../testing.ts'

describe('SAN-21 creation', () => {
  const faultsOf = (draft, settings?) =>
    game.creation
      .review(game.creation.draft.parse(draft), tableOf({ a: {} }, { settings }).context())
      .faults.map(({ label }) => label.key)

  it.each([
    [{}, []],
    [{ characteristics: { strength: 15, speed: 15 } }, []],
    [{ characteristics: { strength: 15, speed: 15, agility: 6 } }, ['fault.overspent']],
    [{ characteristics: { strength: 16 } }, ['fault.aboveCap']],
    [{ characteristics: { strength: 4 } }, ['fault.belowBase']],
    [{ weapons: ['laser'] }, ['fault.notOffered']],
    [{ armour: ['leather', 'mail'] }, ['fault.twoArmours']],
    [{ weapons: ['oneHanded'], armour: ['plate', 'shield'] }, ['fault.overloaded']],
  ])('%j has the faults %j', (draft, faults) => {
    expect(faultsOf(draft)).toEqual(faults)
  })

  it('follows the budget and the cap of the campaign', () => {
    const draft = { characteristics: { strength: 20, speed: 20 } }
    expect(faultsOf(draft, { creationBudget: 30, creationCap: 20 })).toEqual([])
  })

  it('starts with full hit points and mana', () => {
    const t = tableOf({ a: {} })
    const draft = { characteristics: { intelligence: 12, endurance: 8 }, weapons: ['dagger'], spells: ['fireball'] }
    t.send('createCharacter', { id: 'flore', name: 'Flore', draft })
    expect(t.hitPoints('flore')).toBe(23)
    expect(t.sheet('flore')).toMatchObject({
      mana: 36,
      spells: { fireball: true },
      belongings: { dagger: { weapon: 'dagger' } },
    })
  })

  it('spends the whole budget at random, and the ready heroes do too', async () => {
    const [context, die] = [tableOf({ a: {} }).context(), seededDice(1)]
    const drawn = Array.from({ length: 30 }, () => game.creation.random(die, context, 'fr').draft)
    const heroes = (await game.example('fr')).characters.map(({ sheet }) => sheet).filter(({ role }) => role !== 'foe')
    for (const { characteristics } of [...drawn, ...heroes]) {
      expect(Object.values(characteristics).reduce((total, score) => total + score)).toBe(9 * 5 + 20)
    }
  })
})
