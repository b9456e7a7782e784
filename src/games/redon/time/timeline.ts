import { keysOf } from '../../../engine/data.ts'
import { d } from '../../../engine/play.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import { passTime, shareStretch, type Timeline } from '../../../engine/time/timeline.ts'
import { type AddTimer, duesOf, type ListTimers, shiftTimers } from '../../../engine/time/timers.ts'
import { figures, rowOf } from '../content/tables.ts'
import { endure, suffocate } from '../health/ordeals.ts'
import { die, heal, hurt, lift, review } from '../health/vitals.ts'
import { mend } from '../health/wounds.ts'
import { suffer } from '../magic/spells.ts'
import { regenerationOf } from '../sheet/qualities.ts'
import {
  type Character,
  type Condition,
  causes,
  isEmpty,
  type Ordeal,
  temporaryTotal,
  type Wound,
} from '../sheet/sheet.ts'
import type { Play, Redon } from '../types.ts'
import { DAY, dayOf, HOUR, isNight, nextTwilight } from './calendar.ts'
import { isRecovering, nextCheckOf } from './routine.ts'

/** What falls due at the same instant happens in this order, and before dawn or dusk. */
const whenDue = {
  condition: (play, character, id) =>
    id === 'suffocating' ? suffocate(play, character) : lift(play, character, id as Condition),
  bleed(play, character, id) {
    const wound = character.wounds[id] as Wound
    wound.bleedsAt = play.clock.now + play.settings.roundSeconds
    hurt(play, character, 1, 'RED-82')
  },
  affliction: suffer,
  ordeal: (play, character, id) => endure(play, character, id as Ordeal),
  death: (play, character, wound) => die(play, character, wound ? 'RED-78' : 'RED-92'),
  mend: (play, character, id) => mend(play, character, id, character.wounds[id] as Wound),
  recover(play, character, id) {
    const cause = id as (typeof causes)[number]
    character.timers[cause] = null
    character.temporaryDamage[cause]--
    play.report({ type: 'recovered', who: character.id, amount: 1, rule: 'RED-69' })
  },
  breather(play, character) {
    character.sprints = 0
    lift(play, character, 'winded')
    lift(play, character, 'limping')
  },
  rest(play, character) {
    character.timers.restedAt = play.clock.now
    const spec = { by: character.id, for: 'rest', rule: 'RED-93', minor: true }
    heal(play, character, play.roll(d(rowOf(figures, play).restDie), spec), 'RED-93')
  },
  regenerate(play, character) {
    const percent = regenerationOf(character.qualities.constitution)?.percent ?? 0
    character.timers.regeneratedAt = play.clock.now
    heal(play, character, Math.ceil((character.baseLife * percent) / 100), 'RED-09')
  },
} satisfies Record<string, (play: Play, character: Character, id: string) => void>
type Kind = keyof typeof whenDue
const kinds = keysOf(whenDue)

/** RED-09, RED-83, RED-93: sleep heals once in 24 hours, after enough unbroken hours of it. */
function listSleep(character: Character, add: AddTimer<Kind>): void {
  const { timers } = character
  const { asleepSince } = timers
  add(timers, 'asleepSince')
  if (asleepSince === null || character.life >= character.baseLife || !isEmpty(character.arrows)) {
    add(timers, 'restedAt')
    add(timers, 'regeneratedAt')
    return
  }
  const after = (hours: number, last: number | null): number =>
    Math.max(asleepSince + hours * HOUR, last === null ? 0 : last + DAY)
  const regeneration = regenerationOf(character.qualities.constitution)
  add(timers, 'restedAt', 'rest', { at: () => after(8, timers.restedAt) })
  add(timers, 'regeneratedAt', 'regenerate', {
    at: () => regeneration && after(regeneration.hours, timers.regeneratedAt),
  })
}

function timersIn(play: Play): ListTimers<Character, Kind> {
  return (character, add) => {
    const { conditions, afflictions, ordeals, timers, routine } = character
    for (const id of keysOf(conditions)) add(conditions[id], 'until', 'condition', { id })
    for (const id of keysOf(afflictions)) add(afflictions[id], 'at', 'affliction', { id })
    for (const id of keysOf(ordeals))
      add(ordeals[id], 'since', 'ordeal', { id, at: () => nextCheckOf(id, play, character, play.world) })
    add(character, 'diesAt', 'death')
    if (isRecovering(character)) for (const id of causes) add(timers, id, 'recover', { id })
    add(timers, 'breatherAt', 'breather')
    for (const [id, wound] of Object.entries(character.wounds)) {
      add(wound, 'bleedsAt', 'bleed', { id })
      add(wound, 'killsAt', 'death', { id })
      add(wound, 'mendsAt', 'mend', { id })
      add(wound, 'healsAt', 'mend', { id })
      add(wound, 'triedAt')
    }
    listSleep(character, add)
    add(routine, 'waterUntil')
    add(routine, 'foodUntil')
  }
}

/** The clock halts when this rises for one of the party. */
function peril({ role, dead, diesAt, unconscious }: Character): number {
  return !inParty({ role }) ? 0 : dead ? 3 : diesAt !== null ? 2 : unconscious ? 1 : 0
}

/** Only then is nightfall told, since it is why he recovers. A foe's state would be a secret given away. */
function isWornOut(character: Character): boolean {
  return character.role === 'player' && !character.hidden && !character.dead && temporaryTotal(character) > 0
}

export function settleWorld(play: Play): void {
  play.world.night = isNight(play.clock.now)
  for (const character of play.characters()) review(play, character)
}

export const timeline: Timeline<Redon, Kind | 'twilight'> = {
  due(play) {
    const living = play.characters().filter(({ dead }) => !dead)
    const at = nextTwilight(play.clock.now, play.world.night)
    return [{ at, order: kinds.length, kind: 'twilight', who: null }, ...duesOf(living, timersIn(play), kinds)]
  },

  resolve(play, { kind, who, id = '' }) {
    if (kind === 'twilight') {
      const day = dayOf(play.clock.now) + 1
      if (play.world.night) play.report({ type: 'dawn', day, rule: 'RED-05' })
      else if (play.characters().some(isWornOut)) play.report({ type: 'dusk', day, rule: 'RED-05' })
      settleWorld(play)
      return false
    }
    const character = play.character(who ?? '')
    const before = peril(character)
    whenDue[kind](play, character, id)
    review(play, character)
    return peril(character) > before
  },

  shift(play, seconds) {
    const days = dayOf(play.clock.now) - dayOf(play.clock.now - seconds)
    play.world.stretch = null
    for (const fight of play.fights()) fight.roundBegan += seconds
    for (const { daily } of play.characters()) daily.day += days
    shiftTimers(play.characters(), timersIn(play), seconds)
  },
}

/**
 * Lets someone's work take its time, which those who work side by side share. The work ends just before
 * whatever falls due at the same instant, so that help which comes on the stroke is in time.
 */
export function spendTime(play: Play, worker: Character, seconds: number, work: () => void): void {
  if (shareStretch(play.world, play.clock.now, worker.id, seconds)) {
    work()
    return
  }
  const to = play.clock.now + seconds
  passTime(play, timeline, to - 1)
  work()
  passTime(play, timeline, to)
}
