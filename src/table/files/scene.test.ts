import { describe, expect, it } from 'vitest'
import { parse as yaml } from 'yaml'
import * as z from 'zod'
import { entitiesOfKind } from '../../engine/entities.ts'
import { d } from '../../engine/play.ts'
import { contentList } from '../../engine/rules/content.ts'
import { word } from '../../engine/words/label.ts'
import { recap } from '../narration/recap.ts'
import { facesIn, refusalOf, t, toy } from '../testing.ts'
import { playScene } from './scene.ts'

const base = { game: 'toy', characters: { ann: { name: 'Ann' }, wolf: { template: 'wolf' } } }
const play = (fields) => playScene(toy, { ...base, ...fields })

it('plays a scene from its settings to its last command', () => {
  const { table, entries } = playScene(
    toy,
    yaml(`
      paravent: 1
      game: toy
      preset: grim
      time: 1000
      world: { omen: 2 }
      characters:
        ann: { name: Ann, luck: 1 }
        bob:
        wolf: { template: wolf, life: 9 }
      sides: { us: [ann, bob], them: [wolf] }
      commands:
        - attack: { who: ann, target: wolf }
          dice: [00, 07, 3, 4]
          choices: [reroll, { option: parry }]
        - nextRound
        - endFight:
        - advance: { seconds: 60 }
          dice: 6
        - roll: { expression: 2d6 }
          dice: [1, 2]
    `),
  )
  expect(entries.map(({ command }) => command)).toEqual([
    'startFight',
    'attack',
    'nextRound',
    'endFight',
    'advance',
    'roll',
  ])
  expect(facesIn(entries[1])).toEqual([100, 7, 3, 4])
  expect(entries[5].events[0].totals).toEqual([3])
  // 9 − (4 + 2 for brutal) − 1 for bleeding.
  expect(table.entities.get('character:wolf')).toMatchObject({ name: 'wolf', skill: 37, life: 2 })
  expect([table.entities.get('clock').now, table.entities.get('world').omen]).toEqual([1060, 2])
  expect(entitiesOfKind(table.entities, 'fight')).toEqual([])
})

it('lets settings win over the preset', () => {
  expect(play({ preset: 'grim', settings: { brutal: false } }).table.entities.get('settings')).toEqual({
    brutal: false,
  })
})

it('repeats itself with a seed', () => {
  const run = (seed) => play({ seed, commands: Array(5).fill({ check: { who: 'ann' } }) }).entries
  expect(run(1)).toEqual(run(1))
  expect(run(1)).not.toEqual(run(2))
})

describe('with content and creation', () => {
  const trades = contentList({
    kind: 'trade',
    rule: 'T-0',
    schema: z.strictObject({ name: z.string().optional(), skill: z.int().max(99) }),
    entries: { smith: { skill: 40 } },
  })
  const creation = {
    draft: z.strictObject({ trade: z.string().default('smith'), bonus: z.int().default(0) }),
    review: ({ bonus }) => ({ budgets: [], faults: bonus > 5 ? [{ label: word('skill'), rule: 'T-0' }] : [] }),
    build: ({ trade, bonus }, context) => ({ skill: trades.get(context, trade).skill + bonus }),
  }
  const run = (fields) => playScene({ ...toy, content: [trades], creation }, { ...base, ...fields })

  it('builds drafts on the scene’s own entries, and tells none of it', () => {
    const { table, entries } = run({
      content: { trade: { smith: { skill: 45 }, thief: { name: 'Thief', skill: 60 } } },
      characters: {
        ann: { name: 'Ann', draft: { trade: 'thief', bonus: 3 } },
        bob: { draft: null },
        ogre: { role: 'foe', draft: { bonus: 9 }, waive: true },
      },
    })
    expect(entitiesOfKind(table.entities, 'character')).toMatchObject([
      { id: 'ann', name: 'Ann', role: 'player', skill: 63 },
      { id: 'bob', name: 'bob', skill: 45 },
      { id: 'ogre', role: 'foe', skill: 54 },
    ])
    expect(entries).toEqual([])
  })

  it.each([
    [{ content: { trade: { smith: { skill: 100 } } } }, 'skill: the maximum is 99', 'content.trade.smith.skill'],
    [{ content: { spell: { fire: {} } } }, 'Under content.spell.fire — ', 'content.spell.fire'],
    [{ characters: { ann: { draft: { bonus: 'x' } } } }, 'bonus: must be a number', 'characters.ann.draft.bonus'],
    [{ characters: { ann: { draft: { bonus: 6 } } } }, 'Skill', 'characters.ann'],
    [{ characters: { ann: { draft: {}, life: 3 } } }, 'unknown field (life)', 'characters.ann.life'],
  ])('refuses %j with its cause and its place', (fields, cause, place) => {
    expect(refusalOf(() => run(fields))).toContain(cause)
    expect(() => run(fields)).toThrow(expect.objectContaining({ place: place.split('.') }))
  })
})

const check = { check: { who: 'ann' } }

it('gives the caller’s dice to the commands that list none', () => {
  const run = (dice) => playScene(toy, { ...base, commands: [check, { ...check, dice: 2 }, check] }, { dice })
  expect(run([1, 3]).entries.map(facesIn)).toEqual([[1], [2], [3]])
  expect(refusalOf(() => run([1, 3, 4]))).toContain('Unused: 4')
})

it('gives its opening dice to a game that rolls as a fight starts', () => {
  const proceed = (play) => play.roll(d(6), { by: null, for: 'initiative', rule: 'T-0' })
  const scene = { ...base, sides: { a: ['ann'], b: ['wolf'] }, opening: { dice: [5] } }
  expect(playScene({ ...toy, fight: { ...toy.fight, proceed } }, scene).entries.map(facesIn)).toEqual([[5]])
})

it.each([
  [{ paravent: 2, novelty: 1 }, 'newer Paravent (format 2', undefined],
  [{ game: 'other' }, 'for the game “other”', undefined],
  [{ comands: [] }, 'unknown field (comands)', 'comands'],
  [{ preset: 'constructor' }, 'Known presets: grim', 'preset'],
  [{ settings: { brutal: 'yes' } }, 'Under settings — brutal: must be true or false', 'settings.brutal'],
  [{ world: { omen: 'x' } }, 'Under world — omen: must be a number', 'world.omen'],
  [{ characters: { ann: { life: 21 } } }, 'Character ann — life: the maximum is 20', 'characters.ann.life'],
  [{ characters: { ann: { template: 'bat' } } }, 'Character ann — There is no template “bat”', 'characters.ann'],
  [{ sides: { a: ['ann'], b: ['eve'] } }, '“eve” is not one of the scene’s characters', 'sides'],
  [{ commands: [check, 'fly'] }, 'Command 2 (fly) — There is no command', 'commands.1.fly'],
  [{ commands: [{ check: {} }] }, 'Command 1 (check) — who: a value is needed', 'commands.0.check.who'],
  [{ commands: [{ dice: [1] }] }, 'Command 1 — The name of the command is missing', 'commands.0'],
  [{ commands: [{ check: null, who: 'ann' }] }, '“who” cannot stand beside “check”', 'commands.0'],
  [{ commands: [{ ...check, dice: ['x'] }] }, 'Command 1 — dice.0: must be a number', 'commands.0.dice.0'],
  [{ commands: [{ ...check, dice: [101] }] }, 'Command 1 (check) — Die number 1 cannot show 101', 'commands.0.check'],
  [{ commands: [{ ...check, dice: [1, 2] }] }, 'too long', 'commands.0.check'],
  [{ commands: [{ ...check, dice: [] }] }, 'too short', 'commands.0.check'],
  [{ commands: [{ ...check, choices: 'dodge' }] }, '“dodge” was not used', 'commands.0.check'],
])('refuses %j with its cause and its place', (fields, cause, place) => {
  expect(refusalOf(() => play(fields))).toContain(cause)
  expect(() => play(fields)).toThrow(expect.objectContaining({ place: place?.split('.') }))
})

it.each([null, 'text', [], { name: 'Ann' }, { kind: 'character', game: 'toy' }])(
  'refuses %j, which is no scene',
  (document) => {
    expect(refusalOf(() => playScene(toy, document))).toContain('not a scene')
  },
)

it('names a missing die by its purpose', () => {
  const commands = [{ attack: { who: 'ann', target: 'wolf' }, dice: [1] }]
  expect(refusalOf(() => play({ commands }))).toMatch(
    /die number 2, from 1 to 6, is missing. It is for: Defence \(wolf\)/,
  )
})

it('tells which advances halted, and how much was left', () => {
  const characters = { ann: { life: 1, bleedsAt: 60 } }
  const advance = { advance: { seconds: 600 }, dice: [1] }
  expect(play({ characters, commands: [advance] }).halts).toEqual([{ command: 1, remaining: 540, resumed: false }])
  expect(play({ characters, commands: [advance, 'resumeTime'] }).halts).toMatchObject([{ resumed: true }])
})

it('words a count of successes at the table', () => {
  const { entries } = play({ commands: [{ roll: { expression: '2d6>4' }, dice: [5, 2] }] })
  expect(recap(toy, t, entries)).toContain('2d6>4 [5✓, 2] = 1 (1 die of 2)')
})
