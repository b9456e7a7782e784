import type { Option } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { isAffordable, spellsKnown } from '../magic/spells.ts'
import { armInHand, canRun } from '../sheet/profile.ts'
import { isOpen } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { type Combatant, quarryOf } from './field.ts'
import { habitOf, intentionLabel, intentionOf, nameIn, waiting } from './intentions.ts'
import { prospectOf } from './prospects.ts'
import { type Intention, targetsOf } from './state.ts'

/** An ally may be in a player's hands, where the suggestion of a best attack would betray a foe's figures. */
function suggestionFor(context: Context, self: Combatant, field: readonly Combatant[]): Intention {
  const quarry = quarryOf(self, field).map(({ character }) => character)
  if (self.character.role !== 'ally' || self.character.hidden || quarry.every(isOpen))
    return intentionOf(context, self, field)
  return habitOf(
    self,
    self.fighter,
    quarry.map(({ id }) => id),
  )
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
  const usual = suggestionFor(play, self, field)
  const others: Intention[] = [
    ...quarryOf(self, field).map(({ character }): Intention => ({ action: 'attack', weapon, targets: [character.id] })),
    ...spellIntentions(play, self, field),
    ...(canRun(self) ? [{ action: 'flee', weapon } as const] : []),
    waiting(self),
  ]
  const intentions = [usual, ...others.filter((each) => idOf(each) !== idOf(usual))]
  const options = intentions.map((intention): Option => {
    const [label, hint] = [
      intentionLabel(play, self, intention, nameIn(field)),
      prospectOf(play, self, field, intention),
    ]
    return { id: idOf(intention), kind: intention.action, label, ...(hint && { hint }) }
  })
  const question = { for: 'action', rule: 'SAN-23', options, suggested: options[0] as Option }
  return intentions[options.indexOf(play.ask(self.character.id, question).choice)] ?? usual
}
