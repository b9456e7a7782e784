import { BookOpen } from 'lucide-react'
import { createContext, type ReactNode, use } from 'react'
import type { GameBasics, RuleEntry } from '../../engine/game.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { useT } from '../words.ts'
import { useOpen } from './dialog.tsx'
import { onDemand } from './on-demand.ts'

/** The game whose rules are cited on this page. */
export const CurrentGame = createContext<GameBasics | undefined>(undefined)

export function useReference(): Record<string, RuleEntry> | undefined {
  const game = use(CurrentGame)
  const { language } = useT()
  return useLoaded(language, async () => game?.reference(language)).value
}

const OneRule = onDemand('OneRule', () => import('../tools/rules/rule-dialog.tsx'))

export function RuleDialog({ rule }: { rule: string }): ReactNode {
  const game = use(CurrentGame)
  return game && <OneRule game={game} id={rule} />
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
