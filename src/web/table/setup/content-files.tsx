import { FileDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { isSame, own } from '../../../engine/data.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { languages, translator } from '../../../engine/words/translate.ts'
import { randomId } from '../../../table/campaign/ids.ts'
import { listsOf } from '../../../table/campaign/lists/lists.ts'
import { decodeText } from '../../../table/files/character-file.ts'
import { readCsv } from '../../../table/files/csv/read.ts'
import { writeCsv } from '../../../table/files/csv/write.ts'
import { type Pack, readPack, writePack } from '../../../table/files/packs.ts'
import { listFileWording, wordingOf } from '../../../table/narration/wording.ts'
import { download } from '../../core/browser/clipboard.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { Wording } from '../../core/wording.tsx'
import { Button } from '../../parts/button.tsx'
import { Dialog, useOpen } from '../../parts/dialog.tsx'
import { FileButton } from '../../parts/forms/file-button.tsx'
import { Block } from '../../parts/layout.tsx'
import { type Translator, useT, wordFor } from '../../words.ts'

async function read(file: File, { game, content }: TableClient, t: Translator, list: ContentList): Promise<Pack> {
  const text = decodeText(new Uint8Array(await file.arrayBuffer()))
  if (/^\s*[{[]/.test(text) && !file.name.toLowerCase().endsWith('.csv')) return readPack(text, game)
  const others = languages.filter((language) => language !== t.language)
  const ts = await Promise.all(others.map(async (language) => translator(language, await wordingOf(language, game))))
  return readCsv(text, { game, content, list, ts: [t, ...ts], newId: randomId })
}

type Fate = 'added' | 'changed' | 'retired' | 'same'

/** What the pack would do to each list, by name. */
function changesOf(table: TableClient, t: Translator, pack: Pack): { list: ContentList; names: [Fate, string[]][] }[] {
  return listsOf(table.game).flatMap((list) => {
    const entries = Object.entries(own(pack.content, list.kind) ?? {}).map(([id, { entry, retired }]) => {
      const known = list.get(table, id)
      const isOffered = list.offered(table).some(([each]) => each === id)
      const isAsItIs = isOffered && isSame(list.schema.safeParse(known).data, entry)
      const fate: Fate = retired ? 'retired' : !known ? 'added' : isAsItIs ? 'same' : 'changed'
      return { fate, name: entry?.name ?? t(list.label(table, id)) }
    })
    const fates = [...new Set(entries.map(({ fate }) => fate))].sort()
    const names = fates.map((fate): [Fate, string[]] => [
      fate,
      entries.flatMap((each) => (each.fate === fate ? each.name : [])),
    ])
    return entries.length > 0 ? [{ list, names }] : []
  })
}

function Preview({ file, list }: { file: File; list: ContentList }): ReactNode {
  const t = useT()
  const table = useTable()
  const { value: pack, failure } = useLoaded('', () => read(file, table, t, list))
  const changes = pack ? changesOf(table, t, pack) : []
  return (
    <Dialog
      title={file.name}
      submit={t('ui.content.import')}
      disabled={!changes.some(({ names }) => names.some(([fate]) => fate !== 'same'))}
      onSubmit={() => table.send('importContent', { content: pack?.content })}
    >
      {failure && (
        <p className="toned dire" role="alert">
          {t(failure)}
        </p>
      )}
      {changes.map(({ list, names }) => (
        <Block key={list.kind} title={t(wordFor('content', list.kind))}>
          {names.map(([fate, each]) => (
            <p key={fate}>
              <b>{t(`ui.content.will.${fate}`, { count: each.length })}</b> {fate !== 'same' && each.join(', ')}
            </p>
          ))}
        </Block>
      ))}
      {pack && pack.warnings.length > 0 && (
        <p className="toned bad">{pack.warnings.map((warning) => t(warning)).join(' ')}</p>
      )}
    </Dialog>
  )
}

function Worded({ children }: { children: ReactNode }): ReactNode {
  return (
    <Wording game={useTable().game} more={listFileWording}>
      {children}
    </Wording>
  )
}

function Buttons({ list }: { list: ContentList }): ReactNode {
  const t = useT()
  const table = useTable()
  const open = useOpen()
  return (
    <div className="row">
      <FileButton
        small
        accept=".csv,.tsv,.txt,.json"
        onPick={(file) =>
          open(
            <Worded>
              <Preview file={file} list={list} />
            </Worded>,
          )
        }
      >
        {t('ui.content.importFile')}
      </FileButton>
      <Button
        small
        icon={FileDown}
        onClick={() => download(`${t(wordFor('content', list.kind))}.csv`, writeCsv(t, table, list), 'text/csv')}
      >
        {t('ui.content.exportCsv')}
      </Button>
      <Button
        small
        icon={FileDown}
        onClick={() => download(`${table.campaign.name}.paravent-content.json`, writePack(table.game, table.content))}
      >
        {t('ui.content.exportPack')}
      </Button>
    </div>
  )
}

/** A list to and from a spreadsheet, and all of the GM's content to and from a pack. */
export function ContentFiles({ list }: { list: ContentList }): ReactNode {
  return (
    <Worded>
      <Buttons list={list} />
    </Worded>
  )
}
