import { requireEntry } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import { befalls, passesQuality, passesSave, rollFormula, rollsBy } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { afflictions, type Spell, spells } from '../content/magic.ts'
import { applyBalsamon } from '../health/care.ts'
import { knockDown } from '../health/hazards.ts'
import { afterRounds, give, hurt, review } from '../health/vitals.ts'
import { isConscious } from '../sheet/look.ts'
import { vitalityOf } from '../sheet/scores.ts'
import type { Character } from '../sheet/sheet.ts'
import { MINUTE } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'

export interface Casting {
  spell: string
  target: Id | null
  points: number
  /** The critical wound that a healing spell is spent on. */
  wound: string | null
}

export function spellOf(context: Context, id: string): Spell {
  return requireEntry(context, spells, id)
}

export function costOf({ cost, byPoints }: Spell, points: number): number {
  return byPoints ? cost * points : cost
}

/** RED-87: both checks are needed. */
export function keepsSpell(play: Play, caster: Character, wounds: number, circumstances = 0): boolean {
  const modifiers = [
    modifier(-Math.ceil(wounds / 2), 'woundsTaken', 'RED-87'),
    modifier(circumstances, 'circumstances', 'RED-87'),
  ]
  const holds = (quality: 'intelligence' | 'wisdom'): boolean => {
    const label = word('roll.concentration', { quality: word(`quality.${quality}`) })
    return passesQuality(play, caster, quality, { for: 'concentration', rule: 'RED-87', label, modifiers })
  }
  const kept = isConscious(caster) && holds('intelligence') && holds('wisdom')
  play.report({ type: kept ? 'spellKept' : 'spellLost', who: caster.id, rule: 'RED-87' })
  return kept
}

/** RED-87: a hit taken before his turn is remembered, in case he casts in this round. */
export function disturb(play: Play, character: Character, wounds: number): void {
  const fighter = play.fightOf(character.id)?.fighters[character.id]
  if (!fighter || wounds === 0) return
  if (!fighter.casting) fighter.round.hits.push(wounds)
  else if (!keepsSpell(play, character, wounds)) fighter.casting = null
}

function leaveCondition(play: Play, character: Character, effect: Pick<Spell, 'condition' | 'duration'>): void {
  const { condition, duration } = effect
  if (condition === 'none' || character.dead) return
  if (condition === 'prone') knockDown(play, character)
  else give(play, character, condition, duration > 0 ? afterRounds(play, character, duration) : null)
  review(play, character)
}

function works(play: Play, caster: Character, { check, checkModifier }: Spell): boolean {
  if (vitalityOf(caster) === 'lastBreath' && befalls(play, 50, rollsBy(caster.id, 'spellFailure', 'RED-91')))
    return false
  const modifiers = [modifier(checkModifier, 'spell', 'RED-87')]
  return check === 'none' || passesQuality(play, caster, check, { for: 'casting', rule: 'RED-87', modifiers })
}

/** The end of a casting. The cost was paid when it began. */
export function releaseSpell(play: Play, caster: Character, { spell: id, target, points, wound }: Casting): void {
  const spell = spellOf(play, id)
  const subject = target === null ? undefined : play.character(target)
  const hasWorked = works(play, caster, spell)
  play.report({ type: hasWorked ? 'spellWorks' : 'spellFails', who: caster.id, rule: 'RED-87' })
  if (!hasWorked || !subject || subject.dead) return
  const saved = spell.resisted !== 'never' && passesSave(play, subject, { for: 'save', rule: 'RED-15' })
  if (saved) play.report({ type: 'resisted', who: subject.id, rule: 'RED-15' })
  if (saved && spell.resisted === 'negates') return
  if (spell.effect !== 'none') {
    const whole = rollFormula(play, spell, rollsBy(caster.id, 'spellEffect', 'RED-87')) + (spell.byPoints ? points : 0)
    const amount = saved ? Math.ceil(whole / 2) : whole
    if (spell.effect === 'healing') applyBalsamon(play, subject, amount, wound ?? undefined)
    else {
      hurt(play, subject, amount, 'RED-87')
      disturb(play, subject, amount)
    }
  }
  if (!saved) leaveCondition(play, subject, spell)
}

/** A poison, a fever or a gaze strikes once, and again at each interval until a save succeeds. */
export function suffer(play: Play, character: Character, id: string): void {
  const affliction = afflictions.get(play, id)
  delete character.afflictions[id]
  if (!affliction) return
  const { nature, saveModifier, interval } = affliction
  const what = afflictions.label(play, id)
  const terms = { for: 'save', rule: 'RED-15', label: word('roll.saveAgainst', { what }) } as const
  const modifiers = [modifier(saveModifier, what, 'RED-15')]
  if (passesSave(play, character, { ...terms, modifiers }, nature === 'poison' ? 'poison' : 'anything')) {
    play.report({ type: 'resisted', who: character.id, rule: 'RED-15' })
    return
  }
  if (interval > 0) character.afflictions[id] = { at: play.clock.now + interval * MINUTE }
  hurt(play, character, rollFormula(play, affliction, rollsBy(character.id, 'wounds', 'RED-15')), 'RED-15')
  leaveCondition(play, character, affliction)
}
