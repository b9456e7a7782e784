// A roll table as one of the GM's random tables, whose rows have weights.
import { DiceError, odds } from '../../dice/index.ts'
import type { FoundryTools, Mapped } from '../../engine/formats/foundry.ts'
import type { Label } from '../../engine/words/label.ts'
import { type Data, recordsIn, textIn } from './documents.ts'
import { word } from './words.ts'

const limits = { rows: 200, weight: 100, text: 500 }

function rangeOf({ range }: Data): [number, number] {
  const [low, high = low] = Array.isArray(range) ? range : []
  return [Number(low), Number(high)]
}

/** How often the dice fall within each range: on 2d10, a 10 is nine times as likely as a 2. */
function weightsOf(formula: string, results: readonly Data[]): number[] | undefined {
  try {
    const { outcomes } = odds(formula)
    const weights = results
      .map(rangeOf)
      .map(([low, high]) =>
        outcomes.reduce((sum, { value, probability }) => (low <= value && value <= high ? sum + probability : sum), 0),
      )
    return weights.some((weight) => weight > 0) ? weights : undefined
  } catch (thrown) {
    if (thrown instanceof DiceError) return undefined
    throw thrown
  }
}

function statedWeight(result: Data): number {
  const [low, high] = rangeOf(result)
  const weight = Math.round(high - low + 1 || Number(result.weight))
  return Number.isSafeInteger(weight) && weight > 0 ? weight : 1
}

/** The smallest whole numbers in the same proportions or, if those are too large, the nearest that fit. */
function fitted(shares: readonly number[], warnings: Label[]): number[] {
  const highest = Math.max(...shares)
  const scaled = (top: number): number[] => shares.map((share) => (share * top) / highest)
  const isWhole = (weight: number): boolean => Math.abs(weight - Math.round(weight)) < 1e-9
  const exact = Array.from({ length: limits.weight }, (_, at) => scaled(at + 1)).find((each) => each.every(isWhole))
  if (!exact) warnings.push(word('foundryFile.weightsRounded'))
  return (exact ?? scaled(limits.weight)).map((weight) => (weight > 0 ? Math.max(1, Math.round(weight)) : 0))
}

/** Foundry 13 has a name and a description where the others have a text. */
function resultText({ text, name, description }: Data, { readHtml }: FoundryTools): string {
  const parts = new Set([name, text, description].filter((part) => typeof part === 'string' && part !== ''))
  const all = [...parts].flatMap((part) => Object.values(readHtml(String(part)))).filter(Boolean)
  const plain = all.join(' — ').replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1')
  return plain.replace(/\\(.)|\*+/g, '$1').replace(/\s+/g, ' ') || '—'
}

/** One that is too long for a random table becomes a page. */
export function mapRollTable(data: Data, tools: FoundryTools): Mapped {
  const name = textIn(data.name)
  const formula = textIn(data.formula)
  const results = recordsIn(data.results).sort((a, b) => rangeOf(a)[0] - rangeOf(b)[0] || 0)
  const texts = tools.readHtml(typeof data.description === 'string' ? data.description : '')
  const written = results.map((result) => resultText(result, tools))
  const warnings: Label[] = []
  if (results.length === 0 || results.length > limits.rows || written.some(({ length }) => length > limits.text)) {
    const lines = results.map((result, at) => `- **${[...new Set(rangeOf(result))].join('–')}** ${written[at]}`)
    const description = [texts.description, formula, lines.join('\n')].filter(Boolean).join('\n\n')
    warnings.push(word('foundryFile.tableAsPage', limits))
    return { kind: 'page', parts: [{ as: 'page', name, ...texts, description }], needs: [], warnings }
  }
  const rolled = formula ? weightsOf(formula, results) : undefined
  if (formula && !rolled) warnings.push(word('foundryFile.formula', { formula }))
  const weights = fitted(rolled ?? results.map(statedWeight), warnings)
  const rows = written.map((text, at) => ({ text, weight: weights[at] ?? 0 }))
  for (const { text } of rows.filter(({ weight }) => weight === 0))
    warnings.push(word('foundryFile.neverRolled', { text, formula }))
  const entry = { name, rows: rows.filter(({ weight }) => weight > 0) }
  return {
    kind: 'houseTables',
    parts: [{ as: 'entry', list: 'houseTables', name, entry, ...texts }],
    needs: [],
    warnings,
  }
}
