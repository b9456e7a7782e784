import { keysOf } from '../../engine/data.ts'
import type { Frequency, Summary } from '../../table/simulation/summary.ts'
import { risks } from '../../table/simulation/tally.ts'
import {
  asShares,
  causeText,
  chanceText,
  gapText,
  intervalText,
  roundedSummary,
  roundsText,
  sideName,
} from '../../table/simulation/wording.ts'
import { columns } from '../columns.ts'
import { type Translator, wordFor } from '../words.ts'

const barWidth = 24

function cell(t: Translator, frequency: Frequency | undefined): string {
  if (!frequency) return '—'
  const interval = intervalText(t, frequency)
  return chanceText(t, frequency) + (interval && ` (${interval})`)
}

/** What tells two summaries apart: nothing when there is one. */
function letters(summaries: readonly Summary[]): string[] {
  return summaries.length > 1 ? ['A', 'B'] : ['']
}

function wins(t: Translator, summaries: readonly Summary[]): string[] {
  const row = (label: string, pick: (summary: Summary) => Frequency | undefined): string[] => [
    label,
    ...summaries.map((summary) => cell(t, pick(summary))),
  ]
  const sides = new Set(summaries.flatMap(({ sides }) => sides.map(({ side }) => side)))
  const causes = new Set(
    summaries.flatMap(({ drawn }) => keysOf(drawn.causes).filter((key) => drawn.causes[key].count)),
  )
  return columns([
    ...(summaries.length > 1 ? [['', ...letters(summaries)]] : []),
    ...[...sides].map((name) => row(sideName(t, name), ({ sides }) => sides.find(({ side }) => side === name))),
    row(t('simulation.draws'), ({ drawn }) => drawn),
    ...[...causes].map((cause) => row(`  ${causeText(t, cause)}`, ({ drawn }) => drawn.causes[cause])),
  ])
}

function fighters(t: Translator, summaries: readonly Summary[]): string[] {
  const all = summaries.flatMap(({ fighters }, index) =>
    fighters.map((fighter) => ({ ...fighter, letter: letters(summaries)[index] })),
  )
  const shown = risks.filter((risk) => risk !== 'fled' || all.some(({ fled }) => fled.count > 0))
  const rows = [...new Set(all.map(({ id }) => id))]
    .flatMap((id) => all.filter((fighter) => fighter.id === id))
    .map((fighter) => [
      `${fighter.letter} ${fighter.name}`.trim(),
      t(wordFor('tactic', fighter.tactic)),
      ...shown.map((risk) => cell(t, fighter[risk])),
    ])
  return columns([['', t('simulation.tactic'), ...shown.map((risk) => t(`simulation.risk.${risk}`))], ...rows])
}

function histogram(t: Translator, { rounds, runs, certain }: Summary): string[] {
  if (!rounds || certain) return []
  const width = Math.ceil(rounds.lengths.length / 12)
  const bins = Array.from({ length: Math.ceil(rounds.lengths.length / width) }, (_, index) => {
    const lengths = rounds.lengths.slice(index * width, (index + 1) * width)
    const label = [...new Set([lengths[0]?.rounds, lengths.at(-1)?.rounds])].join('–')
    return { label, value: lengths.reduce((total, { count }) => total + count, 0) / runs }
  })
  const most = Math.max(...bins.map(({ value }) => value))
  const lines = columns(asShares(bins).map(({ label, value }) => [label, chanceText(t, { value })]))
  return bins.map(({ value }, index) =>
    `${lines[index]}  ${'█'.repeat(Math.round((value / most) * barWidth))}`.trimEnd(),
  )
}

function examples(t: Translator, { sides, drawn, fighters }: Summary): string {
  const found = [
    ...sides.map(({ side, example }) => [example, 'won', { side: sideName(t, side) }] as const),
    [drawn.example, 'drawn', {}] as const,
    ...fighters.slice(0, 4).map(({ name, dead }) => [dead.example, 'dead', { name }] as const),
  ].flatMap(([run, kind, params]) => (run === null ? [] : t(`simulate.example.${kind}`, { ...params, run })))
  return t('simulate.examples.read', { examples: found.join(', ') })
}

/** One summary, or two side by side. */
export function reportOf(t: Translator, summaries: readonly [Summary, ...Summary[]], isStopped: boolean): string {
  const [one, other] = summaries
  const lettered = (line: (summary: Summary) => string): string[] =>
    summaries.map((summary, index) => `${letters(summaries)[index]} ${line(summary)}`.trim())
  const fought = ({ runs, seed }: Summary): string => t('simulation.fought', { runs, seed })
  const isCertain = summaries.every(({ certain }) => certain)
  const gap = other && gapText(t, one, other)
  const heading = [
    ...(isStopped ? [t('simulation.stopped'), ...lettered(fought)] : [fought(one)]),
    t(isCertain ? 'simulation.certain' : 'simulation.intervals'),
  ]
  return [
    [heading.join(' ')],
    [t('simulation.wins'), ...wins(t, summaries.map(roundedSummary)), ...(gap ? [`  ${gap}`] : [])],
    [t('simulation.risks'), ...fighters(t, summaries)],
    [
      t('simulation.length'),
      ...lettered((summary) => roundsText(t, summary)).map((line) => `  ${line}`),
      ...(other ? [] : histogram(t, one)),
    ],
    lettered((summary) => examples(t, summary)),
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}
