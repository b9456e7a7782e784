import { best } from '../../../engine/data.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { spells } from '../content/spells.ts'
import { armNamed, belongingLabel } from '../gear/gear.ts'
import { hitPointsOf } from '../health/vitals.ts'
import { armInHand, type Profile } from '../sheet/profile.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'
import { type Combatant, type Lineup, standing, visibleEnemies } from './lineup.ts'
import { bestOf, offencesOf } from './outlook.ts'
import { type Intention, targetsOf } from './state.ts'

/** `best` uses whatever does the most damage; `weapons` does the same, and saves its mana. */
export const tacticNames = ['best', 'weapons'] as const
export type Tactic = (typeof tacticNames)[number]

export const waiting = (profile: Profile): Intention => ({ action: 'other', weapon: armInHand(profile).id, text: '' })

/** Goes for whoever will fall soonest, and among those for the first by name. */
export function byTactic(context: Context, self: Combatant, lineup: Lineup, tactic: Tactic): Intention {
  const offences = offencesOf(context, self, tactic === 'best')
  const choices = visibleEnemies(self, lineup).map((enemy) => ({ enemy, ...bestOf(context, offences, enemy) }))
  const chosen = best(choices, ({ enemy, damage }) => damage / hitPointsOf(enemy.character))
  if (!chosen) return waiting(self)
  const { arm, casting } = chosen.offence
  const target = chosen.enemy.character.id
  return casting
    ? { action: 'spell', weapon: arm.id, spell: casting.spell, mana: casting.mana, target }
    : { action: 'attack', weapon: arm.id, targets: [target] }
}

/** The foes in sight who have declared nothing. */
export function freeFoes(lineup: Lineup): Combatant[] {
  return standing(lineup).filter(
    ({ character, fighter }) => !inParty(character) && !character.hidden && !fighter.declared,
  )
}

/** The best attack against one of the enemies whom the fewest friends have declared for. */
export function attackOnLeastTargeted(context: Context, self: Combatant, lineup: Lineup): Intention {
  const friends = standing(lineup).filter(({ fighter }) => fighter.side === self.fighter.side && fighter.declared)
  const attackers = ({ character }: Combatant): number =>
    friends.filter(({ fighter }) => targetsOf(fighter.intention).includes(character.id)).length
  const enemies = visibleEnemies(self, lineup)
  const fewest = Math.min(...enemies.map(attackers))
  const candidates = enemies.filter((enemy) => attackers(enemy) === fewest)
  return byTactic(context, self, candidates, 'best')
}

/** The last attack declared, for as long as one of its targets is still there. Else the weapon in hand. */
export function habitOf(self: Combatant, enemies: readonly Id[]): Intention {
  const { intention } = self.fighter
  const kept = intention?.action === 'attack' ? intention.targets.filter((id) => enemies.includes(id)) : []
  const targets = kept.length > 0 ? kept : enemies.slice(0, 1)
  return targets.length > 0 ? { action: 'attack', weapon: armInHand(self).id, targets } : waiting(self)
}

/**
 * What a fighter does when nobody says otherwise. The GM's own pick their best attack, unless they were
 * given a target or are hidden; a player's character does not, since that choice would betray a foe's figures.
 */
export function intentionOf(context: Context, self: Combatant, lineup: Lineup): Intention {
  const { fighter, character } = self
  if (fighter.declared && fighter.intention) return fighter.intention
  if (character.hidden) return waiting(self)
  const enemies = visibleEnemies(self, lineup).map((enemy) => enemy.character.id)
  const hasOrders =
    fighter.intention?.action === 'attack' && fighter.intention.targets.some((id) => enemies.includes(id))
  return character.role === 'player' || hasOrders ? habitOf(self, enemies) : byTactic(context, self, lineup, 'best')
}

/** "attaque Bandit (Dague)" */
export function intentionLabel(
  context: Context,
  self: Profile,
  intention: Intention,
  nameOf: (who: Id) => Label,
): Label {
  const targets = { list: [...new Set(targetsOf(intention))].map(nameOf) }
  switch (intention.action) {
    case 'attack': {
      const means = belongingLabel(context, armNamed(self, intention.weapon).belonging)
      return word('intention.attack', { targets, means })
    }
    case 'spell':
      return word('intention.spell', { targets, means: spells.label(context, intention.spell), mana: intention.mana })
    case 'flee':
      return word('intention.flee')
    default:
      return intention.text ? { text: intention.text } : word('intention.wait')
  }
}

/** A hidden character has no name that could be shown. */
export function nameIn(lineup: Lineup): (who: Id) => Label {
  return (who) => {
    const character = lineup.find((each) => each.character.id === who)?.character
    return character && !character.hidden ? { text: character.name } : word('event.someone')
  }
}
