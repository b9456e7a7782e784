// What is live in running text.
import { createContext, Fragment, type ReactNode, use } from 'react'
import type { CheckReader } from '../../../table/story/checks.ts'
import { diceIn } from '../../../table/story/dice.ts'
import type { Names, Span } from '../../../table/story/names.ts'
import { useTable } from '../../core/table.ts'
import { classes } from '../../core/text.ts'
import { CheckButton } from '../checks/button.tsx'
import { type Linked, useStory } from '../context.ts'
import { useT } from '../words.ts'

/** Dice in a secret passage are rolled in secret. */
export const InSecret = createContext(false)

function DiceButton({ expression, children }: { expression: string; children: string }): ReactNode {
  const t = useT()
  const { send, seat } = useTable()
  const isSecret = use(InSecret)
  return (
    <button
      type="button"
      className="dice-link"
      title={t(isSecret ? 'story.roll.secret' : 'story.roll')}
      onClick={() => send('roll', { expression, to: isSecret ? seat.id : undefined })}
    >
      {children}
    </button>
  )
}

/** A link and not a button, since a button cannot run over two lines. */
export function NameLink({ linked, children }: { linked: Linked; children: string }): ReactNode {
  const { openBeside } = useStory()
  return (
    <a
      href={location.hash}
      className={classes('name-link', linked.type === 'unknown' && 'unknown')}
      onClick={(event) => {
        event.preventDefault()
        openBeside(linked)
      }}
    >
      {children}
    </a>
  )
}

type Live = Span & { draw(written: string): ReactNode }

interface Readers {
  names: Names
  hasDice: boolean
  checksIn?: CheckReader | undefined
}

export function liveText(text: string, { names, hasDice, checksIn }: Readers): ReactNode {
  const found: Live[] = [
    ...(checksIn?.(text) ?? []).map((check) => ({ ...check, draw: () => <CheckButton check={check} /> })),
    ...(hasDice ? diceIn(text) : []).map(({ expression, ...span }) => ({
      ...span,
      draw: (written: string) => <DiceButton expression={expression}>{written}</DiceButton>,
    })),
    ...names.mentionsIn(text).map(({ id, ...span }) => ({
      ...span,
      draw: (written: string) => <NameLink linked={{ type: 'character', id }}>{written}</NameLink>,
    })),
  ]
  if (found.length === 0) return text
  const pieces: ReactNode[] = []
  let reached = 0
  for (const { start, end, draw } of found.sort((a, b) => a.start - b.start)) {
    if (start < reached) continue
    pieces.push(text.slice(reached, start), <Fragment key={start}>{draw(text.slice(start, end))}</Fragment>)
    reached = end
  }
  return [...pieces, text.slice(reached)]
}
