import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { spells } from '../content.ts'
import { armNamed, belongingLabel } from '../gear/gear.ts'
import { hitPointsOf } from '../health/vitals.ts'
import { armInHand, type Profile } from '../sheet/profile.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'
import { type Combatant, isEnemy, quarryOf, standing } from './field.ts'
import { bestOf, type Offence, offencesOf } from './outlook.ts'
import { type Fighter, type Intention, targetsOf } from './state.ts'

/** `best` uses whatever does the most damage; `weapons` does the same, and saves its mana. */
export const tacticNames = ['best', 'weapons'] as const
export type Tactic = (typeof tacticNames)[number]

export const waiting = (profile: Profile): Intention => ({ action: 'other', weapon: armInHand(profile).id, text: '' })

/** Goes for whoever will fall soonest, and among those for the first by name. */
export function byTactic(context: Context, self: Combatant, field: readonly Combatant[], tactic: Tactic): Intention {
  const offences = offencesOf(context, self, tactic === 'best')
  let chosen: { offence: Offence; share: number; enemy: Combatant } | undefined
  for (const enemy of field) {
    if (!isEnemy(self, enemy) || enemy.character.hidden) continue
    const { offence, damage } = bestOf(context, offences, enemy)
    const share = damage / hitPointsOf(enemy.character)
    if (!chosen || share > chosen.share || (share === chosen.share && enemy.place < chosen.enemy.place))
      chosen = { offence, share, enemy }
  }
  if (!chosen) return waiting(self)
  const { arm, casting } = chosen.offence
  const target = chosen.enemy.character.id
  return casting
    ? { action: 'spell', weapon: arm.id, spell: casting.spell, mana: casting.mana, target }
    : { action: 'attack', weapon: arm.id, targets: [target] }
}

/** The foes in sight who have declared nothing. */
export function freeFoes(field: readonly Combatant[]): Combatant[] {
  return standing(field).filter(
    ({ character, fighter }) => character.role === 'foe' && !character.hidden && !fighter.declared,
  )
}

/** The best attack against one of the enemies whom the fewest friends have declared for. */
export function leastBeset(context: Context, self: Combatant, field: readonly Combatant[]): Intention {
  const friends = standing(field).filter(({ fighter }) => fighter.side === self.fighter.side && fighter.declared)
  const attackers = ({ character }: Combatant): number =>
    friends.filter(({ fighter }) => targetsOf(fighter.intention).includes(character.id)).length
  const quarry = quarryOf(self, field)
  const fewest = Math.min(...quarry.map(attackers))
  return byTactic(
    context,
    self,
    quarry.filter((enemy) => attackers(enemy) === fewest),
    'best',
  )
}

/** The last attack declared, for as long as one of its targets is still there. Else the weapon in hand. */
export function habitOf(self: Profile, { intention }: Fighter, quarry: readonly Id[]): Intention {
  const kept = intention?.action === 'attack' ? intention.targets.filter((id) => quarry.includes(id)) : []
  const targets = kept.length > 0 ? kept : quarry.slice(0, 1)
  return targets.length > 0 ? { action: 'attack', weapon: armInHand(self).id, targets } : waiting(self)
}

/**
 * What a fighter does when nobody says otherwise. The GM's own pick their best attack, unless they were
 * given a target or are lurking; a player's character does not, since that choice would betray a foe's figures.
 */
export function intentionOf(context: Context, self: Combatant, field: readonly Combatant[]): Intention {
  const { fighter, character } = self
  if (fighter.declared && fighter.intention) return fighter.intention
  if (character.hidden) return waiting(self)
  const quarry = quarryOf(self, field).map((enemy) => enemy.character.id)
  const hasOrders =
    fighter.intention?.action === 'attack' && fighter.intention.targets.some((id) => quarry.includes(id))
  return character.role === 'player' || hasOrders
    ? habitOf(self, fighter, quarry)
    : byTactic(context, self, field, 'best')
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
    case 'attack':
      return word('intention.attack', {
        targets,
        means: belongingLabel(context, armNamed(self, intention.weapon).belonging),
      })
    case 'spell':
      return word('intention.spell', { targets, means: spells.label(context, intention.spell), mana: intention.mana })
    case 'flee':
      return word('intention.flee')
    default:
      return intention.text ? { text: intention.text } : word('intention.wait')
  }
}

/** A hidden character has no name that could be shown. */
export function nameIn(field: readonly Combatant[]): (who: Id) => Label {
  return (who) => {
    const character = field.find((each) => each.character.id === who)?.character
    return character && !character.hidden ? { text: character.name } : word('event.someone')
  }
}
