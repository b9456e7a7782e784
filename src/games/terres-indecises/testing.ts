import { type DieSource, seededDice } from '../../dice/rolling/sources.ts'
import type { Entities } from '../../engine/entities.ts'
import { contextOf, entitiesOfKind } from '../../engine/entities.ts'
import type { CommandCall } from '../../engine/play.ts'
import { Refusal } from '../../engine/words/label.ts'
import { languages, translator } from '../../engine/words/translate.ts'
import { createCampaign } from '../../table/campaign/create.ts'
import { memoryLedger } from '../../table/journal/journal.ts'
import { narrate } from '../../table/narration/narrate.ts'
import { wordingOf } from '../../table/narration/wording.ts'
import { damageTypes, slots } from './content/armour.ts'
import { UNARMED } from './gear/arms.ts'
import { game } from './index.ts'
import { type Character, isConscious, states } from './sheet/sheet.ts'
import { HOUR } from './time/calendar.ts'

/** Strict about missing messages. */
export const [fr, en] = await Promise.all(
  languages.map(async (language) =>
    translator(language, await wordingOf(language, game), (key) => {
      throw new Error(`No message for ${key}`)
    }),
  ),
)

/** A face that gives each rank at level 0, with no modifier. */
export const face = [3, 20, 40, 60, 85, 97, 100]

/** A real table with these characters and a spectator. Every entry is worded in both languages, for both seats. */
export function tableOf(sheets: Record<string, object>, settings: object = {}, seed = 1) {
  let ids = 0
  const surroundings = { dice: seededDice(seed), newId: () => `n${++ids}`, wallClock: () => 0 }
  const table = createCampaign(game, memoryLedger(), surroundings, { name: 'Test', settings })
  const seat = (character?: string) => {
    const id = table.requestSeat({ name: 'Someone', role: character ? 'player' : 'spectator', character })
    table.submit('gm', { type: 'admit', args: { seat: id } })
    return id
  }
  const watcher = seat()

  /** Gives the command's events. It must roll exactly these faces, unless they are `null`. */
  function run(type: string, args: object = {}, dice: number[] | null = [], choices: string[] = [], by = 'gm') {
    const { added } = table.submit(by, { type, args }, { script: { dice: dice ?? undefined, choices } })
    for (const entry of [...table.show('gm', added), ...table.show(watcher, added)]) {
      for (const t of [fr, en]) narrate(game, t, entry)
    }
    return added.flatMap(({ events }) => events)
  }

  const characters = Object.entries(sheets).map(([id, { template, ...sheet }]) => ({ id, template, name: id, sheet }))
  if (characters.length > 0) run('addCharacters', { characters })
  const fight = () => entitiesOfKind(table.entities, 'fight')[0]
  return {
    ...{ table, run, seat, watcher, fight },
    sheet: (id: string) => table.entities.get(`character:${id}`) as Character,
    fighter: (id: string) => fight().fighters[id],
    context: () => contextOf(table.entities),
    set: (who: string, path: string, value: unknown) =>
      run('editCharacter', { who, edits: [{ path: path.split('.'), value }] }),
    hours: (count: number) => run('advance', { seconds: count * HOUR }),
    /** Passes until it is this fighter's place in the next turn. */
    nextTurn(who: string) {
      const { turn } = fight()
      while (fight().turn === turn || fight().active !== who) run('pass', { who: fight().active })
    },
    /** The key of the refusal, once checked to be worded. */
    refusal(...call: Parameters<typeof run>) {
      try {
        run(...call)
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown
        for (const t of [fr, en]) t(thrown.reason)
        return thrown.reason.key.replace('refusal.', '')
      }
      throw new Error('Nothing was refused')
    },
  }
}

/** Ann acts first, then Bob, who has no Destin. An `ally` on his side, acting last, keeps the fight going. */
export function duel(ann: object = {}, bob: object = {}, settings: object = {}, ally?: object) {
  const foes = { bob: { role: 'foe', ...bob }, ...(ally && { ally: { role: 'foe', ...ally } }) }
  const game = tableOf({ ann, ...foes }, settings)
  game.run('startFight', { sides: { a: ['ann'], b: Object.keys(foes) } }, [100, 50, 1].slice(0, ally ? 3 : 2))
  return game
}

export const ofType = (events, type: string) => events.find((event) => event.type === type)

/** The total and the grade of each d100 among these events. */
export function rollsIn(events): [total: number, grade: string][] {
  return events
    .filter(({ type, sides }) => type === 'rolled' && sides === 100)
    .map(({ faces, working, grade }) => [
      working.modifiers.reduce((total, { value }) => total + value, faces[0]),
      grade,
    ])
}

/** A random command that is legal more often than not. */
export function randomCall(entities: Entities, die: DieSource): CommandCall {
  const pick = <T>(items: readonly T[]): T => items[die(items.length) - 1]
  const maybe = <T>(odds: number, value: T): T | undefined => (die(odds) === 1 ? value : undefined)
  const call = (type: string, args: object = {}): CommandCall => ({ type, args: JSON.parse(JSON.stringify(args)) })
  const everyone = entitiesOfKind(entities, 'character')
  const [fight] = entitiesOfKind(entities, 'fight')
  const summon = call('summon', { creature: pick(['pirate', 'hedgeMage', 'wolf']), name: 'Extra', fight: fight?.id })
  if (everyone.length < 2) return summon
  const actor = everyone.find(({ id }) => id === fight?.active) ?? pick(everyone)
  const who = actor.id
  const other = pick(everyone.filter(({ id }) => id !== who)).id
  const weapon = pick([...Object.keys(actor.weapons), UNARMED])
  const terms = { skill: pick(['dodge', 'care', 'melee']), modifier: maybe(4, die(41) - 21) }
  const difficulty = pick(['easy', 'normal', 'hard', 'extreme'])
  const anyTime = [
    call('test', { who, ...terms, difficulty, secret: maybe(6, true) }),
    call('oppose', { who, target: other, ...terms, resists: maybe(2, false) }),
    call('groupTest', { party: [who, other], ...terms, difficulty }),
    call('healWithDestiny', { who }),
    call('testVitality', { who }),
    call('potion', { who, target: maybe(2, other) }),
    call('cast', { who, spell: pick([...actor.spells, 'spark']), target: other }),
    call('draw', { who, weapon }),
    call('reload', { who }),
    call(pick(['usePower', 'teleport']), { who }),
    call('wound', {
      who: other,
      steps: die(3),
      damage: pick(damageTypes),
      zone: pick(slots),
      knockOut: maybe(4, true),
    }),
    call('wear', { who, item: Object.entries(actor.belongings).find(([, { armour }]) => armour)?.[0] ?? 'none' }),
    call('takeOff', { who, slot: pick(slots) }),
    call('award', { party: [who, other], experience: 'A good deed' }),
    call('setState', { who: other, state: pick(states) }),
    ...(everyone.length < 8 ? [summon] : []),
  ]
  if (!fight) {
    const standing = everyone.filter(isConscious)
    const side = (isFoe: boolean) => standing.filter(({ role }) => (role === 'foe') === isFoe).map(({ id }) => id)
    const sides =
      side(true).length > 0 && side(false).length > 0
        ? { party: side(false), foes: side(true) }
        : { a: [who], b: [other] }
    const between = [
      ...[call('startFight', { sides }), call('startFight', { sides }), call('care', { who, target: other })],
      ...[call('advance', { seconds: die(30) * HOUR }), call('rest', { hours: die(30), sleep: die(2) === 1 })],
    ]
    return pick(die(2) === 1 ? between : anyTime)
  }
  if (!isConscious(actor)) return call(pick(['testVitality', 'testVitality', 'pass']), { who })
  if (fight.fighters[who]?.actionPoints === 0) return call(pick(['pass', 'pass', 'buyAction']), { who })
  const attack = call('attack', {
    who,
    weapon: maybe(3, weapon),
    zone: pick(slots),
    spot: maybe(6, 'nose'),
    flurry: maybe(4, true),
  })
  const punch = call('attack', { who, weapon: UNARMED, knockOut: die(2) === 1, momentum: die(2) === 1 })
  const rare = [punch, call(pick(['move', 'pass', 'flee']), { who }), call(pick(['playFoes', 'playFoes', 'endFight']))]
  return pick([attack, attack, attack, pick(rare), pick(anyTime)])
}
