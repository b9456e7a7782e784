import { keysOf } from '../../../engine/data.ts'
import { d } from '../../../engine/play.ts'
import { type Due, passTime, type Timeline } from '../../../engine/rules/time.ts'
import { figures, rowOf } from '../content/tables.ts'
import { endure, suffocate } from '../health/ordeals.ts'
import { die, heal, hurt, lift, review } from '../health/vitals.ts'
import { mend } from '../health/wounds.ts'
import { suffer } from '../magic/spells.ts'
import { regenerationOf } from '../sheet/qualities.ts'
import { type Character, causes, isEmpty, temporaryTotal, type Wound } from '../sheet/sheet.ts'
import type { Play, Redon } from '../types.ts'
import { DAY, dayOf, HOUR, isNight, nextTwilight } from './calendar.ts'
import { isRecovering, nextCheckOf } from './routine.ts'

/** What falls due at the same instant happens in this order, and before dawn or dusk. */
const order = [
  'condition',
  'bleed',
  'affliction',
  'ordeal',
  'death',
  'mend',
  'recover',
  'breather',
  'rest',
  'regenerate',
] as const
type Kind = (typeof order)[number]
type Add = (kind: Kind, at: number | null | undefined, happen: () => void) => void

/** RED-09, RED-83, RED-93: each once in 24 hours, after enough unbroken sleep. */
function sleepDues(play: Play, character: Character, add: Add): void {
  const { timers } = character
  const { asleepSince } = timers
  if (asleepSince === null || character.life >= character.baseLife || !isEmpty(character.arrows)) return
  const after = (hours: number, last: number | null): number =>
    Math.max(asleepSince + hours * HOUR, last === null ? 0 : last + DAY)
  add('rest', after(8, timers.restedAt), () => {
    timers.restedAt = play.clock.now
    const points = play.roll(d(rowOf(figures, play).restDie), {
      by: character.id,
      for: 'rest',
      rule: 'RED-93',
      minor: true,
    })
    heal(play, character, points, 'RED-93')
  })
  const regeneration = regenerationOf(character.qualities.constitution)
  if (!regeneration) return
  add('regenerate', after(regeneration.hours, timers.regeneratedAt), () => {
    timers.regeneratedAt = play.clock.now
    heal(play, character, Math.ceil((character.baseLife * regeneration.percent) / 100), 'RED-09')
  })
}

function woundDues(play: Play, character: Character, add: Add): void {
  for (const id in character.wounds) {
    const wound = character.wounds[id] as Wound
    add('bleed', wound.bleedsAt, () => {
      wound.bleedsAt = play.clock.now + play.settings.roundSeconds
      hurt(play, character, 1, 'RED-82')
    })
    add('death', wound.killsAt, () => die(play, character, 'RED-78'))
    for (const at of [wound.mendsAt, wound.healsAt]) add('mend', at, () => mend(play, character, id, wound))
  }
}

/** False for someone with no timer at all, as most fighters are: it is asked of each of them every round. */
function hasTimers(character: Character): boolean {
  const { conditions, afflictions, ordeals, wounds, diesAt, timers } = character
  const isClear = isEmpty(conditions) && isEmpty(afflictions) && isEmpty(ordeals) && isEmpty(wounds)
  return !isClear || (diesAt ?? timers.breatherAt ?? timers.asleepSince) !== null || isRecovering(character)
}

/** Each of a character's timers, with what happens when it runs out. */
function duesOf(play: Play, character: Character, add: Add): void {
  if (character.dead) return
  const { conditions, timers } = character
  for (const condition of keysOf(conditions)) {
    add('condition', conditions[condition]?.until, () =>
      condition === 'suffocating' ? suffocate(play, character) : lift(play, character, condition),
    )
  }
  for (const id in character.afflictions)
    add('affliction', character.afflictions[id]?.at, () => suffer(play, character, id))
  for (const ordeal of keysOf(character.ordeals)) {
    add('ordeal', nextCheckOf(ordeal, play, character, play.world), () => endure(play, character, ordeal))
  }
  add('death', character.diesAt, () => die(play, character, 'RED-92'))
  for (const cause of isRecovering(character) ? causes : []) {
    add('recover', timers[cause], () => {
      timers[cause] = null
      character.temporaryDamage[cause]--
      play.report({ type: 'recovered', who: character.id, amount: 1, rule: 'RED-69' })
    })
  }
  add('breather', timers.breatherAt, () => {
    character.sprints = 0
    lift(play, character, 'winded')
    lift(play, character, 'limping')
  })
  woundDues(play, character, add)
  sleepDues(play, character, add)
}

/** The clock halts when this rises for anyone but a foe. */
function peril({ role, dead, diesAt, unconscious }: Character): number {
  return role === 'foe' ? 0 : dead ? 3 : diesAt !== null ? 2 : unconscious ? 1 : 0
}

/** Only then is nightfall told, since it is why he recovers. A foe's state would be a secret given away. */
function isWornOut(character: Character): boolean {
  return character.role === 'player' && !character.hidden && !character.dead && temporaryTotal(character) > 0
}

export function settleWorld(play: Play): void {
  play.world.night = isNight(play.clock.now)
  for (const character of play.characters()) review(play, character)
}

export const timeline: Timeline<Redon> = {
  due(play, until = Number.POSITIVE_INFINITY) {
    const twilight = nextTwilight(play.clock.now, play.world.night)
    const dues: Due[] = [{ at: twilight, order: order.length, kind: 'twilight', who: null }]
    for (const character of play.characters()) {
      if (!hasTimers(character)) continue
      duesOf(play, character, (kind, at) => {
        if (at != null && at <= until) dues.push({ at, order: order.indexOf(kind), kind, who: character.id })
      })
    }
    return dues
  },

  resolve(play, due) {
    if (due.who === null) {
      const day = dayOf(play.clock.now) + 1
      if (play.world.night) play.report({ type: 'dawn', day, rule: 'RED-05' })
      else if (play.characters().some(isWornOut)) play.report({ type: 'dusk', day, rule: 'RED-05' })
      settleWorld(play)
      return false
    }
    const character = play.character(due.who)
    const before = peril(character)
    let first: (() => void) | undefined
    duesOf(play, character, (kind, at, happen) => {
      if (kind === due.kind && at === due.at) first ??= happen
    })
    first?.()
    review(play, character)
    return peril(character) > before
  },
}

export function shiftTimers(play: Play, seconds: number): void {
  const shift = <K extends string>(holder: Partial<Record<K, number | null>> | undefined, ...keys: K[]): void => {
    for (const key of keys) if (typeof holder?.[key] === 'number') holder[key] += seconds
  }
  const days = dayOf(play.clock.now) - dayOf(play.clock.now - seconds)
  play.world.stretch = null
  for (const fight of play.fights()) fight.roundBegan += seconds
  for (const character of play.characters()) {
    character.daily.day += days
    shift(character, 'diesAt')
    shift(character.timers, ...keysOf(character.timers))
    shift(character.routine, 'waterUntil', 'foodUntil')
    for (const condition of Object.values(character.conditions)) shift(condition, 'until')
    for (const affliction of Object.values(character.afflictions)) shift(affliction, 'at')
    for (const series of Object.values(character.ordeals)) shift(series, 'since')
    for (const wound of Object.values(character.wounds))
      shift(wound, 'triedAt', 'bleedsAt', 'killsAt', 'healsAt', 'mendsAt')
  }
}

/**
 * Lets someone's work take its time, which those who work side by side share. The work ends just before
 * whatever falls due at the same instant, so that help which comes on the stroke is in time.
 */
export function spendTime(play: Play, worker: Character, seconds: number, work: () => void): void {
  const { clock, world } = play
  const { stretch } = world
  if (stretch?.to === clock.now && stretch.to - stretch.from >= seconds && !stretch.by.includes(worker.id)) {
    stretch.by.push(worker.id)
    work()
    return
  }
  const to = clock.now + seconds
  world.stretch = { from: clock.now, to, by: [worker.id] }
  passTime(play, timeline, to - 1)
  work()
  passTime(play, timeline, to)
}
