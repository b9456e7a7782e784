import type { ReactNode } from 'react'
import { clamp } from '../../engine/data.ts'
import { figure } from '../../engine/words/translate.ts'
import { classes } from '../core/text.ts'

interface GaugeProps {
  label: string
  value: number
  max: number
  /** Whether a full gauge is bad news, as for fatigue. */
  rising?: boolean
  /** One short line, for `Vitals`. */
  small?: boolean
  /** Replaces the figure, as with a `Value` that can be corrected. */
  children?: ReactNode
}

export function Gauge({ label, value, max, rising, small, children }: GaugeProps): ReactNode {
  const share = max > 0 ? clamp(value / max, 0, 1) : 0
  const health = rising ? 1 - share : share
  return (
    <span className={classes('gauge', small && 'small', health <= 0.25 ? 'dire' : health <= 0.5 ? 'bad' : 'good')}>
      <span className="name">{label}</span>{' '}
      <span className="value">
        <b>{children ?? figure(value)}</b>/{max}
      </span>
      <span className="track" aria-hidden>
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </span>
  )
}
