import type { ReactNode } from 'react'
import type { Tone } from '../../engine/game.ts'
import type { Frequency, Rounds } from '../../table/simulation/summary.ts'
import { chanceText, intervalText } from '../../table/simulation/wording.ts'
import { classes } from '../core/text.ts'
import { useT } from './words.ts'

const share = (part: number): string => `${part * 100}%`

interface ChanceProps {
  frequency: Frequency
  tone: Tone
  /** Opens a fight in which it happened. */
  onRead(run: number): void
  large?: boolean
}

/** A figure, over a bar with its interval as a whisker. */
export function Chance({ frequency, tone, onRead, large }: ChanceProps): ReactNode {
  const t = useT()
  const { value, low, high, example } = frequency
  const className = classes('simulator-chance', tone, large && 'large')
  const content = (
    <>
      <b>{chanceText(t, frequency)}</b> <small>{intervalText(t, frequency)}</small>
      <span className="track" aria-hidden>
        <span style={{ width: share(value) }} />
        {high > low && <i style={{ left: share(low), width: share(high - low) }} />}
      </span>
    </>
  )
  if (example === null) return <span className={className}>{content}</span>
  return (
    <button type="button" className={className} title={t('simulator.readOne')} onClick={() => onRead(example)}>
      {content}
    </button>
  )
}

/** How many fights took each number of rounds, for one simulation or two. */
export function Histogram({ series }: { series: (Rounds | null)[] }): ReactNode {
  const all = series.flatMap((rounds) => rounds?.lengths ?? [])
  const tallest = Math.max(...all.map(({ value }) => value))
  // The few endless fights would squeeze the rest into a corner: the table below has them.
  const last = Math.max(5, ...all.filter(({ value }) => value > tallest / 100).map(({ rounds }) => rounds))
  const step = [1, 2, 5, 10].find((step) => last / step <= 14) ?? 25
  return (
    <div className="simulator-histogram" aria-hidden>
      {Array.from({ length: last }, (_, index) => index + 1).map((length) => (
        <div key={length}>
          {['a', 'b'].slice(0, series.length).map((name, index) => {
            const value = series[index]?.lengths.find(({ rounds }) => rounds === length)?.value ?? 0
            return <span key={name} className={`bar ${name}`} style={{ height: share(value / tallest) }} />
          })}
          {length % step === 0 && <small>{length}</small>}
        </div>
      ))}
    </div>
  )
}
