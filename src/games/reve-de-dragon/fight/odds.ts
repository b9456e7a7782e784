import type * as z from 'zod'
import { best } from '../../../engine/data.ts'
import { contextOf, entitiesOf, entitiesOfKind } from '../../../engine/entities.ts'
import { parse } from '../../../engine/parse.ts'
import type { Estimate } from '../../../engine/runs/estimate.ts'
import { type Chances, chanceIn, chancesOf, type OddsQuery, oddsOf } from '../../../engine/runs/odds.ts'
import type { Id } from '../../../engine/state.ts'
import { attackOf, attackOrder } from '../commands/fight/attack.ts'
import type { Event } from '../events.ts'
import { canAct } from '../sheet/body.ts'
import type { Look } from '../sheet/look.ts'
import { characterSchema } from '../sheet/sheet.ts'
import { templates } from '../sheet/templates.ts'
import type { Entities, ReveDeDragon } from '../types.ts'
import { type Particular, strike } from './blows/attack.ts'
import { freeDifficulties } from './blows/difficulty.ts'

export type Order = z.input<typeof attackOrder> & { target: Id }

/** From the attacker's best to their worst. An entity is `drained` where another would be wounded or bruised. */
export const verdicts = [
  'critical',
  'serious',
  'light',
  'drained',
  'bruised',
  'unharmed',
  'defended',
  'missed',
] as const
export type Verdict = (typeof verdicts)[number]

const harms: readonly Verdict[] = ['critical', 'serious', 'light', 'drained']

// biome-ignore format: a table reads best in rows
const verdictByEvent: Partial<Record<Event['type'], Verdict>> = {
  died: 'critical', lightlyWounded: 'light', drained: 'drained', bruised: 'bruised', unharmed: 'unharmed',
  untouched: 'unharmed', parried: 'defended', dodged: 'defended', missed: 'missed',
}

function verdictOf(event: Event): Verdict | undefined {
  return event.type === 'badlyWounded' ? event.grade : verdictByEvent[event.type]
}

/**
 * All that one attack reads of a table. A target whose sheet this seat may not see is played by an ordinary
 * guard, as surprised as the target looks: advice may rest on that, but odds must not.
 */
export function duelOf(entities: Entities, { who, target }: Order, look?: Look): Entities {
  const guard = look && { ...templates.guard, id: target, name: target, surprise: look.surprise }
  const defender = entities.get(`character:${target}`) ?? (guard && characterSchema.parse(guard))
  const characters = [entities.get(`character:${who}`), defender].filter((each) => each !== undefined)
  const fights = entitiesOfKind(entities, 'fight')
    .filter(({ turn }) => turn === who)
    .map((fight) => {
      const fighters = Object.entries(fight.fighters).filter(([id]) => id === who || id === target)
      return { ...fight, fighters: Object.fromEntries(fighters) }
    })
  return entitiesOf(contextOf(entities), { world: entities.get('world'), characters, fights })
}

/** RDD-25 to RDD-42: a whole attack, against the suggested defence, with no call on luck. It needs both sheets. */
export function attackQuery(order: Order): OddsQuery<ReveDeDragon, Verdict> {
  let args: z.output<typeof attackOrder> | undefined
  return {
    settle: verdictOf,
    rule(play) {
      args ??= parse(attackOrder, { ...order, overrule: true })
      const { fight, attack } = attackOf(play, args)
      strike(play, fight, attack)
      return 'unharmed'
    },
  }
}

/** RDD-25: the chance to wound at each free difficulty, from 0 to −10. */
export function difficultyCurve(duel: Entities, order: Order): { difficulty: number; chance: number }[] {
  return freeDifficulties.map((difficulty) => {
    const odds = oddsOf(duel, attackQuery({ ...order, difficulty }))
    return { difficulty, chance: harms.reduce((total, verdict) => total + chanceIn(odds, verdict), 0) }
  })
}

/**
 * RDD-29: the chance of a serious wound or worse, once a particular has been rolled. Speed is spent on a second
 * attack, which follows every consequence of the first, and so is sampled.
 */
export function particularChances(duel: Entities, order: Order, picked: Particular): Chances<'grave' | 'lesser'> {
  const args = parse(attackOrder, { ...order, morale: false, overrule: true })
  let isLastBlow = false
  const query: OddsQuery<ReveDeDragon, 'grave' | 'lesser'> = {
    tactic: (_who, question) => (question.for === 'particular' ? { option: picked } : undefined),
    settle(event) {
      const verdict = verdictOf(event)
      if (verdict === 'critical' || verdict === 'serious') return 'grave'
      return verdict && isLastBlow ? 'lesser' : undefined
    },
    rule(play) {
      const { fight, attack } = attackOf(play, args)
      isLastBlow = picked !== 'speed'
      strike(play, fight, attack, 'particular')
      isLastBlow = true
      if (attack.attacker.fighter.round.again && canAct(attack.defender.character)) strike(play, fight, attack)
      return 'lesser'
    },
  }
  return chancesOf(duel, query, picked === 'speed' ? { paths: 0 } : {})
}

export interface ParticularAdvice {
  picked: Particular
  /** The chance of a serious wound or worse. */
  grave: Estimate
  isBest: boolean
}

/** RDD-29: each of these choices, weighed against the others. Of two that are as good, the first is the best. */
export function weighParticulars(duel: Entities, order: Order, offered: readonly Particular[]): ParticularAdvice[] {
  const weighed = offered.map((picked) => ({ picked, grave: particularChances(duel, order, picked).of('grave') }))
  const likeliest = best(weighed, ({ grave }) => grave.value)
  return weighed.map((each) => ({ ...each, isBest: each === likeliest }))
}
