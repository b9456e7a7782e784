import { own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { duration } from '../../../engine/time/calendar.ts'
import { spells } from '../content/spells.ts'
import { dieName, rankCovering, throwDie } from '../sheet/ladder.ts'
import { type Character, isVeiled, type Magic } from '../sheet/sheet.ts'
import { calendar, MINUTE } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { refuse, word } from '../words.ts'

/** LYO-49 */
const PER_SYLLABLE = 5 * MINUTE

export function magicOf({ magic, name }: Character): Magic {
  return magic ?? refuse('notAMagician', { name })
}

export function syllablesOf(context: Context, spell: Id): number {
  return spells.get(context, spell)?.syllables ?? 1
}

/** LYO-49 */
export function memory({ level }: Magic): number {
  return 3 * level
}

/** A spell takes its room as soon as its study begins. */
export function memoryUsed(context: Context, magic: Magic): number {
  return Object.entries(magic.spells)
    .filter(([, { memorised, readyAt }]) => memorised || readyAt !== null)
    .reduce((total, [id]) => total + syllablesOf(context, id), 0)
}

/** LYO-50 */
export function ticksToLevel({ settings }: Context, { level }: Magic): number {
  return 10 * (settings.magicThreshold === 'nextLevel' ? level + 1 : level)
}

function known(context: Context, character: Character, id: Id): Magic['spells'][Id] {
  const spell = spells.label(context, id)
  return own(magicOf(character).spells, id) ?? refuse('unknownSpell', { name: character.name, spell })
}

/** LYO-49: on the clock, after any spell that is already being memorised. */
export function memorise(play: Play, character: Character, id: Id): void {
  const [magic, held, spell] = [magicOf(character), known(play, character, id), spells.label(play, id)]
  if (held.memorised || held.readyAt !== null) refuse('alreadyMemorised', { spell })
  const [syllables, room] = [syllablesOf(play, id), memory(magic) - memoryUsed(play, magic)]
  if (syllables > room) refuse('memoryFull', { spell, syllables, room: Math.max(0, room) })
  const free = Math.max(play.clock.now, ...Object.values(magic.spells).map(({ readyAt }) => readyAt ?? 0))
  held.readyAt = free + syllables * PER_SYLLABLE
  const span = duration(calendar, held.readyAt - play.clock.now)
  play.report({ type: 'memorises', who: character.id, spell, span, rule: 'LYO-49' })
}

export function finishMemorising(play: Play, character: Character): void {
  for (const [id, held] of Object.entries(magicOf(character).spells)) {
    if (held.readyAt === null || held.readyAt > play.clock.now) continue
    held.memorised = true
    held.readyAt = null
    play.report({ type: 'memorised', who: character.id, spell: spells.label(play, id), rule: 'LYO-49' })
  }
}

export function forget(play: Play, character: Character, id: Id): void {
  const [held, spell] = [known(play, character, id), spells.label(play, id)]
  if (!held.memorised && held.readyAt === null) refuse('notMemorised', { spell })
  held.memorised = false
  held.readyAt = null
  play.report({ type: 'forgot', who: character.id, spell, rule: 'LYO-49' })
}

export function allowCasting(context: Context, character: Character, id: Id): void {
  if (!known(context, character, id).memorised) refuse('notMemorised', { spell: spells.label(context, id) })
}

/** LYO-50 */
function progress(play: Play, character: Character, magic: Magic, syllables: number): void {
  const count = play.settings.magicTicks === 'perSyllable' ? syllables : 1
  magic.ticks += count
  play.report({ type: 'magicTicked', who: character.id, count, rule: 'LYO-50' })
  if (magic.ticks < ticksToLevel(play, magic)) return
  magic.ticks = 0
  play.report({ type: 'levelGained', who: character.id, level: ++magic.level, rule: 'LYO-50' })
}

export const castingOutcomes = ['castKept', 'castForgotten', 'uncastKept', 'uncastForgotten'] as const
export type CastingOutcome = (typeof castingOutcomes)[number]

/** LYO-47, LYO-48: the GM rolls for the spell, which must fail. */
export function cast(play: Play, character: Character, id: Id): CastingOutcome {
  allowCasting(play, character, id)
  const [who, rule, magic, spell] = [character.id, 'LYO-48', magicOf(character), spells.label(play, id)]
  const [syllables, level] = [syllablesOf(play, id), magic.level]
  const rank = rankCovering(syllables)
  const rollForce = (purpose: 'casting' | 'keeping'): number => {
    const label = word(`roll.${purpose}`, { die: dieName(play, rank), level })
    return throwDie(play, rank, { by: null, for: purpose, rule, label, secret: isVeiled(character) })
  }
  play.report({ type: 'casts', who, spell, rule })
  const first = rollForce('casting')
  const isCast = first <= level
  play.report({ type: isCast ? 'spellCast' : 'spellFailed', who, rule })
  const isKept = rollForce('keeping') <= level
  known(play, character, id).memorised = isKept
  play.report({ type: isKept ? 'spellKept' : 'forgot', who, spell, rule })
  if (first === 1 && syllables > level) progress(play, character, magic, syllables)
  return `${isCast ? 'cast' : 'uncast'}${isKept ? 'Kept' : 'Forgotten'}`
}
