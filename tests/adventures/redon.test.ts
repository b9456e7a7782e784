import { describe, expect, it } from 'vitest'
import { simulate } from '../../src/table/simulation/simulate.ts'
import { encounterAgainst } from '../../src/table/story/danger.ts'
import { openAdventure } from './testing.ts'

const HOUR = 3600
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0)

describe.each(['fr', 'en'])('in %s', (language) => {
  it('reads every check as it is written', async () => {
    const { pages } = await openAdventure('redon', language)
    const read = pages.map(({ checks }) =>
      checks.map(({ args }) => `${args.quality ?? args.skill} ${args.modifier ?? 0}`).join(', '),
    )
    expect(read).toEqual([
      '',
      'perception -2, wisdom 0, charisma 0',
      'tracking 0, dexterity 0',
      'perception -3, charisma -2',
      'strength 0, tracking 4',
      'wisdom 0, charisma -4',
      'intelligence -2, courage 0, strength -4',
      'charisma -2, perception 0, charisma 0',
      '',
    ])
  })

  it('RED-16 has a party that its levels could have given', async () => {
    for (const { level, attack, parry, qualities, skills } of (await openAdventure('redon', language)).party) {
      expect(attack + parry).toBe(10 + 8 + level - 1)
      expect(sum(Object.values(skills).map(({ degree }) => degree))).toBe(3 + level - 1)
      expect(sum(Object.values(qualities).map((score) => Math.max(0, score - 13)))).toBeLessThan(level)
    }
  })

  it('RED-72 RED-75 crosses the salt, drinks at the spring and fights the duel', async () => {
    const { pages, gm, all, party: sheets, character, context } = await openAdventure('redon', language)
    const [, cup, , barge, gallows, spring, , sluice, endings] = pages
    const party = sheets.map(({ id }) => id)
    const champion = character('Isaure').id
    function pass(activity, hours) {
      gm('setRoutine', { party, activity })
      gm('advance', { seconds: hours * HOUR })
    }
    function fightOut() {
      for (let left = 400; left > 0 && all('fight').length > 0; left--)
        gm(all('fight')[0].underway ? 'autoplay' : 'beginRound', {})
    }

    cup.showPassage()
    cup.showPicture()
    gm('groupCheck', { party, ...cup.check('Perception'), atOnce: true })
    cup.handOver(0, champion)
    expect(character('Isaure').purse).toBe(12 + 60)

    gm('setWeather', { temperature: 38 })
    gm('setRoutine', { party, water: 0 })
    pass('march', 5)
    expect(character('Isaure').ordeals.heat.checks).toBe(5)
    barge.startEncounter()
    fightOut()
    expect(party.some((id) => !all('character').find((each) => each.id === id).unconscious)).toBe(true)
    barge.handOver()
    pass('rest', 3)
    pass('march', 4)
    gm('groupCheck', { party, ...gallows.checks[1].args, atOnce: true })
    gm('setWeather', { temperature: 18 })
    pass('march', 3)

    spring.showPassage()
    pass('rest', 20)
    gm('refresh', { party, what: 'water' })
    spring.handOver()
    pass('march', 5)
    expect(Math.floor(context().clock.now / HOUR)).toBe(48)
    expect(character('Isaure').conditions.thirsty).toBeUndefined()

    sluice.showPassage()
    gm('startEncounter', { foes: [{ id: character('Cazal').id }], party: [champion] })
    gm('beginRound', {})
    fightOut()
    expect([character('Isaure'), character('Cazal')].filter(({ life }) => life <= 0)).toHaveLength(1)
    endings.showPassage(character('Cazal').life <= 0 ? 0 : 1)
  })
})

it('RED-70 gives the duel the odds that its page says: even, or next to none with thirst', async () => {
  const { game, table, gm, character } = await openAdventure('redon')
  async function chanceToWin() {
    const { id, ...cazal } = character('Cazal')
    const duel = encounterAgainst(game, table.entities, [character('Isaure').id], [cazal])
    return (await simulate(game, duel, { runs: 200, seed: 1 })).sides.find(({ side }) => side === 'party').value
  }
  expect(Math.abs((await chanceToWin()) - 0.5)).toBeLessThan(0.12)
  gm('setRoutine', { party: [character('Isaure').id], water: 0 })
  gm('advance', { seconds: 40 * HOUR })
  expect(await chanceToWin()).toBeLessThan(0.1)
})
