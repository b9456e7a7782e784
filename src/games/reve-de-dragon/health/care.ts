import type { Context, Modifier } from '../../../engine/play.ts'
import { requireEntry } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import { attempt } from '../checks/attempts.ts'
import { type Check, checkOf } from '../checks/checks.ts'
import { figureOf, modifier } from '../checks/modifiers.ts'
import { type Outcome, taskPoints } from '../checks/resolution.ts'
import { pack, stockOf, take } from '../gear/supplies.ts'
import { herbList } from '../gear/wares.ts'
import type { Character, Person, Wound, WoundGrade } from '../sheet/sheet.ts'
import { MINUTE } from '../time/calendar.ts'
import { schedule } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { freshWound } from './wounds.ts'

/** RDD-53: the difficulty, task points, bandages, water, days and sprigs that each grade takes. */
export const gravity: Record<WoundGrade, number> = { light: 2, serious: 4, critical: 6 }

export type CareKind = 'firstAid' | 'fullCare'

export interface Treatment {
  healer: Character
  patient: Character
  wound: Wound
}

export function fullCareTime({ grade }: Wound): number {
  return 5 * gravity[grade] * MINUTE
}

/** Which of the two a treatment has, or could take from the healer's and the patient's packs. */
function suppliesFor(kind: CareKind, { healer, patient, wound }: Treatment): { bandaged: boolean; washed: boolean } {
  const has = (supply: 'bandage' | 'water'): boolean => stockOf([healer, patient], supply) >= gravity[wound.grade]
  const spent = kind === 'firstAid' ? wound.aid : undefined
  return { bandaged: spent?.bandaged || has('bandage'), washed: spent?.washed || has('water') }
}

/** RDD-53 */
export function careCheck(kind: CareKind, treatment: Treatment, now: number, circumstances = 0): Check {
  const { healer, patient, wound } = treatment
  const { bandaged, washed } = suppliesFor(kind, treatment)
  const excess = Math.max(0, wound.aid.points - gravity[wound.grade])
  const modifiers: Modifier[] = [
    modifier(-gravity[wound.grade], `wound.${wound.grade}`, 'RDD-53'),
    figureOf(patient.id, -wound.worsened - (kind === 'firstAid' ? wound.aid.penalty : 0), 'botched', 'RDD-53'),
    modifier(kind === 'fullCare' ? excess : 0, 'excess', 'RDD-53'),
    modifier(bandaged ? 0 : -2, 'noBandage', 'RDD-53'),
    modifier(washed ? 0 : -2, 'noWater', 'RDD-53'),
    modifier(circumstances, 'circumstances', 'RDD-03'),
  ]
  const check = checkOf(healer, now, { for: kind, rule: 'RDD-53', score: 'dexterity', skill: 'surgery', modifiers })
  return { ...check, decisive: true }
}

function spendSupplies(play: Play, kind: CareKind, treatment: Treatment): void {
  const { healer, patient, wound } = treatment
  const had = suppliesFor(kind, treatment)
  for (const supply of ['bandage', 'water'] as const) {
    const use = supply === 'bandage' ? 'bandaged' : 'washed'
    if (!had[use] || (kind === 'firstAid' && wound.aid[use])) continue
    const amount = take([healer, patient], supply, gravity[wound.grade])
    if (kind === 'firstAid') wound.aid[use] = true
    play.report({ type: 'supplyUsed', who: healer.id, supply: word(`item.${supply}`), amount, rule: 'RDD-53' })
  }
}

/** RDD-53: one round of the first-aid task. */
export function giveFirstAid(play: Play, treatment: Treatment, check: Check, morale: boolean, luck = true): Outcome {
  const { healer, patient, wound } = treatment
  spendSupplies(play, 'firstAid', treatment)
  const outcome = attempt(play, healer, check, { morale, luck })
  wound.aid.points += taskPoints[outcome]
  if (outcome === 'total-failure') wound.aid.penalty++
  if (wound.aid.points >= gravity[wound.grade]) {
    wound.firstAid = true
    play.report({ type: 'firstAidDone', who: patient.id, rule: 'RDD-53' })
    schedule(play, patient)
  }
  return outcome
}

/** Takes first aid back to its start, as when it wears off or full care is botched. */
export function undoFirstAid(wound: Wound): void {
  Object.assign(wound, { firstAid: false, fullCare: false, aid: freshWound(wound.grade, null).aid })
}

/** RDD-53 */
export function giveFullCare(play: Play, treatment: Treatment, check: Check, morale: boolean): void {
  const { healer, patient, wound } = treatment
  spendSupplies(play, 'fullCare', treatment)
  const outcome = attempt(play, healer, check, { morale })
  if (outcome === 'total-failure') {
    undoFirstAid(wound)
    wound.worsened++
    play.report({ type: 'careBotched', who: patient.id, rule: 'RDD-53' })
  } else {
    wound.fullCare = true
    wound.careBonus = Math.max(0, taskPoints[outcome])
    play.report({ type: 'fullCareDone', who: patient.id, bonus: wound.careBonus, rule: 'RDD-53' })
  }
  schedule(play, patient)
}

/** The healing herbs in these packs, retired ones included, the weakest first. */
export function herbsOf(context: Context, owners: readonly Character[]): { id: Id; level: number; count: number }[] {
  const kinds = new Set(owners.flatMap(({ items }) => Object.values(items).flatMap(({ kind }) => kind ?? [])))
  return [...kinds]
    .map((id) => ({ id, level: herbList.get(context, id)?.level ?? 0, count: stockOf(owners, id) }))
    .filter(({ level, count }) => level > 0 && count > 0)
    .sort((a, b) => a.level - b.level)
}

/** RDD-54, RDD-55: the herb's level, less 1 for each sprig short. */
export function herbBonus(level: number, sprigs: number, needed: number): number {
  return Math.max(0, level - Math.max(0, needed - sprigs))
}

function useHerb(play: Play, owners: [Character, Character], herb: Id, sprigsAt: (level: number) => number): number {
  const { level } = requireEntry(play, herbList, herb)
  const [name, needed] = [herbList.label(play, herb), sprigsAt(level)]
  const amount = take(owners, herb, needed) || refuse('noSuchHerb', { herb: name })
  play.report({ type: 'supplyUsed', who: owners[0].id, supply: name, amount, rule: 'RDD-54' })
  return herbBonus(level, amount, needed)
}

/** RDD-55 */
export function sprigsToBrew(level: number): number {
  return 12 - level
}

/** RDD-54 */
export function applyHerb(play: Play, { healer, patient, wound }: Treatment, herb: Id): void {
  wound.herbBonus = useHerb(play, [healer, patient], herb, () => gravity[wound.grade])
  play.report({ type: 'herbBonus', who: patient.id, bonus: wound.herbBonus, rule: 'RDD-54' })
}

/** RDD-55: the bonus of a decoction made from either's sprigs. */
export function brew(play: Play, healer: Character, patient: Character, herb: Id): number {
  return useHerb(play, [healer, patient], herb, sprigsToBrew)
}

export function drinkDecoction(play: Play, patient: Character, bonus: number): void {
  patient.decoction = bonus
  play.report({ type: 'decoctionBonus', who: patient.id, bonus, rule: 'RDD-55' })
}

/** RDD-55 */
export function giveDecoction(play: Play, healer: Character, patient: Character, herb: Id): void {
  if (patient.decoction !== null) refuse('decoctionAlreadyDrunk', { name: patient.name })
  drinkDecoction(play, patient, brew(play, healer, patient, herb))
}

/** RDD-53: a square metre of cloth gives 6 bandage points, a shirt its owner's Size. */
export function bandagesFrom(person: Person, source: 'cloth' | 'shirt'): number {
  return source === 'cloth' ? 6 : person.characteristics.size
}

export function tearBandages(play: Play, person: Person, source: 'cloth' | 'shirt'): void {
  if (source === 'shirt' && person.shirtTorn) refuse('shirtTorn', { name: person.name })
  if (source === 'shirt') person.shirtTorn = true
  const amount = bandagesFrom(person, source)
  pack(play, person, { kind: 'bandage', name: null, quantity: amount, encumbrance: 0 })
  play.report({ type: 'bandagesTorn', who: person.id, source, amount, rule: 'RDD-53' })
}
