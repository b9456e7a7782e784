import { clamp } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { spells } from '../content/spells.ts'
import { attackWith, damageOf, strike } from '../health/damage.ts'
import { hitPointsOf, isStanding } from '../health/vitals.ts'
import { cast, isAffordable, spellKnown } from '../magic/spells.ts'
import { armInHand, attacksOf, canRun } from '../sheet/profile.ts'
import type { Play } from '../types.ts'
import { type Combatant, type Lineup, visibleEnemies } from './lineup.ts'
import type { Intention } from './state.ts'

/** Whom a blow reaches: the one it was meant for or, if they are down or gone, the next enemy. */
function victimOf(self: Combatant, lineup: Lineup, wanted: Id | undefined): Combatant | undefined {
  const named = lineup.find(({ character }) => character.id === wanted)
  return named && isStanding(named.character) ? named : visibleEnemies(self, lineup)[0]
}

/** SAN-18, SAN-24 */
export function attack(play: Play, self: Combatant, lineup: Lineup, targets: readonly Id[]): void {
  const arm = armInHand(self)
  const blow = attackWith(play, self, arm, self.fighter.modifier)
  const total = attacksOf(self, arm)
  const aim = (index: number): Id | undefined => targets[Math.min(index, targets.length - 1)]
  for (let made = 0; made < total; ) {
    const victim = victimOf(self, lineup, aim(made))
    if (!victim) return
    const enough = Math.ceil(hitPointsOf(victim.character) / damageOf(play, blow, victim))
    let count = 1
    while (made + count < total && count < enough && aim(made + count) === aim(made)) count++
    strike(play, self.character, blow, victim, count)
    made += count
  }
}

/** SAN-26 */
export function castInFight(
  play: Play,
  self: Combatant,
  lineup: Lineup,
  { spell, mana, target, difficulty }: Extract<Intention, { action: 'spell' }>,
): void {
  const known = spellKnown(play, self.character, spell)
  const subject =
    known?.spell.kind === 'damage'
      ? victimOf(self, lineup, target)
      : lineup.find(({ character }) => character.id === target && !character.dead)
  if (!known || !isAffordable(known) || !subject) {
    play.report({ type: 'spellLost', who: self.character.id, rule: 'SAN-26', means: spells.label(play, spell) })
    return
  }
  const spent = clamp(mana, known.least, known.most)
  cast(play, self, subject, { spell, mana: spent, difficulty, modifier: self.fighter.modifier })
}

/** SAN-29: the first of these enemies that a fighter cannot shake off. */
export function catcherOf(self: Combatant, enemies: readonly Combatant[]): Combatant | undefined {
  const endurance = ({ character }: Combatant): number => character.characteristics.endurance
  return enemies.find((enemy) => {
    const { pursues, declared, intention } = enemy.fighter
    if (!pursues || !canRun(enemy) || (declared && intention?.action === 'flee')) return false
    return (self.speed - enemy.speed || endurance(self) - endurance(enemy)) <= 0
  })
}

/** True if the fighter gets away. */
export function flee(play: Play, self: Combatant, enemies: readonly Combatant[]): boolean {
  const [who, rule] = [self.character.id, 'SAN-29'] as const
  const catcher = catcherOf(self, enemies)
  if (!canRun(self)) play.report({ type: 'cannotFlee', who, rule })
  else if (catcher) play.report({ type: 'caught', who, target: catcher.character.id, rule })
  else play.report({ type: 'escapes', who, rule })
  return canRun(self) && !catcher
}
