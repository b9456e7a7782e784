import { type ReactNode, useState } from 'react'
import { onDemand } from '../../../../parts/on-demand.ts'
import { useT } from '../../words.ts'

const Markdown = onDemand('Markdown', () => import('../../../../library/markdown.tsx'))

/** Whether it fits on the line of its spell or its mark. */
export function isBrief(text: string): boolean {
  return text.length <= 120 && !/[\n*[\\]/.test(text)
}

/** The text of a spell or of a mark, under its line. */
export function Effect({ text }: { text: string }): ReactNode {
  const t = useT()
  const [isOpen, setOpen] = useState(false)
  return (
    <details className="fold effect" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('rdd.readText')}</summary>
      {isOpen && <Markdown text={text} />}
    </details>
  )
}
