import { Pencil, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Evening, maxTextLength } from '../../table/campaign/notebook/notebook.ts'
import { Recap } from '../campaign/recap/recap.tsx'
import type { Action } from '../core/forms/actions.ts'
import { field } from '../core/forms/fields.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { Dialog, useOpen } from '../parts/dialog.tsx'
import { ResumedDraft, useDraft } from '../parts/forms/draft.tsx'
import { ActionButton } from '../parts/forms/form.tsx'
import { TextInput } from '../parts/forms/inputs.tsx'
import { Block } from '../parts/layout.tsx'
import { useT } from './words.ts'

function EveningForm({ evening }: { evening: Evening }): ReactNode {
  const t = useT()
  const { send, place } = useTable()
  const { id } = evening
  const draft = useDraft<{ name?: string; summary?: string; base?: string }>(`${place}.evening.${id}`)
  const { name, summary, base = evening.summary } = { ...evening, ...draft.value }

  async function save(): Promise<boolean> {
    const isSaved = await send('describeEvening', { id, ...draft.value })
    if (isSaved) draft.keep(undefined)
    return isSaved
  }

  return (
    <Dialog
      title={t('ui.editNamed', { name: evening.name })}
      submit={t('ui.apply')}
      disabled={summary.length > maxTextLength}
      onSubmit={save}
    >
      <ResumedDraft draft={draft} />
      <TextInput
        label={t('ui.name')}
        maxLength={80}
        value={name}
        onChange={(name) => draft.keep({ ...draft.value, name })}
      />
      <TextInput
        first
        long
        label={t('story.evening.summary')}
        value={summary}
        onChange={(summary) => draft.keep({ ...draft.value, summary, base })}
      />
    </Dialog>
  )
}

export function Evenings(): ReactNode {
  const t = useT()
  const { evenings, isGm } = useTable()
  const open = useOpen()
  const dates = new Intl.DateTimeFormat(t.language, { dateStyle: 'long' })

  const begin: Action = {
    id: 'beginEvening',
    pane: 'party',
    label: t('story.evening.begin'),
    fields: [
      field.text('name', t('ui.name'), { value: t('story.evening.defaultName', { number: evenings.length + 1 }) }),
    ],
  }
  return (
    <>
      <div className="row">
        <p className="hint grows">{t(evenings.length === 0 ? 'story.evening.none' : 'story.evening.help')}</p>
        {isGm && <ActionButton icon={Plus} action={begin} />}
      </div>
      {evenings.toReversed().map((evening) => (
        <Block
          key={evening.id}
          title={evening.name}
          aside={
            <>
              <small>{dates.format(evening.sentAt)}</small>
              {isGm && (
                <Button
                  small
                  look="quiet"
                  icon={Pencil}
                  label={t('ui.editNamed', { name: evening.name })}
                  onClick={() => open(<EveningForm evening={evening} />)}
                />
              )}
              <Button small onClick={() => open(<Recap evening={evening} />)}>
                {t('ui.recap')}
              </Button>
            </>
          }
        >
          {evening.summary && <p className="prose">{evening.summary}</p>}
        </Block>
      ))}
      <Block
        title={t(evenings.length === 0 ? 'story.evening.whole' : 'story.evening.before')}
        aside={
          <Button small onClick={() => open(<Recap evening="before" />)}>
            {t('ui.recap')}
          </Button>
        }
      />
    </>
  )
}
