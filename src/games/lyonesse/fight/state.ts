import * as z from 'zod'
import type { Sight } from '../../../engine/game.ts'
import { fighterViews } from '../../../engine/rules/fights.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { shotSchema } from './shooting.ts'

/** LYO-19. Shots are rolled as the declarations end; the hits that wait are tested before the next step. */
const phases = ['declarations', 'exchanges', 'hits'] as const

/** What each opponent is given of a die (LYO-24). */
const parts = ['none', 'whole', 'd4', 'd6', 'd8', 'd10', 'd12', 'd20'] as const
export type Part = (typeof parts)[number]
export type Sharing = Record<Id, Part>

/** The manoeuvres aimed at one opponent. The third, flight, concerns them all. */
export const tricks = ['disarm', 'feint'] as const
export type Trick = (typeof tricks)[number]
export type Manoeuvre = Trick | 'flee'

/** LYO-27 */
export const manoeuvres: Record<Manoeuvre, { cost: number; aptitude: Id }> = {
  flee: { cost: 1, aptitude: 'movement' },
  disarm: { cost: 4, aptitude: 'dexterity' },
  feint: { cost: 4, aptitude: 'feint' },
}

const sharing = z.record(idSchema, z.enum(parts))
const points = z.int().min(0).max(100)

const fighter = z.strictObject({
  id: idSchema,
  side: z.string().min(1).max(40),
  fled: z.boolean(),
  /** Whether anything was stated this round. Otherwise the last round's choices hold. */
  declared: z.boolean(),
  /** With `melee`, a free fighter closes with someone. Whoever is engaged fights, whatever this says. */
  action: z.enum(['melee', 'wait', 'shoot', 'cast']),
  defensive: z.boolean(),
  withShield: z.boolean(),
  modifier: z.int().min(-30).max(30),
  split: sharing,
  guard: sharing,
  shot: shotSchema.nullable(),

  // These last one round.
  /** Those newly engaged; true for someone who was already down when named. */
  engages: z.record(idSchema, z.boolean()),
  points: z.record(idSchema, points),
  resource: idSchema.nullable(),
  tricks: z.record(idSchema, z.enum(tricks)),
  flight: z.strictObject({ points }).nullable(),
  spell: idSchema.nullable(),
})
export type Fighter = z.output<typeof fighter>

const pair = z.strictObject({
  between: z.tuple([idSchema, idSchema]),
  /** LYO-20: who has the advantage. */
  holder: idSchema.nullable(),
  /** No blow has been traded yet, so a change of mind can still undo it. */
  fresh: z.boolean(),
  /** LYO-35: an attack on someone who is down. */
  finishing: z.boolean(),
})
export type Pair = z.output<typeof pair>

const hit = z.strictObject({
  target: idSchema,
  margin: z.int().min(1).max(1000),
  weapon: idSchema.nullable(),
  missile: idSchema.nullable(),
  /** LYO-24: the victim gave the attacker no die. */
  unfaced: z.boolean(),
})
export type Hit = z.output<typeof hit>

export function involves({ between }: Pair, who: Id): boolean {
  return between[0] === who || between[1] === who
}

export function opponentIn({ between }: Pair, who: Id): Id {
  return between[between[0] === who ? 1 : 0]
}

export const fightSchema = z
  .strictObject({
    id: idSchema,
    round: z.int().min(1),
    roundBegan: z.int(),
    phase: z.enum(phases),
    /** The sides keep their distance: only those who say so close in. */
    apart: z.boolean(),
    fighters: z.record(idSchema, fighter),
    /** In the order in which they were engaged. */
    pairs: z.array(pair),
    /** In the order in which they are to be tested. */
    hits: z.array(hit),
  })
  .refine(
    ({ fighters, pairs }) =>
      new Set(pairs.map(({ between }) => between.toSorted().join())).size === pairs.length &&
      pairs.every(
        (each) =>
          each.between[0] !== each.between[1] &&
          each.between.every((id) => Object.hasOwn(fighters, id)) &&
          (each.holder === null || involves(each, each.holder)),
      ),
    'other',
  )
export type Fight = z.output<typeof fightSchema>

/** What a fighter starts each round with. */
export function noChoices(): Pick<
  Fighter,
  'declared' | 'engages' | 'points' | 'resource' | 'tricks' | 'flight' | 'spell'
> {
  return { declared: false, engages: {}, points: {}, resource: null, tricks: {}, flight: null, spell: null }
}

export function newFighter(id: Id, side: string): Fighter {
  const stance = { defensive: false, withShield: false, modifier: 0, split: {}, guard: {} }
  return { id, side, fled: false, action: 'melee', ...stance, shot: null, ...noChoices() }
}

/** Whoever joined the fight first rolls first, whichever of the two closed in. */
export function inOrder({ fighters }: Fight, a: Id, b: Id): Pair['between'] {
  const ids = Object.keys(fighters)
  return ids.indexOf(a) < ids.indexOf(b) ? [a, b] : [b, a]
}

export function pairOf({ pairs }: Fight, a: Id, b: Id): Pair | undefined {
  return pairs.find((pair) => involves(pair, a) && opponentIn(pair, a) === b)
}

export function opponentsOf({ pairs }: Fight, who: Id): Id[] {
  return pairs.filter((pair) => involves(pair, who)).map((pair) => opponentIn(pair, who))
}

/** Neither means to close with the other any more. */
export function part(fight: Fight, a: Id, b: Id): void {
  const parted = pairOf(fight, a, b)
  fight.pairs = fight.pairs.filter((pair) => pair !== parted)
  delete fight.fighters[a]?.engages[b]
  delete fight.fighters[b]?.engages[a]
}

/** Of a foe, players see whom it is engaged with and who has the advantage, but nothing that it has declared. */
export function fightView(fight: Fight, sightOf: (who: Id) => Sight): Fight {
  const isSeen = (who: Id): boolean => sightOf(who) !== 'hidden'
  const seenIn = <T>(record: Record<Id, T>): Record<Id, T> =>
    Object.fromEntries(Object.entries(record).filter(([who]) => isSeen(who)))
  const shown = (fighter: Fighter): Fighter => {
    const { id, side, fled, shot } = fighter
    if (sightOf(id) !== 'open') return { ...newFighter(id, side), fled }
    return {
      ...fighter,
      split: seenIn(fighter.split),
      guard: seenIn(fighter.guard),
      engages: seenIn(fighter.engages),
      points: seenIn(fighter.points),
      tricks: seenIn(fighter.tricks),
      shot: shot && isSeen(shot.target) ? shot : null,
    }
  }
  const { id, round, roundBegan, phase, apart } = fight
  return {
    ...{ id, round, roundBegan, phase, apart },
    fighters: fighterViews(Object.values(fight.fighters), sightOf, shown),
    pairs: fight.pairs.filter(({ between }) => between.every(isSeen)),
    hits: fight.hits.filter(({ target }) => isSeen(target)),
  }
}
