import { clamp } from '../../../engine/data.ts'
import type { Option } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { isAffordable, spellsKnown } from '../magic/spells.ts'
import { armInHand, canRun } from '../sheet/profile.ts'
import { isOpen } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { habitOf, intentionLabel, intentionOf, nameIn, waiting } from './intentions.ts'
import { type Combatant, type Lineup, visibleEnemies } from './lineup.ts'
import { prospectOf } from './prospects.ts'
import { type Intention, targetsOf } from './state.ts'

/** An ally may be in a player's hands, where the suggestion of a best attack would betray a foe's figures. */
function suggestionFor(context: Context, self: Combatant, lineup: Lineup): Intention {
  const enemies = visibleEnemies(self, lineup).map(({ character }) => character)
  const ids = enemies.map(({ id }) => id)
  const wouldBetray = self.character.role === 'ally' && !self.character.hidden && !enemies.every(isOpen)
  return wouldBetray ? habitOf(self, ids) : intentionOf(context, self, lineup)
}

function spellIntentions(context: Context, self: Combatant, lineup: Lineup): Intention[] {
  const weapon = armInHand(self).id
  const patients = lineup.filter(
    ({ fighter, character }) => fighter.side === self.fighter.side && !character.dead && isOpen(character),
  )
  return spellsKnown(context, self.character)
    .filter(isAffordable)
    .flatMap(({ id, spell, least, most }) => {
      const on = (target: Id, mana: number): Intention => ({ action: 'spell', weapon, spell: id, mana, target })
      if (spell.kind === 'damage') return visibleEnemies(self, lineup).map(({ character }) => on(character.id, most))
      if (spell.kind !== 'healing') return []
      return patients.flatMap(({ character: { id, wounds, bruises } }) =>
        wounds + bruises > 0 ? on(id, clamp(wounds + bruises, least, most)) : [],
      )
    })
}

function idOf(intention: Intention): string {
  const spell = intention.action === 'spell' ? [intention.spell] : []
  return [intention.action, ...spell, ...targetsOf(intention).slice(0, 1)].join(':')
}

/** Asks a fighter who has declared nothing. The usual choices fit in one question, which a forum post can answer. */
export function askIntention(play: Play, self: Combatant, lineup: Lineup): Intention {
  const weapon = armInHand(self).id
  const usual = suggestionFor(play, self, lineup)
  const others: Intention[] = [
    ...visibleEnemies(self, lineup).map(
      ({ character }): Intention => ({ action: 'attack', weapon, targets: [character.id] }),
    ),
    ...spellIntentions(play, self, lineup),
    ...(canRun(self) ? [{ action: 'flee', weapon } as const] : []),
    waiting(self),
  ]
  const intentions = [usual, ...others.filter((each) => idOf(each) !== idOf(usual))]
  const options = intentions.map((intention): Option => {
    const label = intentionLabel(play, self, intention, nameIn(lineup))
    const hint = prospectOf(play, self, lineup, intention)
    return { id: idOf(intention), kind: intention.action, label, ...(hint && { hint }) }
  })
  const question = { for: 'action', rule: 'SAN-23', options, suggested: options[0] as Option }
  return intentions[options.indexOf(play.ask(self.character.id, question).choice)] ?? usual
}
