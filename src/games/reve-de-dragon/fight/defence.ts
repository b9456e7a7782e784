import { best } from '../../../engine/data.ts'
import type { Option } from '../../../engine/play.ts'
import { type Label, word } from '../../../engine/words/label.ts'
import { attempt, moraleStake } from '../checks/attempts.ts'
import { addHandicap, type Check, type CheckSpec, checkOf, targetOf, unnamed } from '../checks/checks.ts'
import { Adjustment } from '../checks/modifiers.ts'
import { isSuccess } from '../checks/resolution.ts'
import type { DamageTable } from '../health/wounds.ts'
import { surpriseOf } from '../sheet/body.ts'
import type { Play } from '../types.ts'
import { type Arm, addStrengthPenalty, armName, armsInHand } from './arms.ts'
import type { Party } from './mishaps.ts'
import { type Fight, type Fighter, freshRound, use, usesLeft } from './state.ts'

/** An attack that has succeeded, as its target faces it. */
export interface Threat {
  arm: Arm
  difficulty: number
  finesse: boolean
  table: DamageTable
}

interface Defence extends Option {
  kind: 'parry' | 'dodge' | 'none'
  detail?: Check
  /** What a parry is made with. */
  weapon?: string | undefined
}

const dodgeName = word('option.dodge')
const costsAttackHint = word('option.parry.costsAttack')
const none: Defence = { id: 'none', kind: 'none', label: word('option.noDefence') }

/** RDD-28, RDD-36 */
export function parryOf(
  parrying: Pick<Arm, 'group'>,
  { arm, table }: { arm: Pick<Arm, 'group' | 'mode'>; table: DamageTable },
  useGroups: boolean,
): 'normal' | 'awkward' | 'impossible' {
  const { group } = parrying
  if (group === 'shield') return 'normal'
  if (arm.mode !== 'melee' || group === 'flail' || group === 'none') return 'impossible'
  if (!useGroups) return 'normal'
  if (arm.group === 'flail') return 'impossible'
  if (group === 'unarmed')
    return table === 'nonLethal' ? (arm.group === 'unarmed' ? 'normal' : 'awkward') : 'impossible'
  if (group === 'axe' || group === 'polearm') return 'awkward'
  const other = group === 'shortSword' ? arm.group : arm.group === 'shortSword' ? group : undefined
  const areKin = other === 'sword' || other === 'dagger'
  return group === arm.group || areKin ? 'normal' : 'awkward'
}

function difficultyOf({ difficulty }: Threat, explains: boolean): Adjustment {
  const terms = new Adjustment(explains)
  terms.add(difficulty, 'attackDifficulty', 'RDD-25')
  return terms
}

function defenceWith(score: 'melee' | 'evasion', skill: string): CheckSpec {
  return { for: 'defence', rule: 'RDD-26', score, skill }
}

function named(check: Check, label: Label, { finesse }: Threat, isAwkward = false): Check {
  check.label = label
  if (finesse) addHandicap(check, 'option.finesse', 'RDD-29')
  if (isAwkward) addHandicap(check, 'remark.awkward', 'RDD-36')
  return check
}

function isYetToStrike({ phase, queue }: Fight, { id, intention, round }: Fighter): boolean {
  return intention.kind === 'fight' && round.attacks === 0 && (phase !== 'melee' || queue.includes(id))
}

function defencesOf(
  play: Pick<Play, 'clock' | 'settings' | 'explains'>,
  fight: Fight,
  { character, fighter }: Party,
  threat: Threat,
  inHand: readonly Arm[],
): Defence[] {
  const { now } = play.clock
  const { intention } = fighter
  const isCharging = intention.kind === 'fight' && intention.charge
  const defences: Defence[] = []
  for (const arm of inHand) {
    const parry = parryOf(arm, threat, play.settings.parryGroups)
    const left = usesLeft(fighter, arm.weapon)
    if (parry === 'impossible' || left <= 0) continue
    const terms = difficultyOf(threat, play.explains)
    addStrengthPenalty(terms, arm)
    terms.add(isCharging ? -4 : 0, 'charge', 'RDD-31')
    const check = checkOf(character, now, defenceWith('melee', arm.skill), terms)
    const label = play.explains ? word('option.parry', { weapon: armName(arm) }) : unnamed
    const costsAttack = intention.weapon === arm.weapon && left === 1 && isYetToStrike(fight, fighter)
    const detail = named(check, label, threat, parry === 'awkward')
    const hint = costsAttack ? costsAttackHint : undefined
    defences.push({ id: `parry:${arm.weapon}`, kind: 'parry', label, hint, detail, weapon: arm.weapon })
  }
  const knowsHow = character.kind === 'person' || Object.values(character.skills).some(({ kind }) => kind === 'dodge')
  if (knowsHow && threat.arm.mode !== 'missile' && !isCharging && usesLeft(fighter, 'dodge') > 0) {
    const check = checkOf(character, now, defenceWith('evasion', 'dodge'), difficultyOf(threat, play.explains))
    const label = dodgeName
    defences.push({
      id: 'dodge',
      kind: 'dodge',
      label,
      hint: undefined,
      detail: named(check, label, threat),
      weapon: undefined,
    })
  }
  return defences
}

/** The likeliest defence, counting one that would cost the attack for half. */
function appeal({ detail, hint }: Defence): number {
  return (detail ? Math.min(100, targetOf(detail)) : 0) / (hint ? 2 : 1)
}

/** Out of 100, the chance that the suggested defence stops this attack. */
export function chanceToStop(
  { clock, settings }: Pick<Play, 'clock' | 'settings'>,
  fight: Fight,
  defender: Party,
  threat: Threat,
): number {
  if (surpriseOf(defender.character, clock.now) === 'total') return 0
  const context = { clock, settings, explains: false }
  const check = best(defencesOf(context, fight, defender, threat, armsInHand(defender.character)), appeal)?.detail
  return check ? Math.min(99, targetOf(check)) : 0
}

export interface Defended {
  stopped: boolean
  /** What it was parried with, if a parry was tried. */
  parrying: Arm | undefined
  particular: boolean
  fumbled: boolean
}

const undefended: Defended = { stopped: false, parrying: undefined, particular: false, fumbled: false }

function whyDefenceless(play: Play, fight: Fight, { character, fighter }: Party, threat: Threat): string {
  if (surpriseOf(character, play.clock.now) === 'total') return 'surprised'
  // Only a reader cares which of the other two it is.
  if (!play.explains) return 'unable'
  const rested = { character, fighter: { ...fighter, round: freshRound() } }
  return defencesOf(play, fight, rested, threat, armsInHand(character)).length > 0 ? 'spent' : 'unable'
}

/** RDD-26, RDD-30: one defence per attack. */
export function defend(play: Play, fight: Fight, defender: Party, threat: Threat): Defended {
  const { character, fighter } = defender
  const inHand = armsInHand(character)
  const defences =
    surpriseOf(character, play.clock.now) === 'total' ? [] : defencesOf(play, fight, defender, threat, inHand)
  const suggested = best(defences, appeal)
  if (!suggested) {
    play.report({
      type: 'defenceless',
      who: character.id,
      why: whyDefenceless(play, fight, defender, threat),
      rule: 'RDD-27',
    })
    return undefended
  }
  defences.push(none)
  const question = {
    for: 'defence',
    rule: 'RDD-26',
    options: defences,
    suggested,
    stake: moraleStake(character),
  }
  const { choice, stake } = play.ask(character.id, question)
  if (!choice.detail) return undefended
  const parrying = choice.kind === 'parry' ? inHand.find(({ weapon }) => weapon === choice.weapon) : undefined
  const used = parrying?.weapon ?? 'dodge'
  use(fighter, used)
  const outcome = attempt(play, character, choice.detail, { morale: stake > 0, inCombat: true })
  if (outcome === 'particular' && !fighter.round.twice.includes(used)) {
    fighter.round.twice.push(used)
    play.report({
      type: 'secondUse',
      who: character.id,
      what: parrying ? armName(parrying) : word('skill.dodge'),
      rule: 'RDD-30',
    })
  }
  return {
    stopped: isSuccess(outcome),
    parrying,
    particular: outcome === 'particular',
    fumbled: outcome === 'total-failure',
  }
}
