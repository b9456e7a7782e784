import { describe, expect, it } from 'vitest'
import { hitPointsOf } from '../../src/games/sans-des/health/vitals.ts'
import { openAdventure } from './testing.ts'

async function open(language = 'fr') {
  const opened = await openAdventure('sans-des', language)
  const { all, game, context, gm, table } = opened
  const sheet = (id) => all('character').find((each) => each.id === id)
  const named = (...names) => opened.party.find(({ name }) => names.includes(name)).id
  return {
    ...opened,
    sheet,
    porter: named('Maguelonne', 'Madge'),
    runner: named('Fifre', 'Fife'),
    clerk: named('Onésime', 'Onesimus'),
    guard: named('Corneille', 'Rook'),
    derived: (id) => game.sheet.derived(sheet(id), context()),
    take(who, entry) {
      const goods = Object.entries(table.entities.get('stash').goods)
      gm('takeFromStash', { who, good: goods.find(([, { thing }]) => thing.entry === `ware:${entry}`)[0] })
    },
    /** Gives how many of the party are standing after the five turns that the reply takes. */
    holdBridge(seracs) {
      const party = opened.party.map(({ id }) => id)
      const { sheet: block } = context().content.template['dead-letters-block'].entry
      gm('startEncounter', {
        foes: Array.from({ length: seracs }, (_, at) => ({ name: `${at}`, sheet: block })),
        party,
      })
      for (let turn = 0; turn < 5 && all('fight').length > 0; turn++) gm('playTurn', { tactic: 'best' })
      return party.filter((id) => hitPointsOf(sheet(id)) > 0).length
    },
  }
}

describe.each(['fr', 'en'])('in %s', (language) => {
  it('reads every test as it is written, and names no die', async () => {
    const { pages } = await open(language)
    const read = pages.map(({ checks }) =>
      checks.map(({ args }) => `${args.field ?? args.characteristic} ${args.difficulty}`).join(', '),
    )
    expect(read).toEqual([
      '',
      'intelligence 5, folklore 5, precision 10, geography 10',
      'agility 10, strength 10, precision 11, religion 9',
      'willpower 9, speed 10, intelligence 10',
      'engineering 10, history 5, willpower 8, strength 7, strength 9',
      'intelligence 9',
      'agility 9',
      '',
      '',
    ])
    for (const { text } of pages) expect(text).not.toMatch(/\dd\d|(?<!\p{L})(dés?|dice|roll)(?!\p{L})/iu)
  })

  it('SAN-21 has a party built on the budget', async () => {
    for (const { characteristics } of (await open(language)).party) {
      const scores = Object.values(characteristics)
      expect(scores.reduce((total, score) => total + score)).toBe(9 * 5 + 20)
      expect(scores.filter((score) => score < 5 || score > 15)).toEqual([])
    }
  })

  it('SAN-02 SAN-07 delivers the letters, carries up the door and holds the bridge', async () => {
    const { pages, gm, context, sheet, derived, take, holdBridge, porter, runner, guard } = await open(language)
    const [, thaw, bell, mill, mine, door, bridge, endings] = pages
    const passes = (who, args) => JSON.stringify(gm('test', { who, ...args }).added).includes('"margin":-') === false
    function deliver(who) {
      const [good] = Object.entries(sheet(who).belongings).find(([, { entry }]) => entry?.startsWith('ware:'))
      gm('sell', { who, good, price: 0 })
    }

    thaw.showPassage()
    thaw.showPicture()
    thaw.handOver()
    take(runner, 'dead-letters-first')
    take(porter, 'dead-letters-second')
    take(guard, 'dead-letters-third')

    // With his three knives, the runner is a kilo and a half over.
    expect(passes(runner, bell.checks[0].args)).toBe(false)
    gm('give', { who: runner, good: 'knives', count: 3 })
    expect([derived(runner).carrying, passes(runner, bell.checks[0].args)]).toEqual([20, true])
    deliver(runner)

    // Bare hands deal 7 a turn to each nephew's 24, and each shovel 2: four turns of two, then four of one.
    const { sheet: nephew } = context().content.template['dead-letters-nephew'].entry
    gm('startEncounter', { foes: ['A', 'B'].map((name) => ({ name, sheet: nephew })), party: [porter] })
    gm('declare', { who: porter, weapon: 'unarmed' })
    for (let turn = 0; turn < 8; turn++) gm('playTurn', {})
    expect(sheet(porter).bruises).toBe(3 * 4 + 4 * 2)
    mill.showPassage(1)
    deliver(porter)

    // A hundred seconds on seventy of breath: three turns of 10, less a Constitution of 7.
    gm('holdBreath', { who: guard })
    gm('advance', { seconds: 100 })
    gm('breathe', { who: guard })
    expect(sheet(guard).wounds).toBe(9)
    mine.showPassage(2)
    deliver(guard)

    door.handOver()
    take(porter, 'dead-letters-door')
    expect(derived(porter).carrying).toBe(12 + 40)
    gm('advance', { seconds: 9 * 3600 })
    deliver(porter)

    bridge.showPassage(1)
    expect(holdBridge(2)).toBeGreaterThan(0)
    endings.showPassage()
  })
})

it.each([
  [3, 1],
  [4, 0],
])('against %i seracs, leaves %i standing, as its page says', async (seracs, standing) => {
  expect((await open()).holdBridge(seracs)).toBe(standing)
})
