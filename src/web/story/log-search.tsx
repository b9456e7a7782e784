import { type ReactNode, useDeferredValue, useMemo, useState } from 'react'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { Id } from '../../engine/state.ts'
import { matches } from '../../engine/words/text.ts'
import { speaker } from '../../table/narration/narrate.ts'
import { retell } from '../../table/narration/retell.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { readBack } from '../core/journal.ts'
import { everyone } from '../core/people.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { Select, TextInput } from '../parts/forms/inputs.tsx'
import { LogEntry } from '../table/log/entry.tsx'
import { useT } from './words.ts'

const maxShown = 40

/** The server sends only what this seat may see, and the words are matched here, in the reader's language. */
export function LogSearch({ who: first }: { who: Id | undefined }): ReactNode {
  const t = useT()
  const table = useTable()
  const { game } = table
  const [who, setWho] = useState(first)
  const [typed, setTyped] = useState('')
  const [before, setBefore] = useState<Id>()
  const [shown, setShown] = useState(maxShown)
  const wanted = useDeferredValue(typed)
  const { value: page, failure } = useLoaded(before ?? '', () => readBack(table, { before }))
  const told = useMemo(
    () =>
      (page?.entries ?? []).map((entry) => ({
        entry,
        text: `${entry.kind === 'chat' ? speaker(t, entry.by) : ''} ${retell(game, t, entry, {})}`,
      })),
    [page, game, t],
  )
  const found = told.filter(({ entry, text }) => (!who || who in entry.names) && matches(text, wanted)).reverse()
  const away = entitiesOfKind(table.entities, 'away').map(({ character }) => ({
    value: character.id,
    label: character.name,
  }))
  return (
    <>
      <div className="fields">
        <TextInput label={t('story.log.words')} value={typed} onChange={setTyped} />
        <Select
          label={t('ui.who')}
          options={[{ value: undefined, label: t('story.log.anyone') }, ...everyone(table), ...away]}
          value={who}
          onChange={setWho}
        />
      </div>
      <p className="hint" role="status">
        {failure ? t(failure) : page && t('story.log.found', { count: found.length })}
      </p>
      {found.slice(0, shown).map(({ entry }) => (
        <div key={entry.id}>
          <small>{t(game.time.date(entry.time))}</small>
          <LogEntry entry={entry} />
        </div>
      ))}
      <div className="row">
        {found.length > shown && <Button onClick={() => setShown(shown + maxShown)}>{t('story.log.more')}</Button>}
        {found.length <= shown && page?.more && (
          <Button onClick={() => setBefore(page.entries[0]?.id)}>{t('ui.log.older')}</Button>
        )}
      </div>
    </>
  )
}
