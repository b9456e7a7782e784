import type { Activity, Character } from '../sheet/sheet.ts'
import { TURN } from '../time/calendar.ts'
import type { Play } from '../types.ts'

/** SAN-27 */
export function maxHitPoints({ characteristics }: Pick<Character, 'characteristics'>): number {
  return 10 + characteristics.endurance + characteristics.constitution
}

export function hitPointsOf(character: Character): number {
  return Math.max(0, maxHitPoints(character) - character.wounds - character.bruises)
}

export function isStanding(character: Character): boolean {
  return !character.dead && hitPointsOf(character) > 0
}

export function isDying(character: Character): boolean {
  return !character.dead && character.wounds >= maxHitPoints(character)
}

/** What anyone can tell by looking. */
export type Health = 'unhurt' | 'hurt' | 'badlyHurt' | 'unconscious' | 'dying' | 'dead'

export function healthOf(character: Character): Health {
  if (character.dead) return 'dead'
  const [left, most] = [hitPointsOf(character), maxHitPoints(character)]
  if (left === 0) return isDying(character) ? 'dying' : 'unconscious'
  return left === most ? 'unhurt' : 2 * left > most ? 'hurt' : 'badlyHurt'
}

/** Starts an activity afresh: the unfinished hour of a rest is lost. */
export function begin(play: Play, character: Character, activity: Activity): void {
  character.activity = activity
  character.since = play.clock.now
  character.hoursRested = 0
}

export function breakRest(play: Play, character: Character): void {
  if (character.activity === 'resting') begin(play, character, 'resting')
}

/** The timer of an effect that could do no harm has been left behind: it is set to a turn from now. */
export function rearmEffects({ clock }: Play, { airless, effects }: Character): void {
  for (const timer of [airless, ...Object.values(effects)]) {
    if (timer && (timer.next <= clock.now || timer.next > clock.now + TURN)) timer.next = clock.now + TURN
  }
}

/** Reports a fall or an awakening since the character was in this state. */
export function reportChange(play: Play, character: Character, before: Health): void {
  const [who, now] = [character.id, healthOf(character)]
  if (now === before) return
  if (now === 'dying') play.report({ type: 'dying', who, rule: 'SAN-27' })
  else if (now === 'unconscious') play.report({ type: 'unconscious', who, rule: 'SAN-27' })
  else if (before === 'dying' || before === 'unconscious') play.report({ type: 'awake', who, rule: 'SAN-27' })
}

export type Track = 'wounds' | 'bruises'

export function lose(play: Play, character: Character, track: Track, amount: number): void {
  if (amount === 0) return
  character[track] = Math.min(maxHitPoints(character), character[track] + amount)
  character.tended = false
  if (character.activity !== 'fighting' && !isStanding(character)) character.activity = 'resting'
  breakRest(play, character)
}

/** Removes up to this many points from a track, and gives how many it did. */
export function regain(play: Play, character: Character, track: Track, most: number): number {
  const amount = Math.min(most, character[track])
  if (amount === 0) return 0
  // Someone left dying was not recovering, so their rest starts here.
  if (isDying(character) && !character.tended) breakRest(play, character)
  character[track] -= amount
  if (!isDying(character)) character.tended = false
  rearmEffects(play, character)
  play.report({ type: track === 'wounds' ? 'woundsHealed' : 'bruisesHealed', who: character.id, amount })
  return amount
}

/** SAN-26: wounds first. */
export function heal(play: Play, character: Character, amount: number): void {
  const before = healthOf(character)
  const left = amount - regain(play, character, 'wounds', amount)
  regain(play, character, 'bruises', left)
  reportChange(play, character, before)
}
