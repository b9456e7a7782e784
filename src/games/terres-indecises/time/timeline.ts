import { keysOf } from '../../../engine/data.ts'
import type { Timeline } from '../../../engine/time/timeline.ts'
import { duesOf, type ListTimers, shiftTimers } from '../../../engine/time/timers.ts'
import { destinyOf, maxDestinyOf } from '../checks/destiny.ts'
import { settle } from '../health/health.ts'
import { mendsAt } from '../health/recovery.ts'
import { type Character, states, stepOf } from '../sheet/sheet.ts'
import type { Play, TerresIndecises } from '../types.ts'
import { calendar, dayOf } from './calendar.ts'

/** IND-44. A long rest is told as one sum of steps, and the hour when it was over. */
function mend(play: Play, character: Character): void {
  const { id: who } = character
  character.rested = 0
  character.restingSince = null
  character.state = states[stepOf(character) - 1] ?? 'fit'
  play.report({ type: 'mended', who, steps: 1, rule: 'IND-44' })
  if (character.state === 'fit')
    play.report({ type: 'fitAgain', who, date: calendar.date(play.clock.now), rule: 'IND-44' })
}

/** IND-17 */
function refill(play: Play, character: Character): void {
  const before = destinyOf(play, character)
  const amount = Math.min(character.refill?.points ?? 0, maxDestinyOf(play, character) - before)
  Object.assign(character, { destiny: before + amount, refill: null })
  if (amount > 0) play.report({ type: 'destinyRegained', who: character.id, amount, rule: 'IND-17' })
}

/** What falls due at the same instant happens in this order. */
const whenDue = { mend, refill }
type Kind = keyof typeof whenDue
const kinds = keysOf(whenDue)

function timersIn(play: Play): ListTimers<Character, Kind> {
  return (character, add) => {
    add(character, 'restingSince', 'mend', { at: () => mendsAt(play, character) })
    add(character.refill, 'at', 'refill')
    add(character, 'downSince')
    add(character.surge, 'until')
  }
}

export const timeline: Timeline<TerresIndecises, Kind> = {
  due: (play) => duesOf(play.characters(), timersIn(play), kinds),

  /** Time only ever helps here, so the clock never halts. */
  resolve(play, { kind, who }) {
    const character = play.character(who ?? '')
    whenDue[kind](play, character)
    settle(play, character)
    return false
  },

  /** What was used up today is still used up on the new date. */
  shift(play, seconds) {
    const days = dayOf(play.clock.now) - dayOf(play.clock.now - seconds)
    for (const fight of play.fights()) fight.turnBegan += seconds
    shiftTimers(play.characters(), timersIn(play), seconds)
    for (const character of play.characters()) {
      if (character.caredOn !== null) character.caredOn += days
      for (const weapon of Object.values(character.weapons)) if (weapon.usedOn !== null) weapon.usedOn += days
    }
  },
}
