import { roundedShares } from '../../dice/odds/shares.ts'
import { type Estimate, gap } from '../../engine/runs/estimate.ts'
import type { Label } from '../../engine/words/label.ts'
import type { Catalogue, Language } from '../../engine/words/translate.ts'
import type { Outcome } from './simulated-fight.ts'
import { type DrawCause, maxRounds } from './simulated-fight.ts'
import type { Summary } from './summary.ts'
import { type Translator, word } from './words.ts'

/** The words that the page and the command line share. */
export async function simulationWording(language: Language): Promise<Catalogue> {
  return language === 'fr' ? (await import('./messages/fr.ts')).fr : (await import('./messages/en.ts')).en
}

export function sideName(t: Translator, side: string): string {
  return side === 'party' || side === 'foes' ? t(`simulation.side.${side}`) : side
}

/** To a tenth of a point, but never rounding a possible thing to 0 or an uncertain one to 100. */
function points(chance: number): number {
  const rounded = Math.round(chance * 1000) / 10
  return chance > 0 && chance < 1 ? Math.min(99.9, Math.max(0.1, rounded)) : rounded
}

export function chanceText(t: Translator, { value }: Pick<Estimate, 'value'>): string {
  const sign = value > 0 && value < 0.001 ? '<\u00a0' : value < 1 && value > 0.999 ? '>\u00a0' : ''
  return sign + t('simulation.chance', { points: points(value) })
}

/** Outcomes of which each fight has one, rounded so that they total 100%, or `total`. */
export function asShares<T extends Pick<Estimate, 'value'>>(outcomes: readonly T[], total?: number): T[] {
  const values = roundedShares(
    outcomes.map(({ value }) => value),
    1000,
    { total },
  )
  return outcomes.map((outcome, index) => ({ ...outcome, value: values[index] ?? 0 }))
}

/** A summary to show: its wins and draws total 100%, as do its lengths, and its causes total the draws. */
export function roundedSummary(summary: Summary): Summary {
  const { sides, drawn, rounds } = summary
  const values = asShares([...sides, drawn]).map(({ value }) => value)
  const value = values.at(-1) ?? 0
  const causes = asShares(Object.values(drawn.causes), value)
  return {
    ...summary,
    sides: sides.map((side, index) => ({ ...side, value: values[index] ?? 0 })),
    drawn: {
      ...drawn,
      value,
      causes: { ...drawn.causes, ...Object.fromEntries(Object.keys(drawn.causes).map((key, at) => [key, causes[at]])) },
    },
    rounds: rounds && { ...rounds, lengths: asShares(rounds.lengths) },
  }
}

/** Empty for an exact figure. */
export function intervalText(t: Translator, { low, high }: Estimate): string {
  return low === high
    ? ''
    : t('simulation.interval', { low: Math.min(99.9, low * 100), high: Math.max(0.1, high * 100) })
}

/** In the game's own word for a round. */
function counted(count: number): Label {
  return word('common.rounds', { count })
}

export function causeText(t: Translator, cause: DrawCause): string {
  return t(`simulation.draw.${cause}`, { rounds: counted(maxRounds) })
}

export function roundsText(t: Translator, { rounds, certain }: Summary): string {
  if (!rounds) return t('simulation.neverEnds')
  const { mean, median, ninthDecile, lengths } = rounds
  if (certain) return t('simulation.lasts', { rounds: counted(median) })
  return t('simulation.rounds', {
    ...mean,
    title: t('common.roundsTitle'),
    median,
    ninthDecile,
    longest: lengths.at(-1)?.rounds ?? median,
  })
}

/** How much the first side's chance to win differs in the second encounter, if that side is in both. */
export function gapText(t: Translator, one: Summary, other: Summary): string | undefined {
  const [before] = one.sides
  const after = other.sides.find(({ side }) => side === before?.side)
  if (!before || !after) return undefined
  const { value, low, high } = gap(before, after)
  const figures = { side: sideName(t, before.side), value: value * 100, low: low * 100, high: high * 100 }
  if (low === high) return t('simulation.gap.exact', figures)
  return t(low > 0 || high < 0 ? 'simulation.gap.clear' : 'simulation.gap.unclear', figures)
}

export function outcomeText(t: Translator, { winner, draw, rounds, refusal }: Outcome): string {
  if (winner !== undefined) return t('simulation.wonIn', { side: sideName(t, winner), rounds: counted(rounds) })
  const text = t('simulation.drawnBy', { cause: causeText(t, draw ?? 'stuck') })
  return refusal ? `${text} ${t(refusal)}` : text
}
