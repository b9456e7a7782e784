import * as z from 'zod'
import type { Sight } from '../../../engine/game.ts'
import { fighterViews, seenBy } from '../../../engine/rules/fights.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import type { Character } from '../sheet/sheet.ts'

/** RDD-22 */
export const phases = ['intentions', 'magic', 'shooting', 'throwing', 'melee', 'movement', 'upkeep'] as const

/** RDD-75: a round that has a possession plays it before phase 2. */
const steps = [...phases, 'possession'] as const
export type Phase = (typeof steps)[number]

/** `flee` is a move; `none` is for someone who only defends. */
export const intentionKinds = [
  'fight',
  'magic',
  'move',
  'flee',
  'breakOff',
  'other',
  'none',
  'grapple',
  'possess',
  'conjure',
] as const
export type IntentionKind = (typeof intentionKinds)[number]

export function isMove(kind: IntentionKind): boolean {
  return kind === 'move' || kind === 'flee' || kind === 'breakOff'
}

export const grips = ['oneHand', 'twoHands', 'ranged'] as const
export type GripKind = (typeof grips)[number]

const intention = z.strictObject({
  kind: z.enum(intentionKinds),
  weapon: idSchema.nullable(),
  grip: z.enum(grips),
  target: idSchema.nullable(),
  charge: z.boolean(),
  /** The target was already down, hidden or on the same side, when named. Of a grapple: it was not forced on them. */
  deliberate: z.boolean(),
})
export type Intention = z.output<typeof intention>

const fighter = z.strictObject({
  id: idSchema,
  side: z.string().min(1).max(40),
  intention,
  /** Whether the intention was stated for this round, or is only the default. */
  declared: z.boolean(),
  /** RDD-39: out of melee, until someone closes in. */
  apart: z.boolean(),
  fled: z.boolean(),
  /** The free difficulty last chosen, offered again. */
  difficulty: z.int().min(-10).max(0),
  /** The round of the last crossbow shot. */
  shotIn: z.int().nullable(),
  /** All that lasts one round. */
  round: z.strictObject({
    initiative: z.int().nullable(),
    attacks: z.int().min(0),
    /** RDD-27: a weapon's id, or `dodge`, for each use. */
    used: z.array(z.string()),
    /** RDD-29, RDD-30: those that have earned a second use. */
    twice: z.array(z.string()),
    /** RDD-29: speed was picked, so a second attack may follow at once. */
    again: z.boolean(),
    cancelled: z.boolean(),
    hit: z.boolean(),
    pushedBack: z.boolean(),
    /** RDD-31: how many wounds they had when they gave up the initiative. */
    feint: z.int().nullable(),
  }),
})
export type Fighter = z.output<typeof fighter>

/** Someone in a fight: their sheet, and what the fight keeps about them. */
export interface Combatant {
  character: Character
  fighter: Fighter
}

/** The count that decides a possession, either way, and the points that make a hold. */
export const DECISIVE = 2

/** RDD-75. It is kept once decided, to say why the entity has left. */
const possession = z.strictObject({ entity: idSchema, victim: idSchema, count: z.int().min(-DECISIVE).max(DECISIVE) })
export type Possession = z.output<typeof possession>

/** RDD-76 */
const hold = z.strictObject({ holder: idSchema, victim: idSchema, points: z.int().min(1).max(DECISIVE) })
export type Hold = z.output<typeof hold>

export const fightSchema = z
  .strictObject({
    id: idSchema,
    round: z.int().min(1),
    roundBegan: z.int(),
    phase: z.enum(steps),
    /** Who acts now, then who follows in this phase. */
    turn: idSchema.nullable(),
    queue: z.array(idSchema),
    fighters: z.record(idSchema, fighter),
    /** By entity. */
    possessions: z.record(idSchema, possession).default({}),
    /** By holder. */
    holds: z.record(idSchema, hold).default({}),
  })
  .refine(
    ({ turn, queue, fighters }) => [turn, ...queue].every((id) => id === null || Object.hasOwn(fighters, id)),
    'other',
  )
export type Fight = z.output<typeof fightSchema>

export function freshRound(): Fighter['round'] {
  return {
    initiative: null,
    attacks: 0,
    used: [],
    twice: [],
    again: false,
    cancelled: false,
    hit: false,
    pushedBack: false,
    feint: null,
  }
}

export function plainIntention(kind: IntentionKind, target: Id | null = null): Intention {
  return { kind, weapon: null, grip: 'oneHand', target, charge: false, deliberate: false }
}

/** Whatever its kind, an intention remembers a weapon, for the next time that the fighter strikes. */
export function changedIntention(
  { weapon, grip }: Pick<Intention, 'weapon' | 'grip'>,
  kind: IntentionKind,
  target: Id | null,
): Intention {
  return { kind, weapon, grip, target, charge: false, deliberate: false }
}

export function newFighter(id: Id, side: string): Fighter {
  return {
    id,
    side,
    intention: plainIntention('fight'),
    declared: false,
    apart: false,
    fled: false,
    difficulty: 0,
    shotIn: null,
    round: freshRound(),
  }
}

/** RDD-27 */
export function usesLeft({ round }: Fighter, what: string): number {
  return (round.twice.includes(what) ? 2 : 1) - round.used.filter((used) => used === what).length
}

/** Of a foe, players see where it stands and, once the round has begun, what it is doing. */
function fighterSeen(fighter: Fighter, sightOf: (who: Id) => Sight, hasBegun: boolean): Fighter {
  const { id, side, apart, fled, intention } = fighter
  const target = seenBy(sightOf, intention.target)
  if (sightOf(id) === 'open') return { ...fighter, intention: { ...intention, target } }
  const shown = hasBegun ? { ...plainIntention(intention.kind, target), grip: intention.grip } : plainIntention('none')
  return { ...newFighter(id, side), apart, fled, intention: shown }
}

/** A struggle is plain to all, unless one of the two is hidden. */
function strugglesSeen<S extends { victim: Id }>(all: Record<Id, S>, sightOf: (who: Id) => Sight): Record<Id, S> {
  return Object.fromEntries(
    Object.entries(all).filter(([who, { victim }]) => seenBy(sightOf, who) && seenBy(sightOf, victim)),
  )
}

export function fightView(fight: Fight, sightOf: (who: Id) => Sight): Fight {
  const { id, round, roundBegan, phase } = fight
  return {
    id,
    round,
    roundBegan,
    phase,
    turn: seenBy(sightOf, fight.turn),
    queue: fight.queue.filter((who) => seenBy(sightOf, who)),
    fighters: fighterViews(Object.values(fight.fighters), sightOf, (each) =>
      fighterSeen(each, sightOf, phase !== 'intentions'),
    ),
    possessions: strugglesSeen(fight.possessions, sightOf),
    holds: strugglesSeen(fight.holds, sightOf),
  }
}
