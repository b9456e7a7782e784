import { best } from '../../../engine/data.ts'
import { type Label, word } from '../../../engine/label.ts'
import type { Option } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { armNamed, belongingLabel } from '../gear.ts'
import { spells } from '../lists.ts'
import { armInHand, canRun, type Profile } from '../profile.ts'
import type { Context, Play } from '../shape.ts'
import { isOpen } from '../sheet.ts'
import { isAffordable, spellsKnown } from '../spells.ts'
import { hitPointsOf } from '../vitals.ts'
import { type Combatant, quarryOf } from './field.ts'
import { bestOffence } from './outlook.ts'
import { type Fighter, type Intention, targetsOf } from './state.ts'

/** `best` uses whatever does the most damage; `weapons` does the same, and saves its mana. */
export const tacticNames = ['best', 'weapons'] as const
export type Tactic = (typeof tacticNames)[number]

const waiting = (profile: Profile): Intention => ({ action: 'other', weapon: armInHand(profile).id, text: '' })

/** Goes for whoever will fall soonest. */
export function byTactic(context: Context, self: Combatant, field: readonly Combatant[], tactic: Tactic): Intention {
  const offences = quarryOf(self, field).map((victim) => {
    const { intention, damage } = bestOffence(context, self, victim, tactic === 'best')
    return { intention, share: damage / hitPointsOf(victim.character) }
  })
  return best(offences, ({ share }) => share)?.intention ?? waiting(self)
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

function spellIntentions(context: Context, self: Combatant, field: readonly Combatant[]): Intention[] {
  const weapon = armInHand(self).id
  const patients = field.filter(
    ({ fighter, character }) => fighter.side === self.fighter.side && !character.dead && isOpen(character),
  )
  return spellsKnown(context, self.character)
    .filter(isAffordable)
    .flatMap(({ id, spell, least, most }) => {
      const on = (target: Id, mana: number): Intention => ({ action: 'spell', weapon, spell: id, mana, target })
      if (spell.kind === 'damage') return quarryOf(self, field).map(({ character }) => on(character.id, most))
      if (spell.kind !== 'healing') return []
      return patients.flatMap(({ character: { id, wounds, bruises } }) =>
        wounds + bruises > 0 ? on(id, Math.max(least, Math.min(most, wounds + bruises))) : [],
      )
    })
}

function idOf(intention: Intention): string {
  const spell = intention.action === 'spell' ? [intention.spell] : []
  return [intention.action, ...spell, ...targetsOf(intention).slice(0, 1)].join(':')
}

/** Asks a fighter who has declared nothing. The usual choices fit in one question, which a forum post can answer. */
export function askIntention(play: Play, self: Combatant, field: readonly Combatant[]): Intention {
  const weapon = armInHand(self).id
  const usual = intentionOf(play, self, field)
  const others: Intention[] = [
    ...quarryOf(self, field).map(({ character }): Intention => ({ action: 'attack', weapon, targets: [character.id] })),
    ...spellIntentions(play, self, field),
    ...(canRun(self) ? [{ action: 'flee', weapon } as const] : []),
    waiting(self),
  ]
  const intentions = [usual, ...others.filter((each) => idOf(each) !== idOf(usual))]
  const options = intentions.map(
    (intention): Option => ({
      id: idOf(intention),
      kind: intention.action,
      label: intentionLabel(play, self, intention, nameIn(field)),
    }),
  )
  const question = { for: 'action', rule: 'SAN-23', options, suggested: options[0] as Option }
  return intentions[options.indexOf(play.ask(self.character.id, question).choice)] ?? usual
}
