import { own } from '../../../engine/data.ts'
import { type Due, passTime, passTimeOrHalt, type Timeline } from '../../../engine/rules/time.ts'
import type { Id } from '../../../engine/state.ts'
import { taskCheck, workOn } from '../checks/tasks.ts'
import { sufferAilment } from '../health/ailments.ts'
import { undoFirstAid } from '../health/care.ts'
import { marchFatigue } from '../health/fatigue.ts'
import { addFatigue, lifeRoll, loseEndurance, recover } from '../health/vitals.ts'
import { exert } from '../health/wounds.ts'
import type { Affliction, Character, Wound } from '../sheet/sheet.ts'
import type { Play, ReveDeDragon } from '../types.ts'
import { DAY, isNight, ROUND } from './calendar.ts'
import { endDay, sleepAnHour } from './days.ts'
import { reviewSleep, rouse, schedule } from './timers.ts'

const routineTimers = ['rest', 'toil', 'task', 'sleep', 'wake', 'bed'] as const

/** What falls due at the same instant happens in this order. */
const order = [
  'bleed',
  'aidLapses',
  'lifeRoll',
  'ailment',
  'rest',
  'toil',
  'task',
  'sleep',
  'dawn',
  'wake',
  'bed',
] as const
type Kind = (typeof order)[number]

const happenings: Record<Exclude<Kind, 'dawn'>, (play: Play, character: Character) => void> = {
  /** RDD-51: each wound is a loss of its own, so none calls for an endurance roll. */
  bleed(play, character) {
    const wound = Object.values(character.wounds).find(
      ({ bleedsAt }) => bleedsAt !== null && bleedsAt <= play.clock.now,
    )
    if (wound) wound.bleedsAt = play.clock.now + ROUND
    play.report({ type: 'bled', who: character.id, rule: 'RDD-51', rounds: 1 })
    loseEndurance(play, character, 1, 'RDD-51')
  },
  /** RDD-52 */
  aidLapses(play, character) {
    for (const wound of Object.values(character.wounds)) if (wound.aidLapsesAt !== null) undoFirstAid(wound)
    play.report({ type: 'aidLapsed', who: character.id, rule: 'RDD-52' })
  },
  lifeRoll,
  ailment: sufferAilment,
  /** RDD-56 */
  wake: reviewSleep,
  /** RDD-47 */
  rest: (play, character) => recover(play, character, 'endurance', character.endurance + 1, 'RDD-47'),
  /** RDD-43, RDD-44 */
  toil(play, character) {
    const { activity, ground, pace, effort } = character.routine
    exert(play, character)
    addFatigue(play, character, activity === 'march' ? (marchFatigue[ground][pace] ?? 6) : effort)
  },
  task(play, character) {
    const id = character.routine.task
    const task = own(character.tasks, id)
    if (id && task) workOn(play, character, id, task, taskCheck(character, task, play))
  },
  sleep: sleepAnHour,
  bed(play, character) {
    const { now } = play.clock
    if (isNight(now) && !play.fightOf(character.id)) character.asleep = { why: 'night', since: now }
  },
}

function dueOf(who: Id | null, kind: Kind, at: number): Due {
  return { at, order: order.indexOf(kind), kind, who }
}

function isBy(at: number | null, until: number): at is number {
  return at !== null && at <= until
}

function addRoutineDues(dues: Due[], until: number, { id, timers }: Character): void {
  for (const timer of routineTimers) {
    const at = timers[timer]
    if (isBy(at, until)) dues.push(dueOf(id, timer, at))
  }
}

function addDuesOf(dues: Due[], until: number, character: Character): void {
  const { id: who, wounds, timers, ailments, dead } = character
  for (const id in wounds) {
    const { bleedsAt, aidLapsesAt } = wounds[id] as Wound
    if (isBy(bleedsAt, until)) dues.push(dueOf(who, 'bleed', bleedsAt))
    if (isBy(aidLapsesAt, until)) dues.push(dueOf(who, 'aidLapses', aidLapsesAt))
  }
  const { lifeRoll, rest, toil, task, sleep, wake, bed } = timers
  if (lifeRoll && lifeRoll.at <= until) dues.push(dueOf(who, 'lifeRoll', lifeRoll.at))
  for (const id in ailments) {
    const { at } = ailments[id] as Affliction
    if (!dead && at <= until) dues.push(dueOf(who, 'ailment', at))
  }
  // A fight asks twice a round, and these are seldom due.
  if (isBy(rest, until) || isBy(bed, until) || (toil ?? task ?? sleep ?? wake) !== null)
    addRoutineDues(dues, until, character)
}

/** The clock halts when this rises for anyone but a foe: a critical wound opening, a coma, a death. */
function peril({ role, dead, life, wounds }: Character): number {
  if (role === 'foe') return 0
  const isOpen = Object.values(wounds).some(({ grade, firstAid }) => grade === 'critical' && !firstAid)
  return (dead ? 4 : 0) + (life <= 0 ? 2 : 0) + (isOpen ? 1 : 0)
}

function dawn(play: Play): boolean {
  const everyone = play.characters()
  const before = everyone.map(peril)
  endDay(play)
  return everyone.some((character, index) => peril(character) > (before[index] ?? 0))
}

export const timeline: Timeline<ReveDeDragon> = {
  due(play, until = Infinity) {
    const dues: Due[] = []
    const morrow = (play.world.day + 1) * DAY
    if (morrow <= until) dues.push(dueOf(null, 'dawn', morrow))
    for (const character of play.characters()) addDuesOf(dues, until, character)
    return dues
  },

  resolve(play, { kind, who }) {
    if (who === null) return dawn(play)
    const character = play.character(who)
    const before = peril(character)
    const timer = routineTimers.find((each) => each === kind)
    if (timer) character.timers[timer] = null
    happenings[kind as keyof typeof happenings](play, character)
    schedule(play, character)
    return peril(character) > before
  },
}

export function shiftTimers(play: Play, seconds: number): void {
  play.world.stretch = null
  for (const fight of play.fights()) fight.roundBegan += seconds
  for (const character of play.characters()) {
    const { timers, asleep, wounds } = character
    for (const timer of routineTimers) if (timers[timer] !== null) timers[timer] += seconds
    if (timers.lifeRoll) timers.lifeRoll.at += seconds
    for (const affliction of Object.values(character.ailments)) affliction.at += seconds
    if (character.kind === 'person' && character.halfDream.visit) character.halfDream.visit.steppedAt += seconds
    if (asleep) asleep.since += seconds
    for (const wound of Object.values(wounds)) {
      if (wound.bleedsAt !== null) wound.bleedsAt += seconds
      if (wound.aidLapsesAt !== null) wound.aidLapsesAt += seconds
    }
    for (const state of ['stunnedUntil', 'shakenUntil'] as const) if (character[state] > 0) character[state] += seconds
    timers.bed = null
    reviewSleep(play, character)
  }
}

/**
 * Lets someone's work take its time. Those who work side by side share it, so two healers cost the wounded
 * one round, not two. False if a death or a coma broke the work off.
 */
export function spendTime(play: Play, worker: Character, seconds: number): boolean {
  const { clock, world } = play
  const { stretch } = world
  rouse(play, worker)
  if (stretch?.to === clock.now && stretch.to - stretch.from >= seconds && !stretch.by.includes(worker.id)) {
    stretch.by.push(worker.id)
    return true
  }
  const to = clock.now + seconds
  world.stretch = { from: clock.now, to, by: [worker.id] }
  if (seconds <= ROUND) passTime(play, timeline, to)
  else if (!passTimeOrHalt(play, timeline, to)) return false
  rouse(play, worker)
  return true
}
