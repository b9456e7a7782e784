import type { ReactNode } from 'react'
import { percent, rounded, type Share } from '../../core/odds.ts'
import { classes } from '../../core/text.ts'
import { useT } from '../../words.ts'

interface OddsBarProps {
  /** From best to worst. */
  shares: Share[] | undefined
  /** Words the chance of the `great` and `good` shares together; "success" by default. */
  caption?: string
  /** The bar and that one figure, to fit in a button. */
  small?: boolean
}

export function OddsBar({ shares, caption, small }: OddsBarProps): ReactNode {
  const t = useT()
  if (!shares) return null
  const possible = shares.filter(({ chance }) => chance > 0)
  const { success, chances } = rounded(possible)
  const margin = Math.max(0, ...possible.map((share) => share.margin ?? 0))
  // Shares of one tone get lighter and lighter, so that they can be told apart.
  const shade = ({ tone }: Share, index: number): string =>
    `${tone} shade-${possible.slice(0, index).filter((other) => other.tone === tone).length % 5}`
  return (
    <span className={classes('odds', small && 'small')}>
      <span className="figure">
        <b>{percent(success, t.language)}</b> {small ? caption : (caption ?? t('ui.odds.success'))}
        {margin > 0 && <small> {t('ui.odds.sampled', { margin: percent(margin, t.language) })}</small>}
      </span>
      <span className="bar" aria-hidden>
        {possible.map((share, index) => (
          <span key={share.label} className={shade(share, index)} style={{ flexGrow: share.chance * 1000 }} />
        ))}
      </span>
      {!small && (
        <span className="legend">
          {possible.map((share, index) => (
            <span key={share.label} className={shade(share, index)}>
              {share.label} <b>{percent(chances[index] ?? 0, t.language)}</b>
            </span>
          ))}
        </span>
      )}
    </span>
  )
}
