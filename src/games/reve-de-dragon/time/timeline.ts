import { own } from '../../../engine/data.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import { passTime, passTimeOrHalt, shareStretch, type Timeline } from '../../../engine/time/timeline.ts'
import { type AddTimer, duesOf, shiftTimers } from '../../../engine/time/timers.ts'
import { taskCheck, workOn } from '../checks/tasks.ts'
import { sufferAilment } from '../health/ailments.ts'
import { undoFirstAid } from '../health/care.ts'
import { marchFatigue } from '../health/fatigue.ts'
import { addFatigue, lifeRoll, loseEndurance, recover } from '../health/vitals.ts'
import { exert } from '../health/wounds.ts'
import { loseSigns } from '../magic/dreamlands/visit.ts'
import { endMark } from '../magic/marks/marks.ts'
import type { Character } from '../sheet/sheet.ts'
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
  'markEnds',
  'signFades',
  'rest',
  'toil',
  'task',
  'sleep',
  'dawn',
  'wake',
  'bed',
] as const
type Kind = (typeof order)[number]

const whenDue: Record<Exclude<Kind, 'dawn'>, (play: Play, character: Character) => void> = {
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
  /** RDD-73 */
  markEnds(play, character) {
    if (character.kind !== 'person') return
    for (const [id, { until = Infinity }] of Object.entries(character.marks))
      if (until <= play.clock.now) endMark(play, character, id)
  },
  signFades: (play, character) => character.kind === 'person' && loseSigns(play, character, play.clock.now),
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

function listTimers(character: Character, add: AddTimer<Kind>): void {
  const { timers } = character
  for (const wound of Object.values(character.wounds)) {
    add(wound, 'bleedsAt', 'bleed')
    add(wound, 'aidLapsesAt', 'aidLapses')
  }
  add(timers.lifeRoll, 'at', 'lifeRoll')
  for (const ailment of Object.values(character.ailments)) add(ailment, 'at', character.dead ? undefined : 'ailment')
  for (const timer of routineTimers) add(timers, timer, timer)
  add(character.asleep, 'since')
  if (character.kind === 'person') {
    add(character.halfDream.visit, 'steppedAt')
    for (const mark of Object.values(character.marks)) add(mark, 'until', character.dead ? undefined : 'markEnds')
    for (const sign of Object.values(character.signs)) add(sign, 'until', character.dead ? undefined : 'signFades')
    for (const study of Object.values(character.studies)) add(study, 'triedAt')
  }
  // These two are 0 when they are not set.
  if (character.stunnedUntil > 0) add(character, 'stunnedUntil')
  if (character.shakenUntil > 0) add(character, 'shakenUntil')
}

/** The clock halts when this rises for one of the party: a critical wound opening, a coma, a death. */
function peril({ role, dead, life, wounds }: Character): number {
  if (!inParty({ role })) return 0
  const isOpen = Object.values(wounds).some(({ grade, firstAid }) => grade === 'critical' && !firstAid)
  return (dead ? 4 : 0) + (life <= 0 ? 2 : 0) + (isOpen ? 1 : 0)
}

function dawn(play: Play): boolean {
  const everyone = play.characters()
  const before = everyone.map(peril)
  endDay(play)
  return everyone.some((character, index) => peril(character) > (before[index] ?? 0))
}

export const timeline: Timeline<ReveDeDragon, Kind> = {
  due: (play) => [
    { at: (play.world.day + 1) * DAY, order: order.indexOf('dawn'), kind: 'dawn', who: null },
    ...duesOf(play.characters(), listTimers, order),
  ],

  resolve(play, { kind, who }) {
    if (kind === 'dawn') return dawn(play)
    const character = play.character(who ?? '')
    const before = peril(character)
    const timer = routineTimers.find((each) => each === kind)
    if (timer) character.timers[timer] = null
    whenDue[kind](play, character)
    schedule(play, character)
    return peril(character) > before
  },

  shift(play, seconds) {
    play.world.stretch = null
    for (const fight of play.fights()) fight.roundBegan += seconds
    shiftTimers(play.characters(), listTimers, seconds)
    for (const character of play.characters()) {
      character.timers.bed = null
      reviewSleep(play, character)
    }
  },
}

/**
 * Lets someone's work take its time. Those who work side by side share it, so two healers cost the wounded
 * one round, not two. False if a death or a coma broke the work off.
 */
export function spendTime(play: Play, worker: Character, seconds: number): boolean {
  rouse(play, worker)
  if (shareStretch(play.world, play.clock.now, worker.id, seconds)) return true
  const to = play.clock.now + seconds
  if (seconds <= ROUND) passTime(play, timeline, to)
  else if (!passTimeOrHalt(play, timeline, to)) return false
  rouse(play, worker)
  return true
}
