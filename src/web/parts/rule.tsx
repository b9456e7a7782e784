import { BookOpen } from 'lucide-react'
import { createContext, type ReactNode, use } from 'react'
import type { Game, RuleEntry } from '../../engine/game.ts'
import { useLoaded } from '../core/loading.ts'
import { useT } from '../core/wording.tsx'
import { Dialog, useOpen } from './dialog.tsx'
import { Chip } from './layout.tsx'

/** The game whose rules are cited on this page. */
export const CurrentGame = createContext<Game | undefined>(undefined)

export function useReference(): Record<string, RuleEntry> | undefined {
  const game = use(CurrentGame)
  const { language } = useT()
  return useLoaded(language, async () => game?.reference(language)).value
}

export function RuleDialog({ rule }: { rule: string }): ReactNode {
  const t = useT()
  const reference = useReference()
  if (!reference) return null
  const entry = reference[rule]
  return (
    <Dialog title={entry?.title ?? rule}>
      <p className="prose">{entry?.summary ?? t('ui.rule.unknown')}</p>
      {entry && (
        <p className="row">
          <Chip tone={entry.origin === 'ruling' ? 'bad' : 'plain'}>{t(`ui.origin.${entry.origin}`)}</Chip>
          <small>{rule}</small>
        </p>
      )}
    </Dialog>
  )
}

/** Opens a rule's entry. With children it is a link in the text; without, a small book. */
export function RuleLink({ rule, children }: { rule: string | undefined; children?: ReactNode }): ReactNode {
  const t = useT()
  const open = useOpen()
  if (!rule) return children
  const name = t('ui.rule.open', { rule })
  return (
    <button
      type="button"
      className={children ? 'rule-link' : 'button quiet small bare'}
      title={name}
      aria-label={children ? undefined : name}
      onClick={() => open(<RuleDialog rule={rule} />)}
    >
      {children ?? <BookOpen aria-hidden />}
    </button>
  )
}
