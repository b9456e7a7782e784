import { rollMorale } from '../checks/morale.ts'
import { astralNumber } from '../checks/stars.ts'
import { fatigueAfterSleep } from '../health/fatigue.ts'
import { healWounds, recoverLife } from '../health/healing.ts'
import { fadePotions } from '../health/potions.ts'
import { recover } from '../health/vitals.ts'
import { drainDream, recoverDream } from '../magic/recovery.ts'
import { isConscious, maxima } from '../sheet/body.ts'
import { convertStress } from '../sheet/progress/stress.ts'
import type { Character, Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { DAY, dayName, dayOf, HOUR } from './calendar.ts'
import { soberUp, takeRations } from './provisions.ts'
import { enduranceCeiling, reviewSleep } from './timers.ts'

/** RDD-66: an hour of sleep restores endurance, then sobriety, fatigue and dream points. */
export function sleepAnHour(play: Play, character: Character): void {
  recover(play, character, 'endurance', enduranceCeiling(character, play.settings), 'RDD-47')
  if (character.kind === 'person') {
    const { endurance } = maxima(character)
    const rested = fatigueAfterSleep(endurance, character.fatigue, play.settings.generousSleep)
    const amount = character.fatigue - Math.max(rested, endurance - character.endurance)
    soberUp(character)
    if (amount > 0) {
      character.fatigue -= amount
      play.report({ type: 'refreshed', who: character.id, amount, rule: 'RDD-43' })
    }
    recoverDream(play, character)
  }
  // At dawn the day's end does this, once it has seen who slept through Château Dormant.
  if (play.clock.now % DAY !== 0) reviewSleep(play, character)
}

function endPersonsDay(play: Play, person: Person): void {
  const { now } = play.clock
  const hasSlept = person.asleep !== null && person.asleep.since <= now - HOUR && isConscious(person)
  if (hasSlept) rollMorale(play, person, 'neutral', true)
  if (play.settings.luckRecovery && !person.luckSpentToday && person.luckPoints < person.characteristics.luck) {
    person.luckPoints++
    play.report({ type: 'luckRegained', who: person.id, rule: 'RDD-16' })
  }
  person.luckSpentToday = false
  if (hasSlept) convertStress(play, person)
  drainDream(play, person)
  takeRations(play, person)
  fadePotions(play, person)
  for (const day of Object.keys(person.readings)) if (Number(day) < dayOf(now)) delete person.readings[day]
}

/** Makes the clock's day the current one, and draws its number. */
export function beginDay(play: Play): void {
  const { world } = play
  world.day = dayOf(play.clock.now)
  for (const day of Object.keys(world.stars)) if (Number(day) < world.day) delete world.stars[day]
  astralNumber(play, world.day)
}

/** RDD-66: the end of Château Dormant. */
export function endDay(play: Play): void {
  play.report({ type: 'dawn', day: dayName(dayOf(play.clock.now)), rule: 'RDD-66' })
  for (const character of play.characters()) {
    if (character.dead) continue
    healWounds(play, character)
    recoverLife(play, character)
    if (character.kind === 'person' && !character.dead) endPersonsDay(play, character)
    else if (character.kind === 'creature') fadePotions(play, character)
    reviewSleep(play, character)
  }
  beginDay(play)
}
