import { own } from '../../../../engine/data.ts'
import { applyHouseCondition } from '../../../../engine/rules/house.ts'
import { exorcise, possessorOf } from '../../fight/struggles/possession.ts'
import { workOnPotion } from '../../health/potions.ts'
import type { Character, Person } from '../../sheet/sheet.ts'
import { calendar } from '../../time/calendar.ts'
import type { Play } from '../../types.ts'
import { resistsMagic } from '../points.ts'
import type { CastSpell } from '../state.ts'
import { spellName, spellOf } from './spells.ts'

/** RDD-75: it takes as many points as the entity has Dream. */
function annul(play: Play, caster: Person, victim: Character, points: number): void {
  if (points >= (possessorOf(play, victim)?.characteristics.dream ?? 0)) exorcise(play, victim)
  else play.report({ type: 'tooWeakToAnnul', who: caster.id, rule: 'RDD-75' })
}

function apply(play: Play, caster: Person, { spell: id, points, target, potion: potionId }: CastSpell): void {
  const spell = spellOf(play, caster, id)
  const victim = target !== null && play.has('character', target) ? play.character(target) : undefined
  const potion = own(caster.potions, potionId)
  play.report({ type: 'spellActs', who: caster.id, spell: spellName(play, caster, id), points, rule: 'RDD-61' })
  if (spell?.onPotion && potion) workOnPotion(play, caster, potion, spell.onPotion, points)
  if (spell?.resistible && victim && !victim.dead && resistsMagic(play, victim, 'RDD-61')) return
  if (spell?.annuls && victim) annul(play, caster, victim, points)
  const bearer = target === null ? caster : victim
  if (spell?.condition && bearer && !bearer.dead) applyHouseCondition(play, calendar, bearer, spell.condition)
}

/** RDD-58: plays the effect of the spell that this character cast in the round before, if any. */
export function applyPendingSpell(play: Play, character: Character): void {
  if (character.kind !== 'person' || !character.halfDream.cast) return
  const { cast } = character.halfDream
  character.halfDream.cast = null
  apply(play, character, cast)
}

/** RDD-58: at once or, in a fight, in the next round's magic phase. */
export function takeEffect(play: Play, caster: Person, castSpell: CastSpell): void {
  applyPendingSpell(play, caster)
  if (play.fightOf(caster.id)) {
    caster.halfDream.cast = castSpell
    play.report({ type: 'spellPending', who: caster.id, rule: 'RDD-58' })
  } else apply(play, caster, castSpell)
}
