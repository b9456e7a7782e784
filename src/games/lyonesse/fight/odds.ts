import { clone } from '../../../engine/data.ts'
import { contextOf } from '../../../engine/entities.ts'
import { chanceIn, type OddsQuery, oddsOf } from '../../../engine/runs/odds.ts'
import type { Id } from '../../../engine/state.ts'
import { type Blow, type OrdealOutcome, ordealOf, ordealOutcomes, outcomeOf, testResistance } from '../health/wounds.ts'
import { currentRank } from '../sheet/aptitudes.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Entities, Lyonesse, Play } from '../types.ts'
import { exchange } from './exchange.ts'
import { playTricks } from './manoeuvres.ts'
import { type Shot, shoot } from './shooting.ts'
import { type Stance, stanceOf } from './stance.ts'
import { type Fight, type Hit, type Pair, pairOf } from './state.ts'

// The roll and the wound test are counted apart and then combined: a test's total does not depend on the margin.

export type Weighed<T> = [value: T, chance: number][]

function outcomesOf<T>(entities: Entities, query: OddsQuery<Lyonesse, string>): Weighed<T> {
  const odds = oddsOf(entities, query)
  return [...odds.weights.keys()].map((outcome) => [JSON.parse(outcome) as T, chanceIn(odds, outcome)])
}

/** LYO-30: what blows of one weapon do to someone who spends no points. */
function woundOdds(
  entities: Entities,
  victim: Character,
  blows: Weighed<Blow & { unfaced?: boolean }>,
): Record<OrdealOutcome, number> {
  const chances = { unhurt: 0, wounded: 0, dire: 0 }
  const [first] = blows
  if (!first) return chances
  const context = contextOf(entities)
  const [ordeal, rank] = [ordealOf(context, victim, first[0]), currentRank(context, victim, 'resistance')]
  // With no points spent, a test leaves at most a tick, which changes no total: one copy serves every path.
  const tested = clone(victim)
  const totals = outcomesOf<number>(entities, { rule: (play) => String(testResistance(play, tested, ordeal, 0).total) })
  for (const [{ margin, unfaced }, chance] of blows) {
    if (unfaced && context.settings.autoWound === 'untested') chances[rank === 0 ? 'dire' : 'wounded'] += chance
    else for (const [total, share] of totals) chances[outcomeOf(context, total, margin, rank)] += chance * share
  }
  return chances
}

function prefixed(prefix: 'dealt' | 'taken', odds: Record<OrdealOutcome, number>): Record<string, number> {
  return Object.fromEntries(ordealOutcomes.map((outcome) => [`${prefix}.${outcome}`, odds[outcome]]))
}

export interface Ending {
  /** 1 if the first fighter has the better of it, −1 if the second has, 0 if neither. */
  lead: number
  holder: Id | null
  hit?: Hit
}

/** A roll changes the sheet, and drops the points of a manoeuvre that is no longer possible. */
function workingCopy(play: Play, stance: Stance): Stance {
  const fighter = { ...stance.fighter, points: { ...stance.fighter.points } }
  return { ...stance, character: play.character(fighter.id), fighter }
}

/** LYO-20, LYO-24, LYO-27: every way in which one roll between two fighters can end. */
export function endingsOf(
  entities: Entities,
  given: Fight,
  [first, second]: [Stance, Stance],
  holder: Id | null,
): Weighed<Ending> {
  const who = first.character.id
  const before = pairOf(given, who, second.character.id) as Pair
  let lead = 0
  return outcomesOf(entities, {
    rule(play) {
      const pair = { ...before, holder }
      const fight: Fight = { ...given, pairs: [pair], hits: [] }
      const duel = { fight, pair, first: workingCopy(play, first), second: workingCopy(play, second) }
      lead = 0
      if (!playTricks(play, duel)) exchange(play, duel)
      return JSON.stringify({ lead, holder: pair.holder, hit: fight.hits[0] })
    },
    settle(event) {
      if (event.type !== 'compared' && event.type !== 'unfaced') return undefined
      lead = (event.who === who ? 1 : -1) * (event.type === 'compared' ? Math.sign(event.total - event.against) : 1)
      return undefined
    },
  })
}

/** From best to worst. `won` and `lost` are rolls that land no hit. */
export const duelOutcomes = [
  ...(['dealt.dire', 'dealt.wounded', 'dealt.unhurt', 'won', 'tie', 'lost'] as const),
  ...ordealOutcomes.map((outcome) => `taken.${outcome}` as const),
]

/** This round between two fighters, down to the wound. Nothing without both sheets. */
export function duelOdds(entities: Entities, fight: Fight, who: Id, opponent: Id): Record<string, number> | undefined {
  const [one, other] = [entities.get(`character:${who}`), entities.get(`character:${opponent}`)]
  const pair = pairOf(fight, who, opponent)
  if (!one || !other || !pair) return undefined
  const context = contextOf(entities)
  const stances: [Stance, Stance] = [stanceOf(context, fight, one), stanceOf(context, fight, other)]
  const endings = endingsOf(entities, fight, stances, pair.holder)
  const chances = { won: 0, tie: 0, lost: 0 }
  for (const [{ lead, hit }, chance] of endings)
    if (!hit) chances[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tie'] += chance
  const hitsOn = ({ id }: Character): Weighed<Hit> =>
    endings.flatMap(([{ hit }, chance]): Weighed<Hit> => (hit?.target === id ? [[hit, chance]] : []))
  const [dealt, taken] = [woundOdds(entities, other, hitsOn(other)), woundOdds(entities, one, hitsOn(one))]
  return { ...chances, ...prefixed('dealt', dealt), ...prefixed('taken', taken) }
}

/** From best to worst. `hit` stands for the three before it when the target's sheet is not known. */
export const shotOutcomes = ['dealt.dire', 'dealt.wounded', 'dealt.unhurt', 'hit', 'missed'] as const

/** LYO-29 */
export function shotOdds(entities: Entities, who: Id, shot: Shot): Record<string, number> {
  const blows = outcomesOf<Blow | null>(entities, {
    rule: (play) => JSON.stringify(shoot(play, play.character(who), shot) ?? null),
  })
  const missed = blows.find(([blow]) => blow === null)?.[1] ?? 0
  const victim = entities.get(`character:${shot.target}`)
  if (!victim) return { hit: 1 - missed, missed }
  const hits = blows.filter((each): each is [Blow, number] => each[0] !== null)
  return { ...prefixed('dealt', woundOdds(entities, victim, hits)), missed }
}
