import { rollCheck } from '../checks/checks.ts'
import { isConscious } from '../sheet/body.ts'
import type { Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { settleDragonDream } from './dreamlands/encounters.ts'
import { recoveryRolls } from './marks/mark-effects.ts'
import { bestPath, changeDream, draconicDie, masteryCheck } from './points.ts'

function rollRecovery(play: Play, person: Person): void {
  if (person.dreamPoints >= person.dreamThreshold || !isConscious(person)) return
  const rolled = draconicDie(play, person, 'RDD-62')
  if (rolled < 7) {
    changeDream(play, person, rolled, 'RDD-62')
    return
  }
  const { now } = play.clock
  const path = bestPath(person)
  play.report({ type: 'wokenByDragon', who: person.id, strength: rolled, rule: 'RDD-62' })
  // They go back to sleep, but have not slept through this hour.
  if (person.asleep) person.asleep.since = now
  const check = masteryCheck(person, now, 'encounter', rolled, person.skills[path] >= 0 ? path : null)
  settleDragonDream(play, person, rolled, rollCheck(play, { ...check, decisive: false }))
}

/** RDD-62, RDD-73: after an hour of sleep. */
export function recoverDream(play: Play, person: Person): void {
  for (let left = recoveryRolls(person); left > 0; left--) rollRecovery(play, person)
}

/** RDD-62: at the end of a day. */
export function drainDream(play: Play, person: Person): void {
  if (person.dreamPoints > person.dreamThreshold) changeDream(play, person, -1, 'RDD-62')
}
