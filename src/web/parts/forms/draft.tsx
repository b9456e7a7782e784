import { type ReactNode, useState } from 'react'
import { useRemembered } from '../../core/browser/storage.ts'
import { offerBack } from '../../core/notices.ts'
import { useT, word } from '../../words.ts'
import { Button } from '../button.tsx'

export interface Draft<T> {
  /** Nothing, until something is typed. */
  value: T | undefined
  keep(value: T | undefined): void
}

/** What a form holds and has not saved. It stays in this browser when the form is closed or the page reloaded. */
export function useDraft<T>(name: string): Draft<T> {
  const [value, keep] = useRemembered<T | undefined>(`unsaved.${name}`, undefined)
  return { value, keep }
}

/** Says so when a form opens on an earlier draft, and lets it be discarded. */
export function ResumedDraft<T>({ draft: { value, keep } }: { draft: Draft<T> }): ReactNode {
  const t = useT()
  const [isResumed] = useState(value !== undefined)
  if (!isResumed || value === undefined) return null

  function discard(): void {
    keep(undefined)
    offerBack(word('ui.draft.discarded'), () => keep(value))
  }

  return (
    <div className="row">
      <p className="hint grows">{t('ui.draft.resumed')}</p>
      <Button small look="quiet" onClick={discard}>
        {t('ui.draft.discard')}
      </Button>
    </div>
  )
}
