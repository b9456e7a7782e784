import type { DieSource } from '../../dice/rolling/sources.ts'
import type { Entities } from '../../engine/entities.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { CommandCall } from '../../engine/play.ts'
import { HOUR } from '../../engine/time/calendar.ts'
import { call, chanceFrom, partyAndFoes, type Setup, testKit } from '../testing.ts'
import { damageTypes, slots } from './content/armour.ts'
import { UNARMED } from './gear/arms.ts'
import { game } from './index.ts'
import { isConscious, states } from './sheet/sheet.ts'

const { fr, en, testTable } = await testKit(game)

export { en, fr }

/** A face that gives each rank at level 0, with no modifier. */
export const face = [3, 20, 40, 60, 85, 97, 100]

export function tableOf(sheets: Record<string, object>, setup?: Setup) {
  const t = testTable(sheets, setup)
  return Object.assign(t, {
    /** Passes until it is this fighter's place in the next turn. */
    nextTurn(who: string) {
      const { turn } = t.fight()
      while (t.fight().turn === turn || t.fight().active !== who) t.send('pass', { who: t.fight().active })
    },
  })
}

/** Ann acts first, then Bob, who has no Destin. An `ally` on his side, acting last, keeps the fight going. */
export function duel(ann: object = {}, bob: object = {}, settings: object = {}, ally?: object) {
  const foes = { bob: { role: 'foe', ...bob }, ...(ally && { ally: { role: 'foe', ...ally } }) }
  const t = tableOf({ ann, ...foes }, { settings })
  t.send('startFight', { sides: { a: ['ann'], b: Object.keys(foes) } }, [100, 50, 1].slice(0, ally ? 3 : 2))
  return t
}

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
  const { pick, maybe } = chanceFrom(die)
  const everyone = entitiesOfKind(entities, 'character')
  const [fight] = entitiesOfKind(entities, 'fight')
  const summon = call('summon', { creature: pick(['pirate', 'hedgeMage', 'wolf']), name: 'Extra', fight: fight?.id })
  if (everyone.length < 2) return summon
  const actor = everyone.find(({ id }) => id === fight?.active) ?? pick(everyone)
  const who = actor.id
  const other = pick(everyone.filter(({ id }) => id !== who)).id
  const weapon = pick([...Object.keys(actor.weapons), UNARMED])
  const terms = { skill: pick(['dodge', 'care', 'melee']), modifier: maybe(die(41) - 21, 4) }
  const difficulty = pick(['easy', 'normal', 'hard', 'extreme'])
  const anyTime = [
    call('test', { who, ...terms, difficulty, secret: maybe(true, 6) }),
    call('oppose', { who, target: other, ...terms, resists: maybe(false, 2) }),
    call('groupTest', { party: [who, other], ...terms, difficulty }),
    call('healWithDestiny', { who }),
    call('testVitality', { who }),
    call('potion', { who, target: maybe(other, 2) }),
    call('cast', { who, spell: pick([...actor.spells, 'spark']), target: other }),
    call('draw', { who, weapon }),
    call('reload', { who }),
    call(pick(['usePower', 'teleport']), { who }),
    call('wound', {
      who: other,
      steps: die(3),
      damage: pick(damageTypes),
      zone: pick(slots),
      knockOut: maybe(true, 4),
    }),
    call('wear', { who, item: Object.entries(actor.belongings).find(([, { armour }]) => armour)?.[0] ?? 'none' }),
    call('takeOff', { who, slot: pick(slots) }),
    call('award', { party: [who, other], experience: 'A good deed' }),
    call('setState', { who: other, state: pick(states) }),
    ...(everyone.length < 8 ? [summon] : []),
  ]
  if (!fight) {
    const { party, foes } = partyAndFoes(everyone.filter(isConscious))
    const sides = party.length > 0 && foes.length > 0 ? { party, foes } : { a: [who], b: [other] }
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
    weapon: maybe(weapon),
    zone: pick(slots),
    spot: maybe('nose', 6),
    flurry: maybe(true, 4),
  })
  const punch = call('attack', { who, weapon: UNARMED, knockOut: die(2) === 1, momentum: die(2) === 1 })
  const rare = [punch, call(pick(['move', 'pass', 'flee']), { who }), call(pick(['playFoes', 'playFoes', 'endFight']))]
  return pick([attack, attack, attack, pick(rare), pick(anyTime)])
}
