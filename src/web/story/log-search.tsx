import { type ReactNode, useState } from 'react'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { Id } from '../../engine/state.ts'
import type { LogPage } from '../../table/protocol.ts'
import { useSearch } from '../core/browser/searching.ts'
import { named } from '../core/forms/fields.ts'
import { attempt } from '../core/notices.ts'
import { everyone } from '../core/people.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { Select, TextInput } from '../parts/forms/inputs.tsx'
import { LogEntry } from '../table/log/entry.tsx'
import { useT } from './words.ts'

const batch = 40

export function LogSearch({ who: first }: { who: Id | undefined }): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, connection, viewAs, status, log } = table
  const [who, setWho] = useState(first)
  const [text, setText] = useState('')
  const [longer, setLonger] = useState<LogPage & { key: string }>()
  const search = { type: 'searchLog', text, who, language: t.language, limit: batch, ...viewAs } as const
  const key = JSON.stringify(search)
  const { value, failure } = useSearch(`${key}${log.entries.at(-1)?.id}`, async () => ({
    key,
    ...(await connection.query(search)),
  }))
  const found = longer?.key === key ? longer : value
  const isCurrent = found?.key === key

  async function showMore({ entries }: LogPage): Promise<void> {
    const earlier = await connection.query({ ...search, before: entries[0]?.id })
    setLonger({ key, entries: [...earlier.entries, ...entries], more: earlier.more })
  }

  function summary(): string {
    if (failure) return t(failure)
    if (!isCurrent) return t(status === 'online' ? 'story.log.searching' : 'ui.offline')
    return t(found.more ? 'story.log.foundMore' : 'story.log.found', { count: found.entries.length })
  }

  // An entry may have been undone since it was found.
  const live = new Map(log.entries.map((entry) => [entry.id, entry]))
  const away = named(entitiesOfKind(table.entities, 'awayHead'))
  return (
    <>
      <div className="fields">
        <TextInput label={t('story.log.words')} maxLength={200} value={text} onChange={setText} />
        <Select
          label={t('ui.who')}
          options={[{ value: undefined, label: t('story.log.anyone') }, ...everyone(table), ...away]}
          value={who}
          onChange={setWho}
        />
      </div>
      <p className="hint" role="status">
        {summary()}
      </p>
      {found?.entries.toReversed().map((entry) => (
        <div key={entry.id}>
          <small>{t(game.time.date(entry.time))}</small>
          <LogEntry entry={live.get(entry.id) ?? entry} />
        </div>
      ))}
      {isCurrent && found.more && (
        <div className="row">
          <Button onClick={() => attempt(() => showMore(found))}>{t('story.log.more')}</Button>
        </div>
      )}
    </>
  )
}
