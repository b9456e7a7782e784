import { clone } from '../../../engine/data.ts'
import { contextOf } from '../../../engine/entities.ts'
import { chanceIn, type OddsQuery, oddsOf } from '../../../engine/runs/odds.ts'
import type { Id } from '../../../engine/state.ts'
import { type Blow, type OrdealOutcome, ordealOf, ordealOutcomes, outcomeOf, testResistance } from '../health/wounds.ts'
import { currentRank } from '../sheet/aptitudes.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Entities, Lyonesse } from '../types.ts'
import { exchange } from './exchange.ts'
import { playTricks } from './manoeuvres.ts'
import { type Shot, shoot } from './shooting.ts'
import { type Stance, stanceOf } from './stance.ts'
import { type Fight, type Hit, type Pair, pairOf } from './state.ts'

// The roll and the wound test are counted apart and then combined: a test's total does not depend on the margin.

type Weighed<T> = [value: T, chance: number][]

function outcomesOf<T>(entities: Entities, query: OddsQuery<Lyonesse, string>): Weighed<T> {
  const odds = oddsOf(entities, query)
  return [...odds.weights.keys()].map((outcome) => [JSON.parse(outcome) as T, chanceIn(odds, outcome)])
}

export function sheetIn(entities: Entities, who: Id): Character | undefined {
  return entities.get(`character:${who}`)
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

interface Ending {
  /** 1 if the first fighter has the better of it, −1 if the second has, 0 if neither. */
  lead: number
  holder: Id | null
  hit?: Hit
}

/** LYO-20, LYO-24, LYO-27: every way in which one roll between two fighters can end. */
export function endingsOf(
  entities: Entities,
  given: Fight,
  stances: [Stance, Stance],
  holder: Id | null,
): Weighed<Ending> {
  const [who, opponent] = [stances[0].character.id, stances[1].character.id]
  const before = pairOf(given, who, opponent) as Pair
  // The roll can change a pool, and drop the points of a manoeuvre. Nothing else that it changes bears on it.
  const copies = stances.map((stance) => ({
    ...stance,
    character: clone(stance.character),
    fighter: clone(stance.fighter),
  }))
  const staged = (place: 0 | 1): Stance => {
    const copy = copies[place] as Stance
    copy.character.pool = stances[place].character.pool
    copy.fighter.points = { ...stances[place].fighter.points }
    return copy
  }
  const fight: Fight = { ...given }
  let lead = 0
  return outcomesOf(entities, {
    rule(play) {
      const pair = { ...before, holder }
      fight.pairs = [pair]
      fight.hits = []
      const duel = { fight, pair, first: staged(0), second: staged(1) }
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
  const [one, other, pair] = [sheetIn(entities, who), sheetIn(entities, opponent), pairOf(fight, who, opponent)]
  if (!one || !other || !pair) return undefined
  const context = contextOf(entities)
  const stances: [Stance, Stance] = [stanceOf(context, fight, one), stanceOf(context, fight, other)]
  const endings = endingsOf(entities, fight, stances, pair.holder)
  const chances = { won: 0, tie: 0, lost: 0 }
  for (const [{ lead, hit }, chance] of endings)
    if (!hit) chances[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tie'] += chance
  const wounds = (victim: Character, prefix: string): Record<string, number> => {
    const hits = endings.flatMap(
      ([{ hit }, chance]): Weighed<Hit> => (hit?.target === victim.id ? [[hit, chance]] : []),
    )
    const odds = woundOdds(entities, victim, hits)
    return Object.fromEntries(ordealOutcomes.map((outcome) => [`${prefix}.${outcome}`, odds[outcome]]))
  }
  return { ...chances, ...wounds(other, 'dealt'), ...wounds(one, 'taken') }
}

/** From best to worst. `hit` stands for the three before it when the target's sheet is not known. */
export const shotOutcomes = ['dealt.dire', 'dealt.wounded', 'dealt.unhurt', 'hit', 'missed'] as const

/** LYO-29 */
export function shotOdds(entities: Entities, who: Id, shot: Shot): Record<string, number> {
  const blows = outcomesOf<Blow | null>(entities, {
    rule: (play) => JSON.stringify(shoot(play, play.character(who), shot) ?? null),
  })
  const missed = blows.find(([blow]) => blow === null)?.[1] ?? 0
  const victim = sheetIn(entities, shot.target)
  if (!victim) return { hit: 1 - missed, missed }
  const hits = blows.filter((each): each is [Blow, number] => each[0] !== null)
  const { unhurt, wounded, dire } = woundOdds(entities, victim, hits)
  return { 'dealt.dire': dire, 'dealt.wounded': wounded, 'dealt.unhurt': unhurt, missed }
}
