import { best } from '../../../../engine/data.ts'
import type { Modifier, Option } from '../../../../engine/play.ts'
import { add } from '../../../../engine/rules/modifiers.ts'
import type { Id } from '../../../../engine/state.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { type Check, chanceOf, checkOf, passes, qualityCheck, rollFumbling } from '../../checks/checks.ts'
import { modifier, nothing, total } from '../../checks/modifiers.ts'
import { figures, rowOf } from '../../content/tables.ts'
import { type KnownMove, moveOf, strikes } from '../../content/techniques.ts'
import { type Arm, mainArm } from '../../gear/gear.ts'
import { armedScore, dodgeScore } from '../../sheet/scores.ts'
import type { Character } from '../../sheet/sheet.ts'
import type { Context, Play } from '../../types.ts'
import { word } from '../../words.ts'
import { type Actor, actorIn, helplessness, isStanding } from '../actor.ts'
import { attacksPerRound, twoWeaponMalus } from '../cadence.ts'
import { stillToAct } from '../state.ts'
import { unseenMalus } from './blow-check.ts'
import { fumble } from './fumble.ts'
import { moveModifier, spendMove, usableMove } from './moves.ts'

/** The blow to be turned aside. */
export interface Threat {
  attacker: Actor
  arm: Arm
  /** What the attacker's move takes from the defence. */
  modifiers: Modifier[]
  /** RED-31, where the setting lets a master stroke be parried on a 1 or a 2. */
  masterly: boolean
}

interface Defence {
  /** All that the defender's seat is sent. */
  option: Option
  check: Check
  /** RED-64: to be passed first. */
  passBack?: Check | undefined
  /** RED-60 */
  feint?: KnownMove
  /** The highest is suggested. */
  worth: number
}

/** RED-24 */
export function defencesLeft(context: Context, { character, fighter }: Actor): number {
  if (fighter.round.defenceless || helplessness(character)) return 0
  const { defences } = context.settings
  if (defences === 'perHit') return Number.POSITIVE_INFINITY
  const perRound = defences === 'one' ? 1 : Math.floor(attacksPerRound(context, character))
  return Math.max(0, perRound - fighter.round.defences)
}

/** RED-34 */
function groundMalus(context: Context, { character }: Actor): Modifier {
  if (!character.conditions.prone) return nothing
  return modifier(rowOf(figures, context).proneDefence, word('condition.prone'), 'RED-34')
}

/** What his own way of fighting costs his parry (RED-37, RED-48, RED-58, RED-62, RED-66). */
function addOpenings(modifiers: Modifier[], context: Context, { fight, fighter, character }: Actor): void {
  add(modifiers, twoWeaponMalus(character, 'parry'))
  const { lastStrike } = fighter
  if (lastStrike) {
    const label = word('modifier.afterStrike', { what: strikes.label(context, lastStrike) })
    add(modifiers, modifier(strikes.get(context, lastStrike)?.nextParry ?? 0, label, 'RED-48'))
  }
  for (const { move, value, from, to } of fighter.openings) {
    if (fight.round >= from && fight.round <= to) add(modifiers, moveModifier(moveOf(context, move), value))
  }
  const jester = moveOf(context, fighter.jester?.move)
  if (jester) add(modifiers, moveModifier(jester, jester.ownParry))
}

export function parryCheck(context: Context, actor: Actor, arm: Arm, modifiers: readonly Modifier[] = []): Check {
  const score = armedScore(actor.character, 'parry', arm)
  add(score.modifiers, groundMalus(context, actor))
  addOpenings(score.modifiers, context, actor)
  return checkOf(context, actor.character, score, { for: 'parry', rule: 'RED-24', modifiers })
}

export function dodgeCheck(context: Context, actor: Actor, modifiers: readonly Modifier[] = []): Check {
  const score = dodgeScore(context, actor.character)
  add(score.modifiers, groundMalus(context, actor))
  return checkOf(context, actor.character, score, { for: 'dodge', rule: 'RED-25', modifiers })
}

/** RED-41, RED-48: bare hands parry only bare hands, unless they are a Kun-Toka's. */
export function canParry({ training }: Character, { id, weapon }: Arm, isAgainstHands: boolean): boolean {
  return id === null ? isAgainstHands || training.kunTo : weapon.trait !== 'natural'
}

/** The hint leaves out what only the attacker's sheet would tell. */
function defenceBy(id: string, label: Label, check: Check, passBack?: Check): Defence {
  const isVeiled = check.modifiers.some(({ of }) => of !== undefined)
  const known = isVeiled ? { ...check, modifiers: check.modifiers.filter(({ of }) => of === undefined) } : check
  const share = passBack ? chanceOf(passBack) : 1
  const odds = { target: total(known), chance: chanceOf(known) * share }
  const hint = word(isVeiled ? 'hint.beforeMargin' : 'hint.chance', odds)
  return { option: { id, label, hint }, check, passBack, worth: chanceOf(check) * share }
}

function parries(play: Play, actor: Actor, threat: Threat, more: Modifier[]): Defence[] {
  const { fight, fighter, character } = actor
  const arm = mainArm(play, character)
  if (!canParry(character, arm, threat.arm.id === null)) return []
  if (fighter.wrongHandIn !== fight.round)
    return [defenceBy('parry', word('option.parry'), parryCheck(play, actor, arm, more))]
  // RED-64
  const terms = { for: 'passBack', rule: 'RED-64', modifiers: [modifier(-5, 'wrongHand', 'RED-64')] } as const
  const passBack = qualityCheck(play, character, 'dexterity', terms)
  const late = parryCheck(play, actor, arm, [...more, modifier(-2, 'wrongHand', 'RED-64')])
  return [
    defenceBy('parry', word('option.wrongHand'), { ...dodgeCheck(play, actor, more), for: 'parry', rule: 'RED-64' }),
    defenceBy('passBack', word('option.passBack'), late, passBack),
  ]
}

/** RED-60: offered while a second opponent, busy with nobody else, has yet to finish his turn. */
function feintWith(play: Play, actor: Actor, threat: Threat, dodge: Check): Defence | undefined {
  const { fight, fighter } = actor
  const feint = usableMove(play, actor, 'twoFoes')
  const isSecond = (id: Id): boolean => {
    const { side, foe } = fight.fighters[id] ?? fighter
    const isAfterHim = side !== fighter.side && (foe ?? fighter.id) === fighter.id
    return isAfterHim && id !== threat.attacker.fighter.id && isStanding(actorIn(play, fight, id))
  }
  if (!feint || !stillToAct(fight).some(isSecond)) return undefined
  const defence = defenceBy('feint', feint.label, { ...dodge, rule: 'RED-60' })
  return { ...defence, feint, worth: defence.worth * 1.5 }
}

function choose(play: Play, actor: Actor, threat: Threat): Defence | undefined {
  const isUnseen = threat.attacker.character.conditions.invisible !== undefined
  const more = isUnseen ? [...threat.modifiers, unseenMalus(play, true)] : threat.modifiers
  const defences = parries(play, actor, threat, more)
  if (!threat.masterly) {
    const dodge = dodgeCheck(play, actor, more)
    const feint = feintWith(play, actor, threat, dodge)
    defences.push(defenceBy('dodge', word('option.dodge'), dodge))
    if (feint) defences.push(feint)
  }
  const suggested = best(defences, ({ worth }) => worth)?.option
  if (!suggested) return undefined
  const options = [...defences.map(({ option }) => option), { id: 'none', label: word('option.none') }]
  const { choice } = play.ask(actor.fighter.id, { for: 'defence', rule: 'RED-24', options, suggested })
  return defences.find(({ option }) => option.id === choice.id)
}

export type Defended = 'parried' | 'dodged' | undefined

function roll(play: Play, actor: Actor, threat: Threat, { check, passBack, feint }: Defence): Defended {
  const { fighter, character } = actor
  fighter.round.defences++
  if (passBack) {
    fighter.wrongHandIn = null
    fighter.round.defenceless = !passes(play, passBack)
    if (fighter.round.defenceless) return undefined
  }
  if (check.for === 'dodge') {
    const works = passes(play, check)
    if (feint) {
      spendMove(actor, feint)
      fighter.round.feint = { against: threat.attacker.fighter.id, works }
    }
    return works ? 'dodged' : undefined
  }
  const grade = rollFumbling(play, check, threat.masterly ? 2 : 20)
  if (grade === 'fumble') fumble(play, actor, mainArm(play, character))
  return grade === 'success' ? 'parried' : undefined
}

/** RED-24, step 2. */
export function defend(play: Play, actor: Actor, threat: Threat): Defended {
  const { fight, fighter } = actor
  const { feint } = fighter.round
  const who = fighter.id
  if (feint && feint.against !== threat.attacker.fighter.id && !threat.masterly) {
    fighter.round.feint = null
    play.report({ type: 'feintHolds', who, rule: 'RED-60' })
    return feint.works ? 'dodged' : undefined
  }
  const hasOne = defencesLeft(play, actor) > 0
  const isLost = hasOne && fighter.stumbledUntil !== null && fight.round <= fighter.stumbledUntil
  if (hasOne && !isLost) {
    const defence = choose(play, actor, threat)
    return defence && roll(play, actor, threat, defence)
  }
  if (isLost) {
    fighter.stumbledUntil = null
    fighter.round.defences++
  }
  const why = isLost ? 'stumbled' : (helplessness(actor.character) ?? 'spent')
  play.report({ type: 'defenceless', who, why, rule: isLost ? 'RED-33' : 'RED-24' })
  return undefined
}
