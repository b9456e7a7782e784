// RDD-71: a procedure of ours.

import { best, own } from '../../../../engine/data.ts'
import type { Context } from '../../../../engine/play.ts'
import { requireEntry } from '../../../../engine/rules/content.ts'
import type { Id } from '../../../../engine/state.ts'
import { attempt } from '../../checks/attempts.ts'
import { type Check, checkOf } from '../../checks/checks.ts'
import { modifier } from '../../checks/modifiers.ts'
import { isSuccess } from '../../checks/resolution.ts'
import type { Person } from '../../sheet/sheet.ts'
import { dayOf } from '../../time/calendar.ts'
import type { Play } from '../../types.ts'
import { refuse, word } from '../../words.ts'
import { pathsOf, priceAt, spellList, usualDifficulty } from '../spells/spells.ts'
import type { Path, Spell, Study } from '../state.ts'

export function studyPrice(person: Person, spell: Spell, { bookXp, forgotten }: Study, path: Path): number {
  return Math.max(0, priceAt(spell, person.skills[path]) / (forgotten ? 2 : 1) - bookXp)
}

/** The best known of the paths that can pay, or else the one that lacks least. */
export function studyPath(person: Person, spell: Spell, study: Study): Path {
  const spare = (path: Path): number => (person.spellXp[path] ?? 0) - studyPrice(person, spell, study, path)
  const paying = pathsOf(spell).filter((path) => spare(path) >= 0)
  return best(paying, (path) => person.skills[path]) ?? best(pathsOf(spell), spare) ?? spell.path
}

export function learningCheck(person: Person, now: number, spell: Spell, study: Study, path: Path): Check {
  const modifiers = [
    modifier(spell.difficulty ?? usualDifficulty, 'difficulty', 'RDD-71'),
    modifier(study.bookBonus, 'book', 'RDD-71'),
  ]
  const check = checkOf(person, now, { for: 'learning', rule: 'RDD-71', score: 'intellect', skill: path, modifiers })
  return { ...check, decisive: true }
}

/** All that an attempt comes to before its roll. It refuses one that cannot be made today. */
export function planLearning(
  context: Context,
  person: Person,
  id: Id,
  chosen: Path | undefined,
): { study: Study; path: Path; price: number; check: Check } {
  const { name } = person
  const { now } = context.clock
  if (own(person.spells, id)) refuse('spellKnown', { name })
  const study = own(person.studies, id) ?? refuse('spellNotAllowed', { name })
  const spell = requireEntry(context, spellList, id)
  const path = chosen ?? studyPath(person, spell, study)
  const price = studyPrice(person, spell, study, path)
  const held = person.spellXp[path] ?? 0
  if (!pathsOf(spell).includes(path)) refuse('wrongPath', { path: word(`skill.${path}`) })
  if (study.triedAt !== null && dayOf(study.triedAt) === dayOf(now)) refuse('studiedToday', { name })
  if (held < price) refuse('tooLittleSpellXp', { price, held, path: word(`skill.${path}`) })
  return { study, path, price, check: learningCheck(person, now, spell, study, path) }
}

export function learnSpell(play: Play, person: Person, id: Id, chosen: Path | undefined): void {
  const { study, path, price, check } = planLearning(play, person, id, chosen)
  const spell = spellList.label(play, id)
  play.report({ type: 'studies', who: person.id, spell, rule: 'RDD-71' })
  if (!isSuccess(attempt(play, person, check))) {
    study.triedAt = play.clock.now
    return
  }
  person.spellXp[path] = (person.spellXp[path] ?? 0) - price
  person.spells[id] = { own: null, bonuses: {} }
  delete person.studies[id]
  play.report({ type: 'spellLearnt', who: person.id, spell, price, rule: 'RDD-71' })
}
