import { contextOf } from '../../../engine/entities.ts'
import { average, type Estimate, exactly } from '../../../engine/runs/estimate.ts'
import { type Chances, chancesOf } from '../../../engine/runs/odds.ts'
import type { Id } from '../../../engine/state.ts'
import { moveOf } from '../content/techniques.ts'
import { pieces } from '../gear/gear.ts'
import { isConscious, type Look } from '../sheet/look.ts'
import { type Character, characterSchema, lifeLeft } from '../sheet/sheet.ts'
import type { Entities, Play, Redon } from '../types.ts'
import type { Actor } from './actor.ts'
import type { Manner } from './blows/blow.ts'
import { attacksLeft, isMainHandNext } from './cadence.ts'
import { attack, chain, mayStrike } from './melee.ts'
import { actorsIn, verdictOf, withoutFumbles } from './odds.ts'

const samples = 1000

/** In place of a foe whose figures are secret: an ordinary fighter, with all that can be seen of the real one. */
export function standIn(id: Id, look: Look): Character {
  const worn = pieces.flatMap((kind) =>
    look[kind] ? [[kind, { kind, type: look[kind].type, wear: look[kind].wear }]] : [],
  )
  return characterSchema.parse({
    id,
    name: id,
    role: 'foe',
    belongings: { ...(look.arm && { arm: { kind: 'weapon', type: look.arm } }), ...Object.fromEntries(worn) },
    training: { specialities: look.hinders.length > 0 ? [look.arm] : [] },
    conditions: Object.fromEntries(look.conditions.map((condition) => [condition, {}])),
  })
}

function meanShare(entities: Entities, target: Id, { outcomes, of, samples }: Chances): Estimate {
  const life = lifeLeft(entities.get(`character:${target}`) as Character)
  const shares = outcomes.map(
    (amount) => [Math.min(1, Number(amount) / life), of(amount).value * (samples ?? 1)] as const,
  )
  const mean = average(shares)
  return samples ? mean : exactly(mean.value)
}

/** The mean share of the target's remaining life that one blow takes. It is exact. */
export function blowWorth(entities: Entities, who: Id, target: Id, manner: Manner): Estimate {
  const content = withoutFumbles(contextOf(entities))
  const damage = chancesOf<Redon, string>(entities, {
    rule(play) {
      play.content = content
      const [actor, victim] = actorsIn(play, who, target)
      // RED-58: the blow to weigh is the one that ends the wind-up.
      if (manner.move && moveOf(play, manner.move)?.effect === 'windUp')
        actor.fighter.windUp = { move: manner.move, strikesIn: actor.fight.round }
      attack(play, actor, victim, manner)
      return '0'
    },
    settle(event) {
      const verdict = verdictOf(event, target)
      return verdict === undefined ? undefined : String(typeof verdict === 'number' ? verdict : 0)
    },
  })
  return meanShare(entities, target, damage)
}

/** The first blow in this manner, and the rest of the cadence with the same strike. */
function wholeTurn(play: Play, actor: Actor, victim: Actor, manner: Manner): void {
  const target = victim.fighter.id
  const isOpen = (): boolean => isConscious(victim.character) && mayStrike(play, actor, victim)
  let next = manner
  while (attack(play, actor, victim, next) && isOpen()) {
    const isMainHand = isMainHandNext(play, actor, target)
    next = { modifier: manner.modifier ?? 0, strike: isMainHand ? manner.strike : undefined }
  }
}

/** The same for what is left of a turn, sampled where it has several blows. A wind-up is spread over its three rounds. */
export function turnWorth(entities: Entities, actor: Actor, target: Id, manner: Manner, sequence?: string): Estimate {
  const context = contextOf(entities)
  const who = actor.fighter.id
  const move = moveOf(context, manner.move)
  if (move?.effect === 'windUp') return exactly(blowWorth(entities, who, target, manner).value / 3)
  const addsBlows = sequence !== undefined || move?.effect === 'flurry' || (move?.extraAttacks ?? 0) > 0
  if (!addsBlows && attacksLeft(context, actor, target) < 2) return blowWorth(entities, who, target, manner)
  const rule = (play: Play): string => {
    const [attacker, victim] = actorsIn(play, who, target)
    const before = lifeLeft(victim.character)
    if (sequence) chain(play, attacker, victim, sequence, manner.modifier ?? 0)
    else wholeTurn(play, attacker, victim, manner)
    return String(before - lifeLeft(victim.character))
  }
  return meanShare(entities, target, chancesOf<Redon, string>(entities, { rule }, { paths: 0, samples }))
}
