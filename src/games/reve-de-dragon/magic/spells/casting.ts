import { own } from '../../../../engine/data.ts'
import type { Context } from '../../../../engine/play.ts'
import type { Id } from '../../../../engine/state.ts'
import { attempt } from '../../checks/attempts.ts'
import { type Check, checkOf } from '../../checks/checks.ts'
import { modifier } from '../../checks/modifiers.ts'
import { isSuccess, type Outcome } from '../../checks/resolution.ts'
import { refuseUnfitPotion } from '../../health/potions.ts'
import type { Person } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import { refuse, word } from '../../words.ts'
import { cellName } from '../dreamlands/cell-names.ts'
import { freeVisit } from '../dreamlands/journey.ts'
import { type Cell, cells, distance } from '../dreamlands/map.ts'
import { endVisit } from '../dreamlands/visit.ts'
import { barOn, holdsManyReserves } from '../marks/mark-effects.ts'
import { markName } from '../marks/mark-lists.ts'
import { addMark } from '../marks/marks.ts'
import { bestPath, changeDream } from '../points.ts'
import type { Path, Spell } from '../state.ts'
import { takeEffect } from './effects.ts'
import { reservesOn, setReserves } from './reserves.ts'
import { pathsOf, spellName, spellOf, suits, usualDifficulty } from './spells.ts'

export interface Casting {
  spell: Id
  /** RDD-68: without it, the best known of the spell's. */
  path?: Path | undefined
  /** For a spell whose cost or difficulty is variable. */
  points?: number | undefined
  difficulty?: number | undefined
  thresholdCost?: number | undefined
  circumstances?: number
  /** The cell to which a messenger carries it. */
  from?: Cell | undefined
  reserve?: boolean
  target?: Id | undefined
  potion?: Id | undefined
}

/** RDD-60, RDD-61: the cells from which it could be cast now, the nearest first. `null` is that of a lost half-dream. */
export function castingCells({ halfDream: { cell: here, lost, visit } }: Person, spell: Spell): (Cell | null)[] {
  if (lost) return spell.terrains.includes(lost) || (spell.terrains.length === 0 && !spell.cell) ? [null] : []
  if (!here) return []
  const reach = visit?.boon?.kind === 'messenger' ? visit.boon.strength : 0
  return cells
    .filter((cell) => suits(spell, cell) && distance(here, cell) <= reach)
    .sort((a, b) => distance(here, a) - distance(here, b))
}

/** RDD-61: all that a casting comes to before its roll. It refuses one that cannot be made from where the half-dream is. */
export function planCasting(
  context: Context,
  person: Person,
  casting: Casting,
): { spell: Spell; path: Path; cell: Cell | null; cost: number; check: Check } {
  const spell = spellOf(context, person, casting.spell) ?? refuse('unknownSpell', { name: person.name })
  const cell = castingCells(person, spell).find((each) => casting.from === undefined || each === casting.from)
  if (cell === undefined) refuse('wrongCell', { spell: spellName(context, person, casting.spell) })
  const path = casting.path ?? bestPath(person, pathsOf(spell))
  if (!pathsOf(spell).includes(path)) refuse('wrongPath', { path: word(`skill.${path}`) })
  const difficulty = spell.difficulty ?? casting.difficulty ?? usualDifficulty
  const check = checkOf(person, context.clock.now, {
    for: 'casting',
    rule: 'RDD-61',
    score: 'dream',
    skill: path,
    modifiers: [
      modifier(difficulty, 'difficulty', 'RDD-61'),
      modifier(casting.circumstances ?? 0, 'circumstances', 'RDD-03'),
    ],
  })
  const bonus = own(person.spells[casting.spell]?.bonuses ?? {}, cell) ?? 0
  const cost = spell.variableCost ? (casting.points ?? spell.cost) : spell.cost
  return { spell, path, cell, cost, check: { ...check, bonus, starred: spell.ritual, decisive: true } }
}

/** RDD-61 */
export function pointsSpent(outcome: Outcome, cost: number): number {
  if (outcome === 'particular') return Math.max(1, Math.floor(cost / 2))
  if (outcome === 'total-failure') return Math.floor(cost * 1.5)
  return isSuccess(outcome) ? cost : 0
}

function refuseReserve(person: Person, spell: Spell, cell: Cell | null): void {
  if (spell.ritual) refuse('noRitualInReserve')
  if (cell === null) refuse('halfDreamLost')
  if (own(person.halfDream.reserves, cell) && !holdsManyReserves(person, cell)) refuse('reserveTaken', { cell })
}

/** RDD-61 */
export function cast(play: Play, person: Person, casting: Casting): void {
  const { id: who, halfDream } = person
  const { reserve = false, target = null, potion = null } = casting
  const visit = freeVisit(person)
  const bar = barOn(person, 'casting')
  if (bar) refuse('castingBarred', { name: markName(bar) })
  const { spell, path, cell, cost, check } = planCasting(play, person, casting)
  const needed = cost + (reserve ? 1 : 0)
  if (cost < spell.cost) refuse('costTooLow', { cost: spell.cost })
  if (person.dreamPoints < needed) refuse('tooFewToCast', { name: person.name, needed })
  if (reserve) refuseReserve(person, spell, cell)
  if (potion !== null) refuseUnfitPotion(own(person.potions, potion), spell.onPotion)
  if (target !== null) play.character(target)

  const name = spellName(play, person, casting.spell)
  play.report({ type: 'casts', who, target, isAimed: target !== null, spell: name, rule: 'RDD-61' })
  const outcome = attempt(play, person, check)
  const works = isSuccess(outcome)
  const known = person.spells[casting.spell]
  if (visit.boon?.kind === 'messenger') visit.boon = null
  if (works && known && cell) {
    known.bonuses[cell] = Math.min(1000, (check.bonus ?? 0) + 1)
    play.report({ type: 'cellBonus', who, cell, bonus: known.bonuses[cell], rule: 'RDD-61' })
  }
  if (path === 'thanatos') halfDream.shadowed = true
  const thresholdCost = spell.thresholdCost + (spell.annuls ? (casting.thresholdCost ?? 0) : 0)
  if (works && thresholdCost > 0) {
    person.dreamThreshold = Math.max(0, person.dreamThreshold - thresholdCost)
    play.report({ type: 'thresholdMoved', who, change: -thresholdCost, rule: 'RDD-61' })
  }
  if (outcome === 'total-failure') addMark(play, person, 'mishap', 'RDD-61')
  const isKept = works && reserve && cell !== null
  const castSpell = { spell: casting.spell, points: cost, target, potion }
  if (isKept) {
    setReserves(person, cell, [...reservesOn(person, cell), castSpell])
    play.report({ type: 'reserved', who, where: cellName(play, cell), rule: 'RDD-61' })
  } else endVisit(play, person)
  changeDream(play, person, -pointsSpent(outcome, cost) - (isKept ? 1 : 0), 'RDD-61')
  if (works && !isKept) takeEffect(play, person, castSpell)
}
