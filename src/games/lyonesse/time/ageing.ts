import { rollDestiny } from '../checks/destiny.ts'
import { kill } from '../health/status.ts'
import { aptitudeName, baseRank, heldAptitudes, lineOf } from '../sheet/aptitudes.ts'
import { dieName } from '../sheet/ladder.ts'
import { type Character, isVeiled } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'

// LYO-45
const rule = 'LYO-45'
export const firstAgeing = 50
const certainAgeing = 90
const period = 5

/** No aptitude falls below `floor`. */
function ageingStep(play: Play, character: Character, age: number, floor: number, automatic: boolean): void {
  play.report({ type: 'ages', who: character.id, age, rule })
  const held = heldAptitudes(play, character).filter((id) => baseRank(play, character, id) > floor)
  const [minor, secret] = [true, isVeiled(character)]
  const declines = play.each(held, (id) => {
    const label = word('roll.ageing', { aptitude: aptitudeName(play, id) })
    return age >= certainAgeing || rollDestiny(play, character, { rule, label, automatic, minor, secret }) !== 'blank'
  })
  for (const id of held.filter((_, index) => declines[index])) {
    const die = dieName(play, --lineOf(play, character, id).rank)
    play.report({ type: 'lowered', who: character.id, aptitude: aptitudeName(play, id), die, rule })
  }
  if (!declines.includes(true)) play.report({ type: 'agesWell', who: character.id, rule })
  const isSpent = held.includes('resistance') && baseRank(play, character, 'resistance') === 0
  if (isSpent && !kill(play, character, rule)) lineOf(play, character, 'resistance').rank = 1
}

export function growOlder(play: Play, character: Character, isQuiet = false): void {
  const age = ++character.age
  if (!isQuiet) play.report({ type: 'birthday', who: character.id, years: 1, rule })
  if (!character.ageless && age >= firstAgeing && age % period === 0) ageingStep(play, character, age, 0, false)
}

/** LYO-10 */
export function catchUpOnAgeing(play: Play, character: Character): void {
  character.ageingOwed = false
  const canDecline = (): boolean => heldAptitudes(play, character).some((id) => baseRank(play, character, id) > 1)
  for (let age = firstAgeing; age <= character.age && canDecline(); age += period) {
    ageingStep(play, character, age, 1, true)
  }
}
