import { d } from '../../../../engine/play.ts'
import { consent } from '../../../../engine/rules/house.ts'
import { rollFormula, rollsBy } from '../../checks/checks.ts'
import { fumbles, rowAt } from '../../content/tables.ts'
import { type Arm, protectionOf, thingOf } from '../../gear/gear.ts'
import { knockDown } from '../../health/hazards.ts'
import { hurt, hurtTemporarily, review } from '../../health/vitals.ts'
import type { Play } from '../../types.ts'
import { word } from '../../words.ts'
import type { Actor } from '../actor.ts'

/** RED-33 */
export function fumble(play: Play, { fight, fighter, character }: Actor, arm: Arm): void {
  const who = character.id
  const thing = arm.weapon.trait === 'natural' ? undefined : thingOf(character, arm.id)
  const rows = fumbles.offered(play)
  const effect = play.grade(d(6, 2), rollsBy(who, 'fumble', 'RED-33'), (total) => {
    const found = rows[rowAt(rows, total)]?.[1].effect ?? 'recovers'
    return found === 'drops' && !thing ? 'stumbles' : found
  })
  const isAsked = play.settings.askBeforeFumble && effect !== 'recovers'
  if (isAsked && !consent(play, who, word(`grade.${effect}`), 'RED-33')) return
  if (effect === 'falls') knockDown(play, character)
  if (effect === 'stumbles') {
    fighter.stumbledUntil = fight.round + 1
    play.report({ type: 'stumbled', who, rule: 'RED-33' })
  }
  if (effect === 'drops' && thing) {
    thing.dropped = true
    play.report({ type: 'weaponDropped', who, what: arm.label, rule: 'RED-33' })
    review(play, character)
  }
  if (effect === 'hitsSelf') {
    const wounds = rollFormula(play, arm.weapon, rollsBy(who, 'impact', 'RED-33')) - protectionOf(play, character)
    if (arm.id === null) hurtTemporarily(play, character, wounds, 'other', 'RED-33')
    else hurt(play, character, wounds, 'RED-33')
  }
}
