import {
  Bold,
  Gem,
  Heading,
  IdCard,
  Italic,
  Link,
  List,
  Lock,
  type LucideIcon,
  Speech,
  Swords,
  Table,
} from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../engine/state.ts'
import { type FenceKind, fenceWords } from '../../../table/story/blocks.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { type Key, useT } from '../words.ts'
import { around, beforeLines, block, callout, fenced, type Mark } from './marks.ts'

const InsertLines = onDemand('InsertLines', () => import('./insert-lines.tsx'))

interface ToolbarProps {
  page: Id
  /** The page is the GM's own, so it may hold what is played. */
  isGms: boolean
  apply(mark: Mark): void
  /** The button for a picture. */
  children?: ReactNode
}

export function Toolbar({ page, isGms, apply, children }: ToolbarProps): ReactNode {
  const t = useT()
  const open = useOpen()
  const wordOf = (kind: FenceKind): string => fenceWords[kind][t.language === 'fr' ? 1 : 0]
  const some = t('story.mark.placeholder')
  const mark = (icon: LucideIcon, name: Key, change: Mark): ReactNode => (
    <Button small look="quiet" icon={icon} label={t(name)} onClick={() => apply(change)} />
  )
  const tool = (icon: LucideIcon, name: Key, onClick: () => void): ReactNode => (
    <Button small look="quiet" icon={icon} onClick={onClick}>
      {t(name)}
    </Button>
  )
  const askFor = (kind: 'encounter' | 'loot') => (): void =>
    open(
      <InsertLines
        kind={kind}
        page={page}
        // Once the dialog has closed, so that the text can take the focus.
        onDone={(lines) => setTimeout(() => apply(block(`\`\`\`${wordOf(kind)}\n${lines.join('\n')}\n\`\`\``)))}
      />,
    )
  return (
    <div className="toolbar">
      <div>
        {mark(Heading, 'story.mark.heading', beforeLines('## '))}
        {mark(Bold, 'story.mark.bold', around('**', '**', some))}
        {mark(Italic, 'story.mark.italic', around('_', '_', some))}
        {mark(List, 'story.mark.list', beforeLines('- '))}
        {mark(Table, 'story.mark.table', block(t('story.mark.table.text')))}
        {mark(Link, 'story.mark.link', around('[[', ']]', t('ui.name')))}
        {isGms && children}
      </div>
      {isGms && (
        <div>
          {tool(Speech, 'story.mark.read', () => apply(callout(t.language === 'fr' ? 'lire' : 'read', some)))}
          {tool(Lock, 'story.callout.secret', () => apply(callout('secret', some)))}
          {tool(Swords, 'story.encounter', askFor('encounter'))}
          {tool(Gem, 'story.loot', askFor('loot'))}
          {tool(IdCard, 'story.stats', () => apply(fenced(wordOf('stats'), t('story.stats.placeholder'))))}
        </div>
      )}
    </div>
  )
}
