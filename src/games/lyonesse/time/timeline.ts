import { keysOf } from '../../../engine/data.ts'
import type { Due, Timeline } from '../../../engine/rules/time.ts'
import { breathDue, lackAir } from '../health/drowning.ts'
import { burn, relapse } from '../health/hazards.ts'
import { beginHealing, fixAfterEffects, heal, takeStock } from '../health/healing.ts'
import { comeRound, layToRest, OUT_OF_ACTION } from '../health/status.ts'
import { finishMemorising } from '../magic/spells.ts'
import { endStudy } from '../sheet/advancement.ts'
import { practises } from '../sheet/aptitudes.ts'
import { type Character, poolMax, woundCount } from '../sheet/sheet.ts'
import type { Lyonesse, Play } from '../types.ts'
import { catchUpOnAgeing, growOlder } from './ageing.ts'
import { YEAR } from './calendar.ts'

/** What falls due at the same instant happens in this order. */
const happenings = {
  comeRound,
  fire: burn,
  breath: lackAir,
  poison: relapse,
  afterEffects: (play, character) => fixAfterEffects(play, character),
  healing: heal,
  spell: finishMemorising,
  study: endStudy,
  birthday(play, character) {
    character.birthday = play.clock.now + YEAR
    growOlder(play, character, character.role === 'foe')
  },
} satisfies Record<string, (play: Play, character: Character) => void>
type Kind = keyof typeof happenings
const kinds = keysOf(happenings)

/** The clock halts when this rises for anyone but a foe: a wound, a last gasp, unconsciousness, death. */
function peril(character: Character): number {
  if (character.role === 'foe') return 0
  if (character.status === 'dead') return Infinity
  const stage = character.breath?.stage
  return woundCount(character) + (stage === 'unconscious' ? 2 : stage === 'gasping' ? 1 : 0)
}

/** Wounds alone never kill: a hazard under way may. */
export function isEndangered({ fire, breath, poisons }: Character): boolean {
  return fire !== null || breath !== null || Object.keys(poisons).length > 0
}

/** Adds to `dues` what this character's timers say, up to `until`. */
export function duesOf(character: Character, until = Infinity, dues: Due[] = []): Due[] {
  if (character.status === 'dead') return dues
  const { id: who, outUntil, fire, breath, poisons, afterEffectsPending, healing, magic, study, birthday } = character
  const add = (kind: Kind, at: number): void => {
    if (at <= until) dues.push({ at, order: kinds.indexOf(kind), kind, who })
  }
  if (outUntil !== null) add('comeRound', outUntil)
  if (fire) add('fire', fire.at)
  if (breath) add('breath', breathDue(breath))
  const doses = Object.values(poisons)
  if (doses.length > 0) add('poison', Math.min(...doses.map(({ at }) => at)))
  // LYO-37: the three days include their last second.
  if (afterEffectsPending !== null) add('afterEffects', afterEffectsPending + 1)
  if (healing) add('healing', healing.endsAt)
  const spells = magic ? Object.values(magic.spells).flatMap(({ readyAt }) => readyAt ?? []) : []
  if (spells.length > 0) add('spell', Math.min(...spells))
  if (study) add('study', study.endsAt)
  if (birthday !== null && !character.ageless) add('birthday', birthday)
  return dues
}

export const timeline: Timeline<Lyonesse> = {
  due(play, until) {
    const dues: Due[] = []
    for (const character of play.characters()) duesOf(character, until, dues)
    return dues
  },

  resolve(play, { kind, who }) {
    const character = play.character(who ?? '')
    const before = peril(character)
    happenings[kind as Kind](play, character)
    takeStock(play, character)
    return peril(character) > before
  },
}

export function shiftTimers(play: Play, seconds: number): void {
  const moved = (time: number | null): number | null => (time === null ? null : time + seconds)
  for (const fight of play.fights()) fight.roundBegan += seconds
  for (const character of play.characters()) {
    const { fire, breath, poisons, healing, study, wounds, magic } = character
    for (const field of ['outUntil', 'afterEffectsPending', 'birthday'] as const) {
      character[field] = moved(character[field])
    }
    for (const hazard of [fire, breath, ...Object.values(poisons)]) if (hazard) hazard.at += seconds
    for (const period of [healing, study]) if (period) period.endsAt += seconds
    for (const wound of Object.values(wounds)) wound.at = moved(wound.at)
    for (const spell of Object.values(magic?.spells ?? {})) spell.readyAt = moved(spell.readyAt)
  }
}

/** Puts a sheet in order after an outside change. It never prompts. */
export function settle(play: Play, character: Character): void {
  const { now } = play.clock
  const { birthday, status, outUntil } = character
  character.pool = Math.min(character.pool, poolMax(character))
  if (practises(play, character, 'magician')) character.magic ??= { level: 1, ticks: 0, spells: {} }
  if (status === 'dead') {
    layToRest(character)
    return
  }
  // A sheet from another campaign, or someone back from the dead, has times that mean nothing on this clock.
  if (birthday === null || birthday < now || birthday > now + YEAR) character.birthday = now + YEAR
  character.outUntil = status === 'outOfAction' ? (outUntil ?? now + OUT_OF_ACTION) : null
  if (character.breath?.stage === 'unconscious' && status !== 'unconscious') character.breath = null
  if (character.ageingOwed) catchUpOnAgeing(play, character)
  if (woundCount(character) === 0) {
    character.healing = null
    character.afterEffectsPending = null
  } else if (!character.healing && !play.fightOf(character.id)) beginHealing(play, character, true)
}
