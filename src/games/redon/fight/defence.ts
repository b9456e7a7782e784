import { best } from '../../../engine/data.ts'
import { type Label, word } from '../../../engine/label.ts'
import type { Modifier, Option } from '../../../engine/play.ts'
import { type Check, chanceOf, checkOf, passes, rollFumbling, winningFaces } from '../checks.ts'
import { figures, rowOf } from '../content/tables.ts'
import { strikes } from '../content/techniques.ts'
import { type Arm, mainArm } from '../gear.ts'
import { combatScore, dodgeScore, handlingOf, modifier, qualityScore, total } from '../scores.ts'
import type { Context, Play } from '../shape.ts'
import { type Actor, enemiesOf, helplessness } from './actor.ts'
import { unseenMalus } from './blow.ts'
import { attacksPerRound, twoWeaponMalus } from './cadence.ts'
import { fumble } from './fumble.ts'
import { knownMoves, moveModifier, moveObstacle, moveOf, spendMove } from './moves.ts'

/** The blow to be turned aside. */
export interface Threat {
  attacker: Actor
  arm: Arm
  /** What the attacker's move takes from the defence. */
  modifiers: Modifier[]
  /** RED-31, where the setting lets a master stroke be parried on a 1 or a 2. */
  masterly: boolean
}

interface Defence extends Option {
  check?: Check
  /** RED-64: to be passed first. */
  passBack?: Check
}

/** RED-24 */
export function defencesLeft(context: Context, { character, fighter }: Actor): number {
  const { defences } = context.settings
  if (fighter.round.defenceless || helplessness(character)) return 0
  if (defences === 'perHit') return Number.POSITIVE_INFINITY
  return Math.max(
    0,
    (defences === 'one' ? 1 : Math.floor(attacksPerRound(context, character))) - fighter.round.defences,
  )
}

/** RED-34 */
function groundMalus(context: Context, { character }: Actor): Modifier {
  return modifier(
    character.conditions.prone ? rowOf(figures, context).proneDefence : 0,
    word('condition.prone'),
    'RED-34',
  )
}

/** What his own way of fighting costs his parry (RED-37, RED-48, RED-58, RED-62, RED-66). */
function openings(context: Context, { fight, fighter, character }: Actor): Modifier[] {
  const found = [twoWeaponMalus(character, 'parry')]
  const { lastStrike } = fighter
  if (lastStrike) {
    const label = word('modifier.afterStrike', { what: strikes.label(context, lastStrike) })
    found.push(modifier(strikes.get(context, lastStrike)?.nextParry ?? 0, label, 'RED-48'))
  }
  for (const { move: id, value, from, to } of fighter.openings) {
    const move = fight.round >= from && fight.round <= to ? moveOf(context, id) : undefined
    if (move) found.push(moveModifier(move, value))
  }
  const jester = moveOf(context, fighter.jester?.move)
  return jester ? [...found, moveModifier(jester, jester.ownParry)] : found
}

export function parryCheck(context: Context, actor: Actor, more: readonly Modifier[] = []): Check {
  const { character } = actor
  const score = combatScore(
    character,
    'parry',
    handlingOf(mainArm(context, character), 'parry', character.equipped.both),
  )
  const modifiers = [groundMalus(context, actor), ...openings(context, actor), ...more]
  return checkOf(context, character, score, { for: 'parry', rule: 'RED-24', modifiers })
}

export function dodgeCheck(context: Context, actor: Actor, more: readonly Modifier[] = []): Check {
  const modifiers = [groundMalus(context, actor), ...more]
  return checkOf(context, actor.character, dodgeScore(context, actor.character), {
    for: 'dodge',
    rule: 'RED-25',
    modifiers,
  })
}

/** RED-41, RED-48: bare hands parry only bare hands, unless they are a Kun-Toka's. */
function canParry(context: Context, { character }: Actor, against: Arm): boolean {
  const { id, weapon } = mainArm(context, character)
  return id === null ? against.id === null || character.training.kunTo : weapon.trait !== 'natural'
}

/** The hint leaves out what only the attacker's sheet would tell. */
function option(kind: string, check: Check, label: Label = word(`option.${kind}`), passBack?: Check): Defence {
  const known = { ...check, modifiers: check.modifiers.filter(({ of }) => of === undefined) }
  const chance = chanceOf(known) * (passBack ? chanceOf(passBack) : 1)
  const hint = word(known.modifiers.length < check.modifiers.length ? 'hint.beforeMargin' : 'hint.chance', {
    target: total(known),
    chance,
  })
  return { id: kind, label, hint, check, ...(passBack && { passBack }) }
}

function parries(play: Play, actor: Actor, threat: Threat, more: Modifier[]): Defence[] {
  const { fight, fighter, character } = actor
  if (!canParry(play, actor, threat.arm)) return []
  if (fighter.wrongHandIn !== fight.round) return [option('parry', parryCheck(play, actor, more))]
  // RED-64
  const terms = { for: 'passBack', rule: 'RED-64', modifiers: [modifier(-5, 'wrongHand', 'RED-64')] } as const
  const passBack = checkOf(play, character, qualityScore(play, character, 'dexterity'), terms)
  return [
    option('parry', { ...dodgeCheck(play, actor, more), for: 'parry', rule: 'RED-64' }, word('option.wrongHand')),
    option('passBack', parryCheck(play, actor, [...more, modifier(-2, 'wrongHand', 'RED-64')]), undefined, passBack),
  ]
}

/** RED-60: offered while a second opponent, busy with nobody else, has yet to finish his turn. */
function feints(play: Play, actor: Actor, threat: Threat, dodge: Check): Defence[] {
  const move = knownMoves(play, actor.character).find(
    (each) => each.effect === 'twoFoes' && !moveObstacle(play, actor, each),
  )
  if (!move) return []
  const isSecond = ({ fighter }: Actor): boolean =>
    fighter.id !== threat.attacker.fighter.id &&
    actor.fight.queue.includes(fighter.id) &&
    (fighter.foe ?? actor.fighter.id) === actor.fighter.id
  return enemiesOf(play, actor).some(isSecond)
    ? [{ ...option('feint', { ...dodge, rule: 'RED-60' }, move.label), detail: move.id }]
    : []
}

function choose(play: Play, actor: Actor, threat: Threat): Defence {
  const more = [...threat.modifiers, unseenMalus(play, threat.attacker.character.conditions.invisible !== undefined)]
  const dodge = dodgeCheck(play, actor, more)
  const defences = [
    ...parries(play, actor, threat, more),
    ...(threat.masterly ? [] : [option('dodge', dodge), ...feints(play, actor, threat, dodge)]),
  ]
  const none: Defence = { id: 'none', label: word('option.none') }
  if (defences.length === 0) return none
  const worth = ({ id, check, passBack }: Defence): number =>
    (check ? chanceOf(check) : 0) * (passBack ? chanceOf(passBack) : 1) * (id === 'feint' ? 1.5 : 1)
  // The checks stay here: a prompt is sent to the defender's seat.
  const options = [...defences, none].map(({ check, passBack, ...shown }): Option => shown)
  const suggested = options[defences.indexOf(best(defences, worth) ?? none)] ?? none
  const { choice } = play.ask(actor.fighter.id, { for: 'defence', rule: 'RED-24', options, suggested })
  return defences.find(({ id }) => id === choice.id) ?? none
}

export type Defended = 'parried' | 'dodged' | undefined

function roll(play: Play, actor: Actor, threat: Threat, { id, check, passBack, detail }: Defence): Defended {
  const { fighter, character } = actor
  if (!check) return undefined
  fighter.round.defences++
  if (passBack) {
    fighter.wrongHandIn = null
    fighter.round.defenceless = !passes(play, passBack)
    if (fighter.round.defenceless) return undefined
  }
  if (check.for === 'dodge') {
    const works = passes(play, check)
    const feint = id === 'feint' ? moveOf(play, String(detail)) : undefined
    if (feint) {
      spendMove(actor, feint)
      fighter.round.feint = { against: threat.attacker.fighter.id, works }
    }
    return works ? 'dodged' : undefined
  }
  const grade = rollFumbling(play, check, Math.min(winningFaces(check), threat.masterly ? 2 : 20))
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
  const hasStumbled = fighter.stumbledUntil !== null && fight.round <= fighter.stumbledUntil
  if (defencesLeft(play, actor) > 0 && !hasStumbled) return roll(play, actor, threat, choose(play, actor, threat))
  const isLost = hasStumbled && defencesLeft(play, actor) > 0
  if (isLost) {
    fighter.stumbledUntil = null
    fighter.round.defences++
  }
  play.report({
    type: 'defenceless',
    who,
    why: isLost ? 'stumbled' : (helplessness(actor.character) ?? 'spent'),
    rule: isLost ? 'RED-33' : 'RED-24',
  })
  return undefined
}
