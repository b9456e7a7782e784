import { own } from '../../../engine/data.ts'
import { type Modifier, sum } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { compare, workingOf } from '../checks/checks.ts'
import { situation, spelt } from '../checks/working.ts'
import { type Spell, spells } from '../content/spells.ts'
import { type Blow, strike } from '../health/damage.ts'
import { breakRest, heal } from '../health/vitals.ts'
import { conditionTerms, type Profile, penaltyTerms } from '../sheet/profile.ts'
import type { Character } from '../sheet/sheet.ts'
import { byId } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { refuse, word } from '../words.ts'

const rule = 'SAN-26'

export interface KnownSpell {
  id: Id
  spell: Spell
  /** The mana that may be spent on it now. It cannot be paid for if `most` is below `least`. */
  least: number
  most: number
}

export function spellKnown(context: Context, caster: Character, id: Id): KnownSpell | undefined {
  const spell = own(caster.spells, id) && spells.get(context, id)
  if (!spell) return undefined
  const most = Math.min(spell.cost ?? caster.characteristics.intelligence, caster.mana)
  return { id, spell, least: spell.cost ?? 1, most }
}

export function spellsKnown(context: Context, caster: Character): KnownSpell[] {
  return byId(caster.spells).flatMap(([id]) => spellKnown(context, caster, id) ?? [])
}

export function isAffordable({ least, most }: KnownSpell): boolean {
  return most >= least
}

export function powerTerms(caster: Profile, { power }: Spell, mana: number): Modifier[] {
  const others = [...penaltyTerms(caster, caster.penalty), ...conditionTerms(caster, 'spell')]
  if (power !== undefined) return [{ value: power, label: word('modifier.power'), rule }, ...others]
  const intelligence = { value: caster.character.characteristics.intelligence, label: word('score.intelligence'), rule }
  return [intelligence, { value: mana, label: word('modifier.mana'), rule }, ...others]
}

export function spellBlow(caster: Profile, spell: Spell, mana: number, modifier: number): Blow & { terms: Modifier[] } {
  const terms = [...powerTerms(caster, spell, mana), ...situation(modifier)]
  return { kind: 'magic', raw: sum(terms), terms }
}

interface Casting {
  spell: Id
  mana: number
  /** In place of the spell's own, for one that neither harms nor heals. */
  difficulty?: number | undefined
  /** Added to the damage. */
  modifier?: number
}

/** The mana for a spell, as much as possible by default. Refuses what the caster cannot do. */
export function manaFor(context: Context, caster: Character, id: Id, wanted: number | undefined): number {
  const { name } = caster
  const known = spellKnown(context, caster, id) ?? refuse('unknownSpell', { name })
  const { least, most } = known
  if (!isAffordable(known)) refuse('noMana', { name, least, mana: caster.mana })
  if (wanted !== undefined && (wanted < least || wanted > most)) refuse('manaRange', { name, least, most })
  return wanted ?? most
}

function reportPower(play: Play, who: Id, terms: Modifier[], means: Label, difficulty: number | undefined): void {
  if (difficulty === undefined) {
    play.report({ type: 'spellPower', who, rule, sum: spelt(terms), power: sum(terms) })
    return
  }
  const comparison = compare(terms, difficulty, false)
  const { margin, success } = comparison
  play.report({ type: 'compared', who, rule, working: workingOf(comparison), margin })
  play.report({ type: success ? 'spellWorks' : 'spellTooWeak', who, rule, means })
}

/** Casts a spell that `manaFor` allows. */
export function cast(play: Play, caster: Profile, target: Profile, casting: Casting): void {
  const { character } = caster
  const { mana, modifier = 0 } = casting
  const spell = spells.get(play, casting.spell) as Spell
  const [who, means] = [character.id, spells.label(play, casting.spell)]
  character.mana -= mana
  breakRest(play, character)
  if (spell.kind === 'damage') {
    const { kind, raw, terms } = spellBlow(caster, spell, mana, modifier)
    strike(play, character, { kind, raw, means, sum: spelt(terms) }, target, 1)
  } else {
    play.report({ type: 'casts', who, target: target.character.id, rule, means })
    const difficulty = spell.kind === 'other' ? (casting.difficulty ?? spell.difficulty) : undefined
    if (spell.kind === 'healing') heal(play, target.character, mana)
    else reportPower(play, who, powerTerms(caster, spell, mana), means, difficulty)
    if (spell.kind === 'morale') reportWillpower(play, target.character)
  }
  play.report({ type: 'manaSpent', who, rule, amount: mana, left: character.mana })
}

/** SAN-15: the figure is shown, and decides nothing. */
export function reportWillpower(play: Play, { id, characteristics }: Character): void {
  play.report({ type: 'resists', who: id, rule: 'SAN-15', willpower: characteristics.willpower })
}
