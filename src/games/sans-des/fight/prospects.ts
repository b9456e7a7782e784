import type { Label } from '../../../engine/words/label.ts'
import { spells } from '../content/spells.ts'
import { armNamed } from '../gear/gear.ts'
import { type Blow, blowOf, damageOf } from '../health/damage.ts'
import { hitPointsOf } from '../health/vitals.ts'
import { spellBlow } from '../magic/spells.ts'
import { attacksOf } from '../sheet/profile.ts'
import { isOpen } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'
import { catcherOf } from './actions.ts'
import { type Combatant, type Lineup, visibleEnemies } from './lineup.ts'
import { type Intention, targetsOf } from './state.ts'

function blowProspect(context: Context, blow: Blow, count: number, victim: Combatant): Label {
  if (!isOpen(victim.character)) return word('prospect.raw', { raw: blow.raw, count })
  const damage = damageOf(context, blow, victim)
  const turns = damage > 0 ? Math.ceil(hitPointsOf(victim.character) / (damage * count)) : 0
  return word('prospect.damage', { damage, count, turns })
}

function flightProspect(self: Combatant, lineup: Lineup): Label {
  const pursuers = visibleEnemies(self, lineup)
  if (!pursuers.every(({ character }) => isOpen(character))) return word('prospect.unknownSpeed')
  const catcher = catcherOf(self, pursuers)
  return catcher ? word('prospect.caught', { name: catcher.character.name }) : word('prospect.escapes')
}

/** What an intention would do as things stand. Any player may read it, so it stops at the first secret figure. */
export function prospectOf(context: Context, self: Combatant, lineup: Lineup, intention: Intention): Label | undefined {
  if (intention.action === 'flee') return flightProspect(self, lineup)
  const [target] = targetsOf(intention)
  const subject = lineup.find(({ character }) => character.id === target && !character.hidden)
  if (!subject || intention.action === 'other') return undefined
  const { modifier } = self.fighter
  if (intention.action === 'attack') {
    const arm = armNamed(self, intention.weapon)
    const count = attacksOf(self, arm) - intention.targets.filter((each) => each !== target).length
    return blowProspect(context, blowOf(self, arm, modifier), Math.max(1, count), subject)
  }
  const spell = spells.get(context, intention.spell)
  if (spell?.kind === 'healing') return word('prospect.heals', { amount: intention.mana })
  if (spell?.kind !== 'damage') return undefined
  return blowProspect(context, spellBlow(self, spell, intention.mana, modifier), 1, subject)
}
