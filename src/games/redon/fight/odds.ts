import { entitiesOfKind, entitiesWith } from '../../../engine/entities.ts'
import type { Content } from '../../../engine/rules/content.ts'
import { requireFight } from '../../../engine/rules/fights.ts'
import type { OddsQuery } from '../../../engine/runs/odds.ts'
import type { Id } from '../../../engine/state.ts'
import { fumbles } from '../content/tables.ts'
import type { Event } from '../events.ts'
import { type Character, lifeLeft } from '../sheet/sheet.ts'
import { type Context, type Entities, type Play, type Redon, worldSchema } from '../types.ts'
import { type Actor, actorIn } from './actor.ts'
import type { Manner } from './blows/blow.ts'
import { attack } from './melee.ts'
import { type Shot, shoot } from './shooting.ts'

/** From the attacker's best to his worst. The game has no grades of wound, so they go by fives. */
export const blowOutcomes = [
  'felled',
  'over10',
  'upTo10',
  'upTo5',
  'hampered',
  'harmless',
  'defended',
  'missed',
  'fumbled',
] as const
export type BlowOutcome = (typeof blowOutcomes)[number]

/** What a blow comes to, if this event tells: a number is the damage dealt. */
export function verdictOf(event: Event, target: Id): BlowOutcome | number | undefined {
  switch (event.type) {
    case 'missed':
    case 'fumbled':
      return event.type
    case 'parried':
    case 'dodged':
    case 'holdsFirm':
      return 'defended'
    case 'unharmed':
      return 'harmless'
    case 'knockedOut':
      return 'felled'
    case 'destroyed':
    case 'stepsBack':
      return 'hampered'
    case 'plainlyBegan':
      return event.rule === 'RED-43' ? 'hampered' : undefined
    case 'wounded':
    case 'sapped':
      return event.who === target ? event.amount : undefined
    default:
      return undefined
  }
}

export function actorsIn(play: Play, who: Id, target: Id): [Actor, Actor] {
  const fight = requireFight(play, who)
  return [actorIn(play, fight, who), actorIn(play, fight, target)]
}

/** A seat's own view, made fit to play on: fights keep only those whose sheet it holds. */
export function playable(entities: Entities): Entities {
  const fights = entitiesOfKind(entities, 'fight').map((fight) => {
    const fighters = Object.entries(fight.fighters).filter(([id]) => entities.has(`character:${id}`))
    return { ...fight, fighters: Object.fromEntries(fighters) }
  })
  return entitiesWith(entities, { world: { ...worldSchema.parse({}), ...entities.get('world') }, fights })
}

/** RED-33: a fumbled parry lets the blow through, and what else it costs the defender would only multiply the paths. */
export function withoutFumbles(context: Context): Content {
  const rows = fumbles.offered(context).map(([id]) => [id, { retired: true }])
  return { ...context.content, [fumbles.kind]: Object.fromEntries(rows) }
}

export type BlowOrShot = { manner: Manner } | { shot: Shot }

/** RED-24, RED-44: one whole blow or shot, against the suggested defence. */
export function blowQuery(who: Id, victim: Character, how: BlowOrShot): OddsQuery<Redon, BlowOutcome> {
  let content: Content | undefined
  return {
    rule(play) {
      content ??= withoutFumbles(play)
      play.content = content
      if ('shot' in how) shoot(play, play.character(who), play.character(victim.id), how.shot)
      else attack(play, ...actorsIn(play, who, victim.id), how.manner)
      return 'harmless'
    },
    settle(event) {
      const verdict = verdictOf(event, victim.id)
      if (typeof verdict !== 'number') return verdict
      if (!victim.unconscious && verdict >= lifeLeft(victim)) return 'felled'
      return verdict > 10 ? 'over10' : verdict > 5 ? 'upTo10' : 'upTo5'
    },
  }
}
