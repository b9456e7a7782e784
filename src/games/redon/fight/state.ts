import * as z from 'zod'
import type { Sight } from '../../../engine/game.ts'
import { fighterViews, seenBy } from '../../../engine/rules/fights.ts'
import { type Id, idSchema } from '../../../engine/state.ts'

const round = z.int().nullable()
const count = z.int().min(0)

const fighter = z.strictObject({
  id: idSchema,
  side: z.string().min(1).max(40),
  out: z.enum(['fled', 'yielded']).nullable(),
  initiative: z.int().nullable(),
  /** RED-23: the dice rolled to break ties. */
  ties: z.array(z.int()),
  /** RED-63: the round in which he has the initiative by right. */
  firstIn: round,
  /** RED-35: his opponent, and the earlier rounds in which he has attacked that opponent. */
  foe: idSchema.nullable(),
  foeRounds: count,
  fellIn: round,
  /** RED-33: the last round in which a stumble costs his next defence. */
  stumbledUntil: round,
  heldBy: idSchema.nullable(),
  /** RED-39: the round in which a net fell on him, while he still has his second try. */
  nettedIn: round,
  /** RED-85 */
  located: z.array(idSchema),
  /** RED-48 */
  lastStrike: idSchema.nullable(),
  /** RED-54: when he last used each of his moves, and those of others that he has seen through. */
  usedIn: z.record(idSchema, z.int()),
  understood: z.array(idSchema),
  /** What his own moves cost his parry, from one round to another. */
  openings: z.array(z.strictObject({ move: idSchema, value: z.int(), from: z.int(), to: z.int() })),
  windUp: z.strictObject({ move: idSchema, strikesIn: z.int() }).nullable(),
  wrongHandIn: round,
  jester: z.strictObject({ move: idSchema, checks: count }).nullable(),
  aimed: z.boolean(),
  /** That of his last shot, offered again. */
  distance: z.number().min(0),
  casting: z
    .strictObject({
      spell: idSchema,
      target: idSchema.nullable(),
      points: count,
      wound: idSchema.nullable(),
      endsIn: z.int(),
    })
    .nullable(),
  /** All that lasts one round. */
  round: z.strictObject({
    attacks: count,
    offHand: z.boolean(),
    move: idSchema.nullable(),
    defences: count,
    defenceless: z.boolean(),
    /** RED-40: in the order in which they came. */
    attackers: z.array(idSchema),
    /** RED-60 */
    feint: z.strictObject({ against: idSchema, works: z.boolean() }).nullable(),
    /** RED-87: the wounds of each hit taken. */
    hits: z.array(count),
  }),
})
export type Fighter = z.output<typeof fighter>

export const fightSchema = z
  .strictObject({
    id: idSchema,
    round: z.int().min(1),
    roundBegan: z.int(),
    /** False between two rounds. */
    underway: z.boolean(),
    /** This round's order, who acts now, and how many of the order the round has reached. */
    order: z.array(idSchema),
    turn: idSchema.nullable(),
    reached: z.int().min(0),
    fighters: z.record(idSchema, fighter),
  })
  .refine(({ order, turn, fighters }) => {
    const named = Object.values(fighters).flatMap(({ foe, heldBy, casting }) => [foe, heldBy, casting?.target ?? null])
    return [...order, turn, ...named].every((id) => id === null || Object.hasOwn(fighters, id))
  }, 'other')
export type Fight = z.output<typeof fightSchema>

export function stillToAct({ order, reached }: Fight): Id[] {
  return order.slice(reached)
}

/** What `reached` comes to once the order is cut down to some fighters. */
export function reachedAmong({ order, reached }: Fight, isKept: (who: Id) => boolean): number {
  return order.slice(0, reached).filter(isKept).length
}

export function freshRound(): Fighter['round'] {
  return {
    attacks: 0,
    offHand: false,
    move: null,
    defences: 0,
    defenceless: false,
    attackers: [],
    feint: null,
    hits: [],
  }
}

export function newFighter(id: Id, side: string): Fighter {
  return {
    id,
    side,
    out: null,
    initiative: null,
    ties: [],
    firstIn: null,
    foe: null,
    foeRounds: 0,
    fellIn: null,
    stumbledUntil: null,
    heldBy: null,
    nettedIn: null,
    located: [],
    lastStrike: null,
    usedIn: {},
    understood: [],
    openings: [],
    windUp: null,
    wrongHandIn: null,
    jester: null,
    aimed: false,
    distance: 10,
    casting: null,
    round: freshRound(),
  }
}

/** Takes out every mention of those who are not `kept`. */
export function forget(fighter: Fighter, kept: (who: Id) => boolean): Fighter {
  const seen = (who: Id | null): Id | null => (who !== null && kept(who) ? who : null)
  const { round, casting } = fighter
  return {
    ...fighter,
    foe: seen(fighter.foe),
    heldBy: seen(fighter.heldBy),
    located: fighter.located.filter(kept),
    casting: casting && { ...casting, target: seen(casting.target) },
    round: {
      ...round,
      attackers: round.attackers.filter(kept),
      feint: round.feint && kept(round.feint.against) ? round.feint : null,
    },
  }
}

/** Of a foe, players see whom it fights and what it has plainly done. */
function withoutSecrets({ id, side, out, foe, heldBy, understood, jester, round }: Fighter): Fighter {
  const seen = { out, foe, heldBy, understood, jester, round: { ...freshRound(), attackers: round.attackers } }
  return { ...newFighter(id, side), ...seen }
}

export function fightView(fight: Fight, sightOf: (who: Id) => Sight): Fight {
  const isSeen = (who: Id): boolean => sightOf(who) !== 'hidden'
  const { id, round, roundBegan, underway, turn } = fight
  return {
    id,
    round,
    roundBegan,
    underway,
    order: fight.order.filter(isSeen),
    turn: seenBy(sightOf, turn),
    reached: reachedAmong(fight, isSeen),
    fighters: fighterViews(Object.values(fight.fighters), sightOf, (each) =>
      forget(sightOf(each.id) === 'open' ? each : withoutSecrets(each), isSeen),
    ),
  }
}
