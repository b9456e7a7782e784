import { Star } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { best } from '../../../engine/data.ts'
import { percent } from '../../core/odds.ts'
import { classes } from '../../core/text.ts'
import { useT } from '../../words.ts'

export interface Alternative {
  label: string
  /** The chance of what the caption names, from 0 to 1. */
  chance: number
  /** If it is sampled: half the width of its 95% interval. */
  margin?: number
  onPick?(): void
}

interface AdviceProps {
  title: string
  /** What is compared, and what the figures leave out. */
  caption: string
  /** Called only once the advice is asked for, since it may be costly. */
  weigh(): Alternative[]
}

/** A longer label goes above its bar. */
const longestBeside = 24

function Bars({ alternatives }: { alternatives: Alternative[] }): ReactNode {
  const t = useT()
  const top = best(alternatives, ({ chance }) => chance)
  const className = classes('alternative', alternatives.some(({ label }) => label.length > longestBeside) && 'stacked')
  return alternatives.map((each) => (
    <button key={each.label} type="button" className={className} disabled={!each.onPick} onClick={each.onPick}>
      <span>
        {each.label}{' '}
        {each.margin ? <small>{t('ui.odds.sampled', { margin: percent(each.margin, t.language) })}</small> : null}
      </span>
      <span className="bar" aria-hidden>
        <span style={{ width: `${(100 * each.chance) / (top?.chance || 1)}%` }} />
      </span>
      <b className="chance">{percent(each.chance, t.language)}</b>
      <span>{each === top && each.chance > 0 && <Star role="img" aria-label={t('ui.advice.best')} />}</span>
    </button>
  ))
}

/** On request, the alternatives side by side, with the best one marked. */
export function Advice({ title, caption, weigh }: AdviceProps): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <details className="fold advice" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      <p className="hint">{caption}</p>
      {isOpen && <Bars alternatives={weigh()} />}
    </details>
  )
}
