import { type PointerEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { figuresIn, type Range, roundStep } from '../../../dice/odds/rows.ts'
import type { Reading } from './address.ts'
import { Marker, shapeAt } from './marker.tsx'
import type { Report } from './report.ts'
import { useT } from './words.ts'

const margin = { left: 46, right: 12, top: 12, bottom: 26 }

function ticks(low: number, high: number, step: number): number[] {
  const first = Math.ceil(low / step)
  const length = Math.floor(high / step + 1e-9) - first + 1
  return Array.from({ length }, (_, index) => (first + index) * step)
}

const middle = ({ low, high }: Range): number => (low + high) / 2

/** Bars for one expression, lines for several. It is drawn at its real size, so that its text keeps its own. */
export function Chart({ report, reading }: { report: Report; reading: Reading }): ReactNode {
  const t = useT()
  const { number, range: rangeText, percent } = figuresIn(t.language)
  const frame = useRef<HTMLDivElement>(null)
  const [width, setWidth] = useState(320)
  /** The total under the pointer. */
  const [aim, setAim] = useState<number>()
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.max(200, entry?.contentRect.width ?? 0)))
    if (frame.current) observer.observe(frame.current)
    return () => observer.disconnect()
  }, [])

  const { columns } = report
  const spots = report.ranges.flatMap((range, row) => (range.isTail ? [] : [{ range, row, at: middle(range) }]))
  const grouped = Math.max(...spots.map(({ range }) => range.high - range.low + 1))
  const gaps = spots.slice(1).map(({ at }, index) => at - (spots[index]?.at ?? 0))
  // The first and last groups may be short ones.
  const slot = gaps.length === 0 ? 1 : Math.min(...(gaps.length > 4 ? gaps.slice(1, -1) : gaps))
  const low = (spots[0]?.at ?? 0) - slot * 0.6
  const high = (spots.at(-1)?.at ?? 0) + slot * 0.6
  const tallest = Math.max(...columns.flatMap(({ chances }) => spots.map(({ row }) => chances[row]?.[reading] ?? 0)))
  const rung = roundStep(Math.max(tallest, 0.001) / 6)
  const top = Math.max(1, Math.ceil(tallest / rung - 1e-9)) * rung

  const height = width < 500 ? 250 : 340
  const floor = height - margin.bottom
  const inner = width - margin.left - margin.right
  const x = (total: number): number => margin.left + ((total - low) / (high - low)) * inner
  const y = (chance: number): number => floor - (chance / top) * (floor - margin.top)
  const slotWidth = (slot / (high - low)) * inner
  const barWidth = Math.min(90, Math.max(1.5, slotWidth * 0.82))
  const labelWidth = 14 + 8 * Math.max(number(Math.round(low)).length, number(Math.round(high)).length)
  const stride = roundStep(Math.max(1, ((high - low) * labelWidth) / inner))
  const axisPercent = new Intl.NumberFormat(t.language, { style: 'percent', maximumFractionDigits: 2 })
  const aimed = aim === undefined ? undefined : spots.toSorted((a, b) => Math.abs(a.at - aim) - Math.abs(b.at - aim))[0]

  function point({ clientX, currentTarget }: PointerEvent<SVGSVGElement>): void {
    setAim(low + ((clientX - currentTarget.getBoundingClientRect().left - margin.left) / inner) * (high - low))
  }

  return (
    <div className="odds-chart" ref={frame}>
      <svg
        width={width}
        height={height}
        role="img"
        aria-label={t(`odds.chart.${reading}`)}
        onPointerMove={point}
        onPointerDown={point}
      >
        {ticks(0, top, rung).map((chance) => (
          <g key={chance}>
            <line className="odds-rung" x1={margin.left} x2={width - margin.right} y1={y(chance)} y2={y(chance)} />
            <text x={margin.left - 6} y={y(chance) + 4} textAnchor="end">
              {axisPercent.format(chance)}
            </text>
          </g>
        ))}
        {ticks(low, high, stride)
          .filter((total) => x(total) + labelWidth / 2 - 7 < width)
          .map((total) => (
            <text key={total} x={x(total)} y={floor + 18} textAnchor="middle">
              {number(total)}
            </text>
          ))}
        {aimed && <line className="odds-aim" x1={x(aimed.at)} x2={x(aimed.at)} y1={margin.top} y2={floor} />}
        {columns.map(({ index, chances }) => {
          const points = spots.flatMap(({ at, row }) => {
            const chance = chances[row]?.[reading] ?? 0
            return reading === 'exactly' && chance === 0 ? [] : [[x(at), y(chance)] as const]
          })
          const marked = points.filter((_, place) => place % Math.ceil((points.length * 13) / inner) === 0)
          const bars = points.map(([left, up]) => `M${left - barWidth / 2} ${floor}V${up}h${barWidth}V${floor}z`)
          return (
            <g key={index} className={`odds-series-${index}`}>
              {columns.length > 1 && <polyline points={points.join(' ')} />}
              <path d={(columns.length > 1 ? marked.map((spot) => shapeAt(index, ...spot)) : bars).join('')} />
            </g>
          )
        })}
      </svg>
      <p className="odds-legend">
        {aimed && <strong>{t(`odds.aim.${reading}`, { totals: rangeText(edgeOf(aimed.range, reading)) })}</strong>}
        {columns.map(({ index, expression, chances }) => (
          <span key={index}>
            <Marker index={index} /> {expression}{' '}
            {aimed && <b>{percent(chances[aimed.row]?.[printed(reading)] ?? 0)}</b>}
          </span>
        ))}
        {reading === 'exactly' && grouped > 1 && <small>{t('odds.grouped', { count: grouped })}</small>}
      </p>
    </div>
  )
}

/** The figure that is printed for a reading. */
export function printed(reading: Reading): 'shown' | Reading {
  return reading === 'exactly' ? 'shown' : reading
}

/** The totals of a range that a reading speaks of. */
export function edgeOf({ low, high }: Range, reading: Reading): { low: number; high: number } {
  return { low: reading === 'atMost' ? high : low, high: reading === 'atLeast' ? low : high }
}
