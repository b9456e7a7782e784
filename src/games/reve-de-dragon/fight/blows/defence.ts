import { best } from '../../../../engine/data.ts'
import type { Option } from '../../../../engine/play.ts'
import { attempt, moraleStake } from '../../checks/attempts.ts'
import { type Check, checkOf, type Handicap, handicap, targetOf } from '../../checks/checks.ts'
import { modifier } from '../../checks/modifiers.ts'
import { isSuccess } from '../../checks/resolution.ts'
import type { DamageTable } from '../../health/wounds.ts'
import { surpriseOf } from '../../sheet/body.ts'
import type { Play } from '../../types.ts'
import { word } from '../../words.ts'
import { type Arm, armName, armsInHand, strengthPenalty } from '../arms.ts'
import { type Combatant, type Fight, type Fighter, usesLeft } from '../state.ts'
import { fitsGrapple, holdOf, mayWrestle } from '../struggles/struggles.ts'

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
  weapon?: string
}

type Context = Pick<Play, 'clock' | 'settings'>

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

function parryingArms(context: Context, { character }: Combatant, threat: Threat): Arm[] {
  return armsInHand(character).filter((arm) => parryOf(arm, threat, context.settings.parryGroups) !== 'impossible')
}

function isCharging({ intention }: Fighter): boolean {
  return intention.kind === 'fight' && intention.charge
}

/** RDD-28, RDD-31 */
function mayDodge({ character, fighter }: Combatant, threat: Threat): boolean {
  const knowsHow = character.kind === 'person' || Object.values(character.skills).some(({ kind }) => kind === 'dodge')
  return knowsHow && threat.arm.mode !== 'missile' && !isCharging(fighter)
}

function isYetToStrike({ phase, queue }: Fight, { id, intention, round }: Fighter): boolean {
  return intention.kind === 'fight' && round.attacks === 0 && (phase !== 'melee' || queue.includes(id))
}

function finesseHandicaps({ finesse }: Threat): Handicap[] {
  return finesse ? [handicap('option.finesse', 'RDD-29')] : []
}

/** RDD-26 */
function parry(context: Context, fight: Fight, { character, fighter }: Combatant, threat: Threat, arm: Arm): Defence {
  const { weapon, skill } = arm
  const label = word('option.parry', { weapon: armName(arm) })
  const isAwkward = parryOf(arm, threat, context.settings.parryGroups) === 'awkward'
  const check = checkOf(character, context.clock.now, {
    for: 'defence',
    rule: 'RDD-26',
    label,
    score: 'melee',
    skill,
    modifiers: [
      modifier(threat.difficulty, 'attackDifficulty', 'RDD-25'),
      strengthPenalty(arm),
      modifier(isCharging(fighter) ? -4 : 0, 'charge', 'RDD-31'),
    ],
    handicaps: [...finesseHandicaps(threat), ...(isAwkward ? [handicap('remark.awkward', 'RDD-36')] : [])],
  })
  const costsAttack =
    fighter.intention.weapon === weapon && usesLeft(fighter, weapon) === 1 && isYetToStrike(fight, fighter)
  const hint = costsAttack ? word('option.parry.costsAttack') : undefined
  return { id: `parry:${weapon}`, kind: 'parry', label, hint, detail: check, weapon }
}

/** RDD-26 */
function dodge({ clock }: Context, { character }: Combatant, threat: Threat): Defence {
  const label = word('option.dodge')
  const check = checkOf(character, clock.now, {
    for: 'defence',
    rule: 'RDD-26',
    label,
    score: 'evasion',
    skill: 'dodge',
    modifiers: [modifier(threat.difficulty, 'attackDifficulty', 'RDD-25')],
    handicaps: finesseHandicaps(threat),
  })
  return { id: 'dodge', kind: 'dodge', label, detail: check }
}

/** RDD-27, RDD-35: the defences that are left this round. */
function defencesOf(context: Context, fight: Fight, defender: Combatant, threat: Threat): Defence[] {
  const { character, fighter } = defender
  if (surpriseOf(character, context.clock.now) === 'total') return []
  const isGrappling = fighter.intention.kind === 'grapple' || holdOf(fight, fighter.id) !== undefined
  const defences = parryingArms(context, defender, threat)
    .filter((arm) => usesLeft(fighter, arm.weapon) > 0 && (!isGrappling || fitsGrapple(arm)))
    .map((arm) => parry(context, fight, defender, threat, arm))
  if (mayDodge(defender, threat) && usesLeft(fighter, 'dodge') > 0) defences.push(dodge(context, defender, threat))
  return defences
}

const counter = 'counter'

/** RDD-76: a counter, which is never used up, or a dodge while nobody has a grip. */
export function grappleDefences(context: Context, fight: Fight, defender: Combatant, threat: Threat): Defence[] {
  const { character, fighter } = defender
  if (!mayWrestle(character, context.clock.now)) return []
  const label = word('option.counter')
  const check = checkOf(character, context.clock.now, {
    for: 'defence',
    rule: 'RDD-76',
    label,
    score: 'melee',
    skill: 'unarmed',
    modifiers: [modifier(threat.difficulty, 'attackDifficulty', 'RDD-25')],
    handicaps: finesseHandicaps(threat),
  })
  const dodges = !holdOf(fight, fighter.id) && mayDodge(defender, threat) && usesLeft(fighter, 'dodge') > 0
  return [{ id: counter, kind: 'parry', label, detail: check }, ...(dodges ? [dodge(context, defender, threat)] : [])]
}

/** The likeliest defence, counting for half one whose hint warns that it would cost the attack. */
function suggestedDefence(defences: readonly Defence[]): Defence | undefined {
  return best(defences, ({ detail, hint }) => (detail ? Math.min(100, targetOf(detail)) : 0) / (hint ? 2 : 1))
}

/** Out of 100, the chance that the suggested defence stops this attack. */
export function chanceToStop(context: Context, fight: Fight, defender: Combatant, threat: Threat): number {
  const check = suggestedDefence(defencesOf(context, fight, defender, threat))?.detail
  return check ? Math.min(99, targetOf(check)) : 0
}

export interface Defended {
  stopped: boolean
  /** What it was parried with, if a parry was tried. */
  parrying?: Arm
  particular: boolean
  fumbled: boolean
}

const undefended: Defended = { stopped: false, particular: false, fumbled: false }

function whyDefenceless(play: Play, defender: Combatant, threat: Threat): string {
  if (surpriseOf(defender.character, play.clock.now) === 'total') return 'surprised'
  return mayDodge(defender, threat) || parryingArms(play, defender, threat).length > 0 ? 'spent' : 'unable'
}

/** RDD-26, RDD-30: one defence per attack. */
export function defend(
  play: Play,
  fight: Fight,
  defender: Combatant,
  threat: Threat,
  defences = defencesOf(play, fight, defender, threat),
): Defended {
  const { character, fighter } = defender
  const suggested = suggestedDefence(defences)
  if (!suggested) {
    play.report({ type: 'defenceless', who: character.id, why: whyDefenceless(play, defender, threat), rule: 'RDD-27' })
    return undefended
  }
  const options: Defence[] = [...defences, { id: 'none', kind: 'none', label: word('option.noDefence') }]
  const question = { for: 'defence', rule: 'RDD-26', options, suggested, stake: moraleStake(character) }
  const { choice, stake } = play.ask(character.id, question)
  if (!choice.detail) return undefended
  const parrying = armsInHand(character).find(({ weapon }) => weapon === choice.weapon)
  const used = choice.id === counter ? undefined : (parrying?.weapon ?? 'dodge')
  if (used) fighter.round.used.push(used)
  const outcome = attempt(play, character, choice.detail, { morale: stake > 0, inCombat: true })
  if (used && outcome === 'particular' && !fighter.round.twice.includes(used)) {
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
