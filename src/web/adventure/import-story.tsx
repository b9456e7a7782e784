import './style.css'
import { type ReactNode, useState } from 'react'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { Id } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import { gameTitle } from '../../games/index.ts'
import { archiveLimits } from '../../table/adventure/archive.ts'
import { type Adventure, readAdventure } from '../../table/adventure/reading/read.ts'
import { surveyOf } from '../../table/adventure/survey.ts'
import { randomId } from '../../table/campaign/ids.ts'
import { useFresh } from '../core/browser/loading.ts'
import { MoreWords } from '../core/more-words.tsx'
import { useWanted } from '../core/network/use-wanted.ts'
import { notify, reasonOf } from '../core/notices.ts'
import { type TableClient, useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { FileDrop } from '../parts/forms/file-drop.tsx'
import { Flag } from '../parts/forms/inputs.tsx'
import { Problem } from '../parts/problem.tsx'
import { picturesIn } from '../showing/pictures.ts'
import { sourceOf } from './files.ts'
import { Preview, type Reading } from './preview.tsx'
import { sendAdventure } from './send.ts'
import { useT, word, words } from './words.ts'

interface ImportStoryProps {
  /** Without them, it asks for some. */
  files?: File[] | undefined
  /** The page under which the new ones go. */
  parent?: Id | undefined
  onImported(firstPage: Id): void
}

async function read(table: TableClient, files: readonly File[]): Promise<Reading> {
  const { game, entities, roster, view } = table
  const { adventure, leftOut } = await readAdventure(game, files.map(sourceOf), gameTitle)
  const campaign = { pages: entitiesOfKind(entities, 'pageHead'), characters: roster, pictures: picturesIn(view) }
  return { adventure, leftOut, survey: await surveyOf(game, adventure, table, campaign) }
}

/** Under keys that no earlier import has used. */
function copyOf(adventure: Adventure): Adventure {
  const mark = randomId()
  return {
    ...adventure,
    characters: adventure.characters.map((each) => ({ ...each, key: mark + each.key })),
    pages: adventure.pages.map(({ key, parent, ...page }) => ({
      ...page,
      key: mark + key,
      parent: parent && mark + parent,
    })),
  }
}

function ImportDialog({ files: given, parent, onImported }: ImportStoryProps): ReactNode {
  const t = useT()
  const table = useTable()
  const [picked, setPicked] = useState({ files: given, turn: 0 })
  const [isCopy, setCopy] = useState(false)
  const [sending, setSending] = useState<{ failure?: Label }>()
  const loaded = useFresh(String(picked.turn), async () => picked.files && read(table, picked.files))
  const { value: reading, failure = sending?.failure } = loaded
  const isReading = picked.files !== undefined && !reading && !failure
  const isSending = sending !== undefined && !sending.failure
  const sources = new Set(entitiesOfKind(table.entities, 'pageHead').map(({ source }) => source))
  const known = isSending ? 0 : (reading?.adventure.pages.filter(({ key }) => sources.has(key)).length ?? 0)

  function pick(files: File[] | undefined): void {
    setSending(undefined)
    setCopy(false)
    setPicked(({ turn }) => ({ files, turn: turn + 1 }))
  }

  async function send(): Promise<boolean> {
    if (!reading) return false
    const { adventure } = reading
    setSending({})
    try {
      const { counts, things } = await sendAdventure(table, isCopy ? copyOf(adventure) : adventure, parent)
      notify(word('event.bundleImported', { name: adventure.name, named: true, ...counts }))
      const first = things.find(({ kind }) => kind === 'page')
      if (first) onImported(first.id)
      return true
    } catch (thrown) {
      setSending({ failure: reasonOf(thrown) })
      return false
    }
  }

  return (
    <Dialog
      wide={reading !== undefined}
      title={reading ? t('import.named', { name: reading.adventure.name }) : t('import.title')}
      {...(reading && { submit: t(known > 0 && !isCopy ? 'import.update' : 'import.submit'), onSubmit: send })}
      disabled={isSending && t('import.sending')}
      footer={reading && !isSending && <Button onClick={() => pick(undefined)}>{t('import.other')}</Button>}
    >
      <Problem label={failure} />
      {isReading && <p role="status">{t('import.reading')}</p>}
      {!isReading && !reading && (
        <>
          <FileDrop
            accept=".md,.markdown,.txt,.html,.htm,.docx,.zip,.yaml,image/*"
            labels={{ drop: t('import.drop'), files: t('import.files'), folder: t('import.folder') }}
            onPick={pick}
          />
          <p className="hint">{t('import.help', archiveLimits)}</p>
        </>
      )}
      {reading && (
        <p className="hint">{t(known > 0 && !isCopy ? 'import.known' : 'import.backstage', { count: known })}</p>
      )}
      {known > 0 && <Flag label={t('import.copy')} value={isCopy} onChange={setCopy} />}
      {reading && <Preview {...reading} />}
    </Dialog>
  )
}

export function ImportStory(props: ImportStoryProps): ReactNode {
  const isReady = useWanted('pageHead:', 'picture:', 'content')
  return <MoreWords words={words}>{isReady && <ImportDialog {...props} />}</MoreWords>
}
