import { own } from '../../../engine/data.ts'
import { contextOf } from '../../../engine/entities.ts'
import type { Id } from '../../../engine/state.ts'
import { maxPoints } from '../checks/resources.ts'
import { handsOf } from '../gear/hands.ts'
import type { Die } from '../sheet/ladder.ts'
import type { Look } from '../sheet/look.ts'
import { type Character, characterSchema } from '../sheet/sheet.ts'
import type { Entities } from '../types.ts'
import { refuse } from '../words.ts'
import { obstacleToTrick } from './manoeuvres.ts'
import { type Ending, endingsOf, type Weighed } from './odds.ts'
import { type Shares, splitsOf } from './splits.ts'
import { dieAgainst, rollAgainst, type Stance, stanceOf } from './stance.ts'
import { type Fight, type Fighter, manoeuvres, pairOf } from './state.ts'

// Advice weighs the chance of landing a hit before taking one. One round would not do: a hit takes two wins.

/** Past this many opponents there are too many ways to share a die. */
export const maxAdvised = 5
/** By then next to no melee is still without a hit. */
const horizon = 60

/** Stands in for a foe whose sheet is secret: what can be seen of them, and one die for everything. */
export function supposed(id: Id, { status, weapon, guard, armour }: Look, die: Die): Character {
  const aptitudes = { strength: die, combat: die }
  return characterSchema.parse({ id, name: id, status, aptitudes, equipment: { main: weapon, off: guard, armour } })
}

function sheetIn(entities: Entities, who: Id): Character {
  return entities.get(`character:${who}`) ?? refuse('unknownCharacter')
}

/** For each round in one pair: the chance of no hit so far, and that of the fighter landing the first one then. */
type Course = { quiet: number; lands: number }[]

function withoutSpending(stance: Stance): Stance {
  return { ...stance, fighter: { ...stance.fighter, points: {}, tricks: {} } }
}

/** Points and manoeuvres count in the first round; the dice stay as they are shared. */
function courseOf(entities: Entities, fight: Fight, mine: Stance, opponent: Id): Course {
  const who = mine.character.id
  const theirs = stanceOf(contextOf(entities), fight, sheetIn(entities, opponent))
  const plain: [Stance, Stance] = [withoutSpending(mine), withoutSpending(theirs)]
  const later = new Map([null, who, opponent].map((holder) => [holder, endingsOf(entities, fight, plain, holder)]))
  let endings = endingsOf(entities, fight, [mine, theirs], pairOf(fight, who, opponent)?.holder ?? null)
  return Array.from({ length: horizon }, () => {
    const round = { quiet: 0, lands: 0 }
    const states = new Map<Id | null, number>()
    for (const [{ hit, holder }, chance] of endings) {
      if (hit?.target === opponent) round.lands += chance
      if (hit) continue
      round.quiet += chance
      states.set(holder, (states.get(holder) ?? 0) + chance)
    }
    endings = [...states].flatMap(([holder, reached]) =>
      (later.get(holder) ?? []).map(([ending, chance]): Weighed<Ending>[number] => [ending, reached * chance]),
    )
    return round
  })
}

/** Gives a stance's chance of hitting first. Pairs roll independently, so each way of fighting one is weighed once. */
function stanceWeigher(entities: Entities, fight: Fight): (stance: Stance) => number {
  const known = new Map<string, Course>()
  return (stance) => {
    const { fighter, opponents } = stance
    const courses = opponents.map((id) => {
      const key = [id, dieAgainst(stance, id), own(fighter.points, id), own(fighter.tricks, id)].join()
      const course = known.get(key) ?? courseOf(entities, fight, stance, id)
      known.set(key, course)
      return course
    })
    let chance = 0
    for (let round = 0; round < horizon; round++) {
      let [untouched, allQuiet] = [1, 1]
      for (const course of courses) {
        const { quiet, lands } = course[round] as Course[number]
        untouched *= quiet + lands
        allQuiet *= quiet
      }
      chance += untouched - allQuiet
    }
    return chance
  }
}

/** Every way to hand all of these parts to so many different opponents. */
function allocations(parts: readonly number[], opponents: number): Shares[] {
  if (parts.length === 0) return [[]]
  if (opponents === 0) return []
  return [...new Set(parts), undefined].flatMap((part) => {
    const rest = part === undefined ? parts : parts.toSpliced(parts.indexOf(part), 1)
    return allocations(rest, opponents - 1).map((shares) => [part, ...shares])
  })
}

/** LYO-24: each legal way to share the combat die, the best first. It takes every opponent's sheet. */
export function weighSplits(entities: Entities, fight: Fight, stance: Stance): { dice: Shares; chance: number }[] {
  const { arms, opponents } = stance
  const weigh = stanceWeigher(entities, fight)
  return [[arms.rank], ...splitsOf(arms.rank)]
    .flatMap((parts) => allocations(parts, opponents.length))
    .map((dice) => ({ dice, chance: weigh({ ...stance, dice }) }))
    .sort((a, b) => b.chance - a.chance)
}

interface Spending extends Pick<Fighter, 'points' | 'tricks'> {
  cost: number
}

function spendingsOn(entities: Entities, fight: Fight, stance: Stance, id: Id): Spending[] {
  const context = contextOf(entities)
  const { weapon } = handsOf(context, sheetIn(entities, id))
  const mayFeint = !obstacleToTrick(context, fight, stance, 'feint', id, weapon)
  const choices: Fighter['tricks'][] = mayFeint ? [{}, { [id]: 'feint' }] : [{}]
  return choices.flatMap((tricks) => {
    const roll = rollAgainst(context, { ...stance, fighter: { ...stance.fighter, tricks } }, id)
    return Array.from({ length: maxPoints(context, stance.character, roll) + 1 }, (_, points) => ({
      tricks,
      points: { [id]: points },
      cost: points + (own(tricks, id) ? manoeuvres.feint.cost : 0),
    }))
  })
}

/** LYO-07, LYO-27: the best use of each number of points, as long as it does better than fewer would. */
export function weighSpending(entities: Entities, fight: Fight, stance: Stance): (Spending & { chance: number })[] {
  const { character, fighter, opponents } = stance
  let plans: Spending[] = [{ points: {}, tricks: {}, cost: 0 }]
  for (const id of opponents) {
    const options = spendingsOn(entities, fight, stance, id)
    plans = plans.flatMap((plan) =>
      options
        .filter(({ cost }) => plan.cost + cost <= character.pool)
        .map(({ points, tricks, cost }) => ({
          points: { ...plan.points, ...points },
          tricks: { ...plan.tricks, ...tricks },
          cost: plan.cost + cost,
        })),
    )
  }
  const weigh = stanceWeigher(entities, fight)
  const weighed = plans
    .map(({ cost, ...choices }) => ({
      ...choices,
      cost,
      chance: weigh({ ...stance, fighter: { ...fighter, ...choices } }),
    }))
    .sort((a, b) => a.cost - b.cost || b.chance - a.chance)
  const worthwhile: typeof weighed = []
  for (const plan of weighed) if (plan.chance > (worthwhile.at(-1)?.chance ?? -1) + 1e-9) worthwhile.push(plan)
  return worthwhile
}
