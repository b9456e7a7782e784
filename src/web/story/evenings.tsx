import { Pencil, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { type Evening, maxTextLength } from '../../table/campaign/notebook/notebook.ts'
import type { Want } from '../../table/protocol.ts'
import type { EveningHead } from '../../table/views/heads.ts'
import { recentEvenings } from '../../table/views/on-demand.ts'
import type { Action } from '../core/forms/actions.ts'
import { field } from '../core/forms/fields.ts'
import { useWanted } from '../core/network/use-wanted.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { Dialog, useOpen } from '../parts/dialog.tsx'
import { ResumedDraft, useDraft } from '../parts/forms/draft.tsx'
import { ActionButton } from '../parts/forms/form.tsx'
import { TextInput } from '../parts/forms/inputs.tsx'
import { Block } from '../parts/layout.tsx'
import { Recap } from '../table/dialogs.ts'
import { eveningsOf } from '../table/recap/evenings.ts'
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

function OneEvening({ head }: { head: EveningHead }): ReactNode {
  const t = useT()
  const { isGm, view } = useTable()
  const open = useOpen()
  const evening = view[`evening:${head.id}`]
  const aside = (
    <>
      <small>{new Intl.DateTimeFormat(t.language, { dateStyle: 'long' }).format(head.sentAt)}</small>
      {isGm && evening && (
        <Button
          small
          look="quiet"
          icon={Pencil}
          label={t('ui.editNamed', { name: head.name })}
          onClick={() => open(<EveningForm evening={evening} />)}
        />
      )}
      <Button small onClick={() => open(<Recap evening={head} />)}>
        {t('ui.recap')}
      </Button>
    </>
  )
  return (
    <Block title={head.name} aside={aside}>
      {evening?.summary && <p className="prose">{evening.summary}</p>}
    </Block>
  )
}

export function Evenings(): ReactNode {
  const t = useT()
  const table = useTable()
  const { isGm, connection } = table
  const open = useOpen()
  const evenings = eveningsOf(table)
  const [count, setCount] = useState(recentEvenings)
  const summariesOf = (latest: number): Want[] => evenings.slice(-latest).map(({ id }) => `evening:${id}` as const)
  const listed = evenings.slice(-count).reverse()
  useWanted(...(count > recentEvenings ? summariesOf(count) : []))

  async function showEarlier(): Promise<void> {
    await connection.fetch(...summariesOf(count + recentEvenings))
    setCount(count + recentEvenings)
  }

  const begin: Action = {
    id: 'beginEvening',
    pane: 'party',
    label: t('story.evening.begin'),
    submit: t('story.evening.start'),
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
      {listed.map((head) => (
        <OneEvening key={head.id} head={head} />
      ))}
      {evenings.length > count && (
        <div className="row">
          <Button onClick={showEarlier}>{t('story.evening.earlier')}</Button>
        </div>
      )}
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
