import { checkOf, cumulative, passes, passesQuality, percentCheck, rollsBy } from '../checks/checks.ts'
import { halve, modifier } from '../checks/modifiers.ts'
import { armOf, buildOf, isUsable, wearsPlate } from '../gear/gear.ts'
import { give, hurt, lift, review } from '../health/vitals.ts'
import type { RuleId } from '../reference/origins.ts'
import { effective, qualityScore } from '../sheet/scores.ts'
import type { Character } from '../sheet/sheet.ts'
import { MINUTE } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { refuse } from '../words.ts'
import type { Actor } from './actor.ts'
import { fencingObstacle } from './blows/moves.ts'

/** RED-38, RED-39: Adresse ÷ 2. */
function wrigglesFree(play: Play, character: Character, rule: RuleId): boolean {
  play.report({ type: 'struggles', who: character.id, rule })
  const score = halve(qualityScore(play, character, 'dexterity'), 'half', rule)
  return passes(play, checkOf(play, character, score, { for: 'breakFree', rule, decisive: true }))
}

export function release(play: Play, { fighter, character }: Actor): void {
  fighter.heldBy = null
  lift(play, character, 'held')
}

/** RED-38, RED-39: what someone held or netted does when his turn comes, at no cost. */
export function struggle(play: Play, actor: Actor): void {
  const { fight, fighter, character } = actor
  if (character.conditions.held) {
    if (wrigglesFree(play, character, 'RED-38')) release(play, actor)
    else hurt(play, character, 2, 'RED-38')
  }
  if (fighter.nettedIn === null || fighter.nettedIn === fight.round) return
  fighter.nettedIn = null
  if (character.conditions.netted && !character.unconscious && wrigglesFree(play, character, 'RED-39'))
    lift(play, character, 'netted')
}

export function netOf(context: Context, character: Character): string | undefined {
  return Object.keys(character.belongings).find(
    (id) => isUsable(character.belongings[id]) && armOf(context, character, id)?.weapon.trait === 'net',
  )
}

/** RED-39 */
export function throwNet(play: Play, { character }: Actor, target: Actor): void {
  const net = character.belongings[netOf(play, character) ?? refuse('noNet')]
  const victim = target.character
  const about = { who: character.id, target: victim.id, rule: 'RED-39' } as const
  play.report({ type: 'throwsNet', ...about })
  let isCaught = passesQuality(play, character, 'dexterity', { for: 'netThrow', rule: 'RED-39' })
  if (isCaught) {
    const skill = character.level + effective(play, character, 'dexterity')
    const spreads = passes(play, percentCheck(skill, 'netSpread', rollsBy(character.id, 'netSpread', 'RED-39')))
    const modifiers = [modifier(spreads ? -4 : 0, 'netSpread', 'RED-39')]
    isCaught =
      victim.unconscious || !passesQuality(play, victim, 'dexterity', { for: 'avoidNet', rule: 'RED-39', modifiers })
  }
  play.report({ type: isCaught ? 'hit' : 'missed', ...about })
  if (net) net.dropped = true
  review(play, character)
  if (!isCaught) return
  target.fighter.nettedIn = target.fight.round
  give(play, victim, 'netted', play.clock.now + MINUTE)
}

export function canGetUp({ fight, fighter, character }: Actor): boolean {
  return character.conditions.prone !== undefined && fighter.fellIn !== fight.round
}

/** RED-34: plate takes both a Strength and a Dexterity check. */
export function getUp(play: Play, actor: Actor): void {
  const { character } = actor
  if (!canGetUp(actor)) refuse(character.conditions.prone ? 'justFell' : 'notOnTheGround')
  play.report({ type: 'getsUp', who: character.id, rule: 'RED-34' })
  const heaves = (quality: 'strength' | 'dexterity', malus: number): boolean => {
    const modifiers = [modifier(malus, 'plate', 'RED-34')]
    return passesQuality(play, character, quality, {
      for: `rise.${quality}`,
      rule: 'RED-34',
      modifiers,
      decisive: true,
    })
  }
  const [strength, dexterity] = buildOf(play, character) === 'plate' ? [-4, 0] : [-8, -2]
  const isLight = !wearsPlate(play, character)
  if (isLight || (heaves('strength', strength) && heaves('dexterity', dexterity))) lift(play, character, 'prone')
}

/** RED-66: it lasts while his breath does. */
export function keepJesting(play: Play, { fighter, character }: Actor): void {
  if (!fighter.jester) return
  const modifiers = [cumulative(play, 1, fighter.jester.checks++)]
  const isAble = !fencingObstacle(play, character) && !character.conditions.prone && !character.conditions.netted
  if (isAble && passesQuality(play, character, 'constitution', { for: 'jester', rule: 'RED-66', modifiers })) return
  fighter.jester = null
  play.report({ type: 'jestEnds', who: fighter.id, rule: 'RED-66' })
}
