import type { ReactNode } from 'react'
import { figuresIn } from '../../../dice/odds/rows.ts'
import type { Reading } from './address.ts'
import { edgeOf, printed } from './chart.tsx'
import { Marker } from './marker.tsx'
import type { Report } from './report.ts'
import { useT } from './words.ts'

export function ChanceTable({ report, reading }: { report: Report; reading: Reading }): ReactNode {
  const t = useT()
  const { range: rangeText, percent } = figuresIn(t.language)
  const name = t(`odds.table.${reading}`)
  const totals = report.columns.every(({ isCount }) => isCount) ? 'odds.successes' : 'odds.total'
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <section className="odds-table" aria-label={name} tabIndex={0}>
      <table className="grid">
        <caption className="unseen">{name}</caption>
        <thead>
          <tr>
            <th scope="col">{t(reading === 'exactly' ? totals : `odds.reading.${reading}`)}</th>
            {report.columns.map(({ index, expression }) => (
              <th key={index} scope="col" title={expression}>
                <Marker index={index} /> {expression}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.ranges.map((range, row) => (
            <tr key={range.low}>
              <th scope="row">{rangeText(edgeOf(range, reading))}</th>
              {report.columns.map(({ index, chances }) => {
                const chance = chances[row]?.[printed(reading)] ?? 0
                return (
                  <td key={index} className={chance === 0 ? 'hint' : undefined}>
                    {chance === 0 ? 0 : percent(chance)}
                  </td>
                )
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {reading === 'exactly' && report.columns.some(({ isOff }) => isOff) && (
        <p className="hint">{t('odds.rounded')}</p>
      )}
    </section>
  )
}
