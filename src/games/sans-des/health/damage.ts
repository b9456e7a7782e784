import { type Modifier, sum } from '../../../engine/play.ts'
import type { Label } from '../../../engine/words/label.ts'
import { situation, spelt } from '../checks/working.ts'
import { type Arm, belongingLabel } from '../gear/gear.ts'
import type { RuleId } from '../reference/origins.ts'
import { armourClassOf, conditionTerms, type Profile, scoreOf, scoreTerms } from '../sheet/profile.ts'
import { type Character, isOpen } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'
import { healthOf, hitPointsOf, lose, maxHitPoints, reportChange, type Track } from './vitals.ts'

export const damageKinds = ['lethal', 'nonLethal', 'magic', 'harmful'] as const
export type DamageKind = (typeof damageKinds)[number]

/** SAN-24: exactly one defence applies. */
const defences: Record<DamageKind, { by: 'armourClass' | 'constitution' | 'willpower'; rule: RuleId }> = {
  lethal: { by: 'armourClass', rule: 'SAN-24' },
  nonLethal: { by: 'constitution', rule: 'SAN-10' },
  harmful: { by: 'constitution', rule: 'SAN-11' },
  magic: { by: 'willpower', rule: 'SAN-14' },
}

/** Damage before any defence. */
export interface Blow {
  kind: DamageKind
  raw: number
}

export function trackOf(kind: DamageKind): Track {
  return kind === 'nonLethal' ? 'bruises' : 'wounds'
}

export function defenceLabel(kind: DamageKind): Label {
  const { by } = defences[kind]
  return word(by === 'armourClass' ? 'figure.armourClass' : `score.${by}`)
}

export function defenceOf(victim: Profile, kind: DamageKind): number {
  const { by } = defences[kind]
  return by === 'armourClass' ? armourClassOf(victim) : scoreOf(victim, by)
}

const isThreshold = ({ settings }: Context, kind: DamageKind): boolean => settings.armourThreshold && kind === 'lethal'

export function damageOf(context: Context, { kind, raw }: Blow, victim: Profile): number {
  if (raw <= 0) return 0
  const defence = defenceOf(victim, kind)
  const through = isThreshold(context, kind) ? (raw >= defence ? raw : 0) : raw - defence
  return Math.max(through, context.settings.minimumDamage ? 1 : 0)
}

/** SAN-19, SAN-20: the weapon's bonus, on top of these `terms`. */
export function blowOf(attacker: Profile, arm: Arm, modifier: number): Blow & { terms: Modifier[] } {
  const { lethal, bonus, use } = arm.entry
  const score = scoreTerms(attacker, use === 'melee' ? 'strength' : 'precision')
  const terms = [...score, ...conditionTerms(attacker, use), ...situation(modifier)]
  return { kind: lethal ? 'lethal' : 'nonLethal', raw: sum(terms) + bonus, terms }
}

/** A blow, with what it is dealt with and the sum that gives it. */
export interface Attack extends Blow {
  means: Label
  sum: Label
}

export function attackWith(context: Context, attacker: Profile, arm: Arm, modifier: number): Attack {
  const { kind, raw, terms } = blowOf(attacker, arm, modifier)
  return { kind, raw, means: belongingLabel(context, arm.belonging), sum: spelt(terms, arm.entry.bonus) }
}

/** "Force 7 + 3 − CA 8 = 2" */
export function damageWorking(context: Context, blow: Blow, sum: Label, victim: Profile): Label {
  const value = defenceOf(victim, blow.kind)
  const damage = damageOf(context, blow, victim)
  const form = isThreshold(context, blow.kind) ? 'threshold' : damage === blow.raw - value ? 'exact' : 'floored'
  return word(`working.${form}`, { sum, defence: word(`defence.${defences[blow.kind].by}`, { value }), damage })
}

/** What several identical blows did to their victim. */
interface Damage {
  count: number
  /** Of each blow. */
  damage: number
  harmed: boolean
  left: number
  most: number
}

function land(play: Play, blow: Blow, victim: Profile, count: number): Damage {
  const { character } = victim
  const damage = damageOf(play, blow, victim)
  lose(play, character, trackOf(blow.kind), damage * count)
  return { count, damage, harmed: damage > 0, left: hitPointsOf(character), most: maxHitPoints(character) }
}

/** Damage with nobody to deal it: a poison, a trap, the GM's word. */
export function suffer(play: Play, victim: Profile, blow: Blow, means: Label, count = 1): void {
  const working = damageWorking(play, blow, { text: String(blow.raw) }, victim)
  const { rule } = defences[blow.kind]
  const before = healthOf(victim.character)
  const dealt = land(play, blow, victim, count)
  play.report({ type: 'suffers', who: victim.character.id, rule, means, working, ...dealt })
  reportChange(play, victim.character, before)
}

/**
 * An event is as secret as the one character that it is about, while a blow holds the figures of two.
 * So it is told about whichever is secret, and in two halves if both are.
 */
export function strike(play: Play, attacker: Character, attack: Attack, victim: Profile, count: number): void {
  const { means, sum } = attack
  const by = attacker.id
  const on = victim.character.id
  const { rule } = defences[attack.kind]
  attacker.hidden = false
  if (!isOpen(attacker) && !isOpen(victim.character)) {
    play.report({ type: 'attacks', who: by, target: on, rule, means, count, sum })
    suffer(play, victim, attack, means, count)
    return
  }
  const working = damageWorking(play, attack, sum, victim)
  const before = healthOf(victim.character)
  const dealt = land(play, attack, victim, count)
  play.report(
    isOpen(victim.character)
      ? { type: 'strikes', who: by, target: on, rule, means, working, ...dealt }
      : { type: 'struck', who: on, target: by, sum, rule, means, working, ...dealt },
  )
  reportChange(play, victim.character, before)
}
