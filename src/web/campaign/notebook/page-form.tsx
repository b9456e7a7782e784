import type { ReactNode } from 'react'
import type { Id } from '../../../engine/state.ts'
import { maxTextLength } from '../../../table/campaign/notebook/notebook.ts'
import type { Page } from '../../../table/story/page.ts'
import { recall } from '../../core/browser/storage.ts'
import { useTable } from '../../core/table.ts'
import { Dialog } from '../../parts/dialog.tsx'
import { type Draft, ResumedDraft, useDraft } from '../../parts/forms/draft.tsx'
import { Flag, TextInput } from '../../parts/forms/inputs.tsx'
import { useT } from '../../words.ts'

/** Only the fields that were changed, and the text that they started from. */
type Changes = Partial<Pick<Page, 'title' | 'text' | 'shared'>> & { base?: string }

/** The id of a page that is yet to be saved. */
export const newPage = 'new'

/** By page. One whose page has gone meanwhile is still there, and saves as a new page. */
export function usePageDrafts(): Draft<Record<Id, Changes>> {
  return useDraft(`${useTable().place}.pages`)
}

export function PageForm({ id }: { id: Id }): ReactNode {
  const t = useT()
  const { view, send, place } = useTable()
  const page = view[`page:${id}`]
  const drafts = usePageDrafts()
  const draft: Draft<Changes> = {
    value: drafts.value?.[id],
    keep(changes) {
      const { [id]: _old, ...others } = recall<Record<Id, Changes>>(`unsaved.${place}.pages`) ?? {}
      drafts.keep(changes ? { ...others, [id]: changes } : others)
    },
  }
  const { title = '', text = '', shared = false } = { ...page, ...draft.value }
  const base = draft.value?.base ?? page?.text
  const change = (changes: Changes): void => draft.keep({ ...draft.value, ...changes })

  async function save(): Promise<boolean> {
    const isSaved = await send('writePage', {
      id: page?.id,
      title: title.trim() || t('ui.page.untitled'),
      text,
      shared,
      base,
    })
    if (isSaved) draft.keep(undefined)
    return isSaved
  }

  return (
    <Dialog
      title={page ? t('ui.editNamed', { name: page.title }) : t('ui.page.new')}
      submit={t('ui.save')}
      disabled={text.length > maxTextLength}
      onSubmit={save}
    >
      <ResumedDraft draft={draft} />
      <TextInput
        first
        label={t('ui.page.title')}
        maxLength={80}
        value={title}
        onChange={(title) => change({ title })}
      />
      <TextInput long label={t('ui.page.text')} value={text} onChange={(text) => change({ text, base })} />
      <Flag
        label={t('ui.page.shared')}
        hint={t('ui.page.shared.help')}
        value={shared}
        onChange={(shared) => change({ shared })}
      />
    </Dialog>
  )
}
