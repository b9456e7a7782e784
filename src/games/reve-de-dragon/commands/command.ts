import { commandsOf } from '../../../engine/game.ts'
import { actorsOf } from '../../../engine/rules/actors.ts'
import { int } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import { endTurn, turnOf } from '../fight/round.ts'
import { canAct, isHelpless } from '../sheet/body.ts'
import type { Character, Person } from '../sheet/sheet.ts'
import { ROUND } from '../time/calendar.ts'
import { spendTime } from '../time/timeline.ts'
import type { Play, ReveDeDragon } from '../types.ts'
import { refuse } from '../words.ts'

export const command = commandsOf<ReveDeDragon>()

export const adjustment = int(-30, 30)

/** A sleeper is able, since they can be woken. */
export const { living, able } = actorsOf<ReveDeDragon>({ isDead: ({ dead }) => dead, canAct })

/** RDD-35: someone who can act and, once woken, is not totally surprised. */
export function alert(play: Play, id: Id): Character {
  const character = able(play, id)
  return isHelpless(character, play.clock.now) ? refuse('totallySurprised', { name: character.name }) : character
}

export function asPerson(character: Character): Person {
  return character.kind === 'person' ? character : refuse('notAPerson', { name: character.name })
}

/** In a fight, work is the "other action" of phase 7; outside one it moves the clock. */
export function takeTime(play: Play, worker: Character, seconds: number, work: () => void): void {
  if (play.fightOf(worker.id)) {
    const { fight, fighter } = turnOf(play, worker.id)
    if (fight.phase !== 'upkeep' || fighter.intention.kind === 'grapple') refuse('needsOtherAction')
    work()
    endTurn(play, fight)
    return
  }
  if (play.count('fight') > 0) refuse('joinTheFight', { name: worker.name })
  if (spendTime(play, worker, seconds) && canAct(worker)) work()
  else play.report({ type: 'interrupted', who: worker.id })
}

/** RDD-22: care that takes no time worth counting is still someone's action in a fight. */
export function briefly(play: Play, healer: Character, work: () => void): void {
  if (play.fightOf(healer.id)) takeTime(play, healer, ROUND, work)
  else work()
}
