import { type ReactNode, useState } from 'react'
import { isSame, own } from '../../engine/data.ts'
import type { ContentList } from '../../engine/rules/content.ts'
import { languages, translator } from '../../engine/words/translate.ts'
import { randomId } from '../../table/campaign/ids.ts'
import { listingOf, mayWaitBackstage } from '../../table/campaign/lists/listings.ts'
import { listsOf } from '../../table/campaign/lists/lists.ts'
import { readCsv } from '../../table/files/csv/read.ts'
import { type Pack, readPack } from '../../table/files/packs.ts'
import { decodeText } from '../../table/files/text.ts'
import { wordingOf } from '../../table/narration/wording.ts'
import { bundleMegabytes } from '../../table/routes.ts'
import { importBundle } from '../adventure/import-bundle.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { call } from '../core/network/api.ts'
import { useWanted } from '../core/network/use-wanted.ts'
import { attempt } from '../core/notices.ts'
import { type TableClient, useTable } from '../core/table.ts'
import { Dialog } from '../parts/dialog.tsx'
import { Flag } from '../parts/forms/inputs.tsx'
import { Block } from '../parts/layout.tsx'
import { Problem } from '../parts/problem.tsx'
import { type Translator, useT, wordFor } from './words.ts'

async function read(file: File, { game, content }: TableClient, t: Translator, list?: ContentList): Promise<Pack> {
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), bundleMegabytes)
  if (!list || (/^\s*[{[]/.test(text) && !file.name.toLowerCase().endsWith('.csv'))) return readPack(text, game)
  const others = languages.filter((language) => language !== t.language)
  const ts = await Promise.all(others.map(async (language) => translator(language, await wordingOf(language, game))))
  return readCsv(text, { game, content, list, ts: [t, ...ts], newId: randomId })
}

const maxNames = 60

type Fate = 'added' | 'changed' | 'retired' | 'same'

/** What the pack would do to each list, by name. */
function changesOf(table: TableClient, t: Translator, pack: Pack): { list: ContentList; names: [Fate, string[]][] }[] {
  return listsOf(table.game).flatMap((list) => {
    const entries = Object.entries(own(pack.content, list.kind) ?? {}).map(
      ([id, { entry, retired, description, secret }]) => {
        const [known, old = {}] = [list.get(table, id), listingOf(table, list.kind, id)]
        const hasSameTexts =
          (description ?? old.description) === old.description && (secret ?? old.secret) === old.secret
        const isAsItIs = !old.retired && hasSameTexts && (!entry || isSame(list.schema.safeParse(known).data, entry))
        const fate: Fate = retired ? 'retired' : !known ? 'added' : isAsItIs ? 'same' : 'changed'
        return { fate, name: entry?.name ?? t(list.label(table, id)) }
      },
    )
    const fates = [...new Set(entries.map(({ fate }) => fate))].sort()
    const names = fates.map((fate): [Fate, string[]] => [
      fate,
      entries.flatMap((each) => (each.fate === fate ? each.name : [])),
    ])
    return entries.length > 0 ? [{ list, names }] : []
  })
}

/** Shows what a spreadsheet or a pack would change in the lists, then imports it. */
export function ImportContent({ file, list }: { file: File; list: ContentList | undefined }): ReactNode {
  const t = useT()
  const table = useTable()
  const [offered, setOffered] = useState(false)
  const isReady = useWanted('descriptions')
  const { value: pack, failure } = useLoaded(`${isReady}`, async () =>
    isReady ? read(file, table, t, list) : undefined,
  )
  const changes = pack ? changesOf(table, t, pack) : []
  const hasNew = changes.some(
    ({ list, names }) => mayWaitBackstage(list, '') && names.some(([fate]) => fate === 'added'),
  )
  const [characters, pages] = [pack?.characters?.length ?? 0, pack?.pages?.length ?? 0]
  const isBundle = pack !== undefined && characters + pages > 0
  const changesSomething = isBundle || changes.some(({ names }) => names.some(([fate]) => fate !== 'same'))
  // A pack may be more than a socket takes.
  const send = (): Promise<unknown> =>
    isBundle
      ? importBundle(table, pack, { name: file.name.slice(0, 200) })
      : call('POST content', table.token, new Blob([JSON.stringify({ content: pack?.content, offered })]))
  return (
    <Dialog
      title={file.name}
      submit={t('library.import')}
      disabled={!pack || (!changesSomething && t('library.import.nothingNew'))}
      onSubmit={() => attempt(send)}
    >
      {!pack && !failure && <p role="status">{t('library.import.reading')}</p>}
      <Problem label={failure} />
      {changes.map(({ list, names }) => (
        <Block key={list.kind} title={t(wordFor('content', list.kind))}>
          {names.map(([fate, each]) => (
            <p key={fate}>
              <b>{t(`library.will.${fate}`, { count: each.length })}</b>{' '}
              {fate !== 'same' && each.slice(0, maxNames).join(', ')}
              {fate !== 'same' && each.length > maxNames && '…'}
            </p>
          ))}
        </Block>
      ))}
      {isBundle && <p>{t('library.import.bundle', { characters, pages })}</p>}
      {hasNew && !isBundle && (
        <Flag
          label={t('library.import.offer')}
          hint={t('library.import.offer.help')}
          value={offered}
          onChange={setOffered}
        />
      )}
      {pack && pack.warnings.length > 0 && (
        <p className="toned bad">{pack.warnings.map((warning) => t(warning)).join(' ')}</p>
      )}
    </Dialog>
  )
}
