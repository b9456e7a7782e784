import { isSame } from '../../../engine/data.ts'
import type { Cell, RuleGrid } from '../../../engine/formats/paper.ts'
import { words as anyWords, none, span } from '../../../engine/formats/paper.ts'
import type { Dice, Context as EngineContext } from '../../../engine/play.ts'
import type { Label } from '../../../engine/words/label.ts'
import { figure, signed } from '../../../engine/words/translate.ts'
import type { Weapon } from '../gear/belongings.ts'
import { pathsOf } from '../magic/spells/spells.ts'
import type { Spell } from '../magic/state.ts'
import type { RuleId } from '../reference/origins.ts'
import type { ReveDeDragon } from '../types.ts'
import { type Key, type KeyIn, word } from '../words.ts'

export type Context = EngineContext<ReveDeDragon>

export const words = anyWords<Key>

export function dice({ count, sides }: Dice): string {
  return `${count}d${sides}`
}

/** Its title is worded by `paper.<name>`. */
export function table(rule: RuleId, name: KeyIn<'paper'>, rows: Cell[][], more?: Partial<RuleGrid>): RuleGrid {
  return { rule, title: word(`paper.${name}`), rows, ...more }
}

interface Ends {
  /** The first row also holds for every lower key, or the last for every higher one. */
  below?: true
  above?: true
  show?: (key: number) => string
}

/** One row for each run of keys that give the same cells. */
export function runs(
  keys: number[],
  cellsAt: (key: number) => Cell[],
  { below, above, show = figure }: Ends = {},
): Cell[][] {
  const found: { first: number; last: number; cells: Cell[] }[] = []
  for (const key of keys) {
    const [run, cells] = [found.at(-1), cellsAt(key)]
    if (run && isSame(run.cells, cells)) run.last = key
    else found.push({ first: key, last: key, cells })
  }
  // A dash between signed figures would read as a minus.
  const between = (first: number, last: number): string =>
    show === figure ? span(first, last) : [...new Set([first, last])].map((key) => show(key)).join('…')
  return found.map(({ first, last, cells }, index) => {
    if (below && index === 0) return [`≤ ${show(last)}`, ...cells]
    return [above && index === found.length - 1 ? `≥ ${show(first)}` : between(first, last), ...cells]
  })
}

export function rangesOf({ ranged }: Weapon): string {
  return ranged ? `${ranged.short}/${ranged.medium}/${ranged.extreme}` : none
}

export const spellHead = words('field.name', 'field.path', 'field.cell', 'paper.spellDifficulty', 'paper.spellCost')

export function spellRow(name: Label, spell: Spell): Cell[] {
  const { terrains, cell, difficulty, cost, variableCost } = spell
  const places = [...terrains.map((terrain) => word(`terrain.${terrain}`)), ...(cell ? [{ text: cell }] : [])]
  return [
    name,
    { list: pathsOf(spell).map((path) => word(`skill.${path}`)) },
    places.length > 0 ? { list: places } : none,
    difficulty === null ? '?' : signed(difficulty),
    `${cost}${variableCost ? '+' : ''}`,
  ]
}
