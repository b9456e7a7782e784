import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Tone } from '../../engine/game.ts'
import { classes } from '../core/text.ts'

/** The parts of a sheet that a phone jumps to. A game may reword `chapter.<id>`, in one short word. */
export type Chapter = 'scores' | 'skills' | 'weapons' | 'spells' | 'gear' | 'health' | 'notes'

interface BlockProps {
  title: string
  chapter?: Chapter
  /** Buttons or figures at the end of the title's line. */
  aside?: ReactNode
  className?: string
  children?: ReactNode
}

/** A titled part of a sheet or a pane. */
export function Block({ title, chapter, aside, className, children }: BlockProps): ReactNode {
  return (
    <section className={classes('block', className)} data-chapter={chapter}>
      <header>
        <h3>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  )
}

/** A block that opens on request. */
export function Fold({
  title,
  children,
  ...details
}: {
  title: string
  open?: boolean
  onToggle?(): void
  children: ReactNode
}): ReactNode {
  return (
    <details className="fold" {...details}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  )
}

/** Says why there is nothing here, and what to do next. */
export function Empty({
  icon: Icon,
  text,
  children,
}: {
  icon?: LucideIcon
  text: string
  children?: ReactNode
}): ReactNode {
  return (
    <div className="empty">
      {Icon && <Icon aria-hidden />}
      <p>{text}</p>
      {children && <div className="row">{children}</div>}
    </div>
  )
}

export function Chip({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`chip ${tone}`}>{children}</span>
}

interface StatProps {
  label: string
  /** Makes the whole line a button, as for a skill that can be rolled. */
  onClick?: (() => void) | undefined
  /** Played down, as for a skill that was never learnt. */
  faint?: boolean
  children: ReactNode
}

/** A name, a dotted leader and a value. Lines go in a `.stats` element, which lays them out in columns. */
export function Stat({ label, onClick, faint, children }: StatProps): ReactNode {
  const className = classes('stat', faint && 'faint')
  const content = (
    <>
      <span className="name">{label}</span> <span className="value">{children}</span>
    </>
  )
  if (!onClick) return <div className={className}>{content}</div>
  return (
    <button type="button" className={className} onClick={onClick}>
      {content}
    </button>
  )
}
