import { keysOf } from '../../../engine/data.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import type { Due, Timeline } from '../../../engine/time/timeline.ts'
import { type AddTimer, duesOf, shiftTimers } from '../../../engine/time/timers.ts'
import { breathDue, lackAir } from '../health/drowning.ts'
import { burn, relapse } from '../health/hazards.ts'
import { beginHealing, fixAfterEffects, heal, raiseAndHeal } from '../health/healing.ts'
import { comeRound, markDead, OUT_OF_ACTION } from '../health/status.ts'
import { finishMemorising } from '../magic/spells.ts'
import { practises } from '../sheet/aptitudes.ts'
import { endStudy } from '../sheet/progress.ts'
import { type Character, poolMax, woundCount } from '../sheet/sheet.ts'
import type { Lyonesse, Play } from '../types.ts'
import { catchUpOnAgeing, growOlder } from './ageing.ts'
import { YEAR } from './calendar.ts'

/** What falls due at the same instant happens in this order. */
const whenDue = {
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
    if (character.role !== 'neutral') growOlder(play, character, character.role === 'foe')
  },
} satisfies Record<string, (play: Play, character: Character) => void>
type Kind = keyof typeof whenDue
const kinds = keysOf(whenDue)

/** The clock halts when this rises for one of the party: a wound, a last gasp, unconsciousness, death. */
function peril(character: Character): number {
  if (!inParty(character)) return 0
  if (character.status === 'dead') return Infinity
  const stage = character.breath?.stage
  return woundCount(character) + (stage === 'unconscious' ? 2 : stage === 'gasping' ? 1 : 0)
}

function listTimers(character: Character, add: AddTimer<Kind>): void {
  const { breath, afterEffectsPending: pending, magic } = character
  add(character, 'outUntil', 'comeRound')
  add(character.fire, 'at', 'fire')
  add(breath, 'at', 'breath', { at: () => breath && breathDue(breath) })
  for (const dose of Object.values(character.poisons)) add(dose, 'at', 'poison')
  // LYO-37: the three days include their last second.
  if (pending !== null) add(character, 'afterEffectsPending', 'afterEffects', { at: () => pending + 1 })
  add(character.healing, 'endsAt', 'healing')
  for (const spell of Object.values(magic?.spells ?? {})) add(spell, 'readyAt', 'spell')
  add(character.study, 'endsAt', 'study')
  add(character, 'birthday', character.ageless ? undefined : 'birthday')
  for (const wound of Object.values(character.wounds)) add(wound, 'at')
}

function duesAmong(characters: readonly Character[]): Due<Kind>[] {
  const living = characters.filter(({ status }) => status !== 'dead')
  return duesOf(living, listTimers, kinds)
}

/** The next of each kind, soonest first. */
export function nextDues(character: Character): Due<Kind>[] {
  return duesAmong([character])
    .sort((a, b) => a.at - b.at)
    .filter((due, _, dues) => due === dues.find(({ kind }) => kind === due.kind))
}

export const timeline: Timeline<Lyonesse, Kind> = {
  due: (play) => duesAmong(play.characters()),

  resolve(play, { kind, who }) {
    const character = play.character(who ?? '')
    const before = peril(character)
    whenDue[kind](play, character)
    raiseAndHeal(play, character)
    return peril(character) > before
  },

  shift(play, seconds) {
    for (const fight of play.fights()) fight.roundBegan += seconds
    shiftTimers(play.characters(), listTimers, seconds)
  },
}

/** Puts a sheet in order after an outside change. It never prompts. */
export function settle(play: Play, character: Character): void {
  const { now } = play.clock
  const { birthday, status, outUntil } = character
  character.pool = Math.min(character.pool, poolMax(character))
  if (practises(play, character, 'magician')) character.magic ??= { level: 1, ticks: 0, spells: {} }
  if (status === 'dead') {
    markDead(character)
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
