import './style.css'
import { type ReactNode, useState } from 'react'
import type { Language } from '../../engine/words/translate.ts'
import type { SourceFile } from '../../table/adventure/archive.ts'
import type { ImportResult } from '../../table/adventure/bundle.ts'
import { overLimit } from '../../table/files/sizes.ts'
import { type Conversion, convertFoundry } from '../../table/foundry/convert.ts'
import { bundleOf, type Piece } from '../../table/foundry/pieces.ts'
import type { LevelReader } from '../../table/foundry/read.ts'
import { levelMegabytes } from '../../table/routes.ts'
import { sourceOf } from '../adventure/files.ts'
import { importBundle } from '../adventure/import-bundle.ts'
import { useFresh } from '../core/browser/loading.ts'
import { useRemembered } from '../core/browser/storage.ts'
import { withWords } from '../core/more-words.tsx'
import { call } from '../core/network/api.ts'
import { attempt } from '../core/notices.ts'
import { type TableClient, useTable } from '../core/table.ts'
import { useLibrary } from '../library/place.ts'
import { Button } from '../parts/button.tsx'
import { Dialog, useClose } from '../parts/dialog.tsx'
import { FileDrop } from '../parts/forms/file-drop.tsx'
import { Problem } from '../parts/problem.tsx'
import { type Choices, Preview } from './preview.tsx'
import { UsualRules } from './usual-rules.tsx'
import { refuse, useT, words } from './words.ts'

function convert({ game, token }: TableClient, files: readonly SourceFile[], language: Language): Promise<Conversion> {
  const openLevel: LevelReader = (folder) => {
    const body = new Blob(folder.map(({ bytes }) => bytes as BlobPart))
    if (body.size > levelMegabytes * 2 ** 20) refuse('fileTooLarge', overLimit(levelMegabytes, body.size))
    const sizes = Object.fromEntries(folder.map(({ path, bytes }) => [path, String(bytes.length)]))
    return call('POST foundry/level', token, body, '', sizes)
  }
  return convertFoundry(game, files, { language, openLevel })
}

function chosen(pieces: readonly Piece[], { unticked, roles }: Choices): Piece[] {
  return pieces
    .filter(({ key }) => !unticked.has(key))
    .map((piece) => {
      const [{ character }, role] = [piece, roles[piece.key]]
      return character && role ? { ...piece, character: { ...character, sheet: { ...character.sheet, role } } } : piece
    })
}

function Outcome({ result: { counts, things } }: { result: ImportResult }): ReactNode {
  const t = useT()
  const kept = things.filter(({ fate, name }) => fate === 'kept' && name).map(({ name }) => name)
  const hasChanged = counts.added + counts.updated > 0
  const [openLibrary, close] = [useLibrary(), useClose()]

  function browse(): void {
    close()
    openLibrary()
  }

  return (
    <Dialog
      title={t('ui.foundry')}
      submit={t('foundryUi.finish')}
      onSubmit={() => true}
      footer={<Button onClick={browse}>{t('foundryUi.browse')}</Button>}
    >
      <div className="stack" role="status">
        <p>
          <strong>{t(hasChanged ? 'foundryUi.done' : 'foundryUi.nothingNew')}</strong>
        </p>
        <ul className="plain-list">
          {(['added', 'updated', 'kept', 'same'] as const).map(
            (fate) =>
              counts[fate] > 0 && (
                <li key={fate}>
                  {t(`foundryUi.${fate}`, { count: counts[fate] })}{' '}
                  {fate === 'kept' && <small>{kept.join(', ')}</small>}
                </li>
              ),
          )}
        </ul>
        {hasChanged && <p className="hint">{t('foundryUi.where')}</p>}
        <UsualRules />
      </div>
    </Dialog>
  )
}

function Importer({ files: given = [] }: { files?: readonly File[] }): ReactNode {
  const t = useT()
  const table = useTable()
  const [picking, setPicking] = useState(() => ({ turn: 0, files: given.map(sourceOf) }))
  const [unticked, setUnticked] = useState<Choices['unticked']>(new Set())
  // Remembered, or the next import would bring back the guess that the GM has corrected.
  const [roles, setRoles] = useRemembered<Choices['roles']>(`foundryRoles.${table.place}`, {})
  const choices = { unticked, roles }
  const [result, setResult] = useState<ImportResult>()
  const [isSending, setSending] = useState(false)
  const { turn, files } = picking
  const more = files.length > 0
  const { value: conversion, failure } = useFresh(String(turn), async () =>
    more ? convert(table, files, t.language) : undefined,
  )
  if (result) return <Outcome result={result} />

  const labels = {
    drop: t('foundryUi.drop'),
    files: t('foundryUi.files', { more }),
    folder: t('foundryUi.folder', { more }),
  }
  const pieces = chosen(conversion?.pieces ?? [], choices)

  /** A folder that is picked again replaces itself whole: a database's files change their names as it is used. */
  function add(picked: File[]): void {
    const added = picked.map(sourceOf)
    const topOf = ({ path }: SourceFile): string | undefined => path.split('/')[0]
    const tops = new Set(added.map(topOf))
    const kept = failure ? [] : files.filter((file) => !tops.has(topOf(file)))
    setPicking({ turn: turn + 1, files: [...kept, ...added] })
  }

  function startOver(): void {
    setPicking({ turn: turn + 1, files: [] })
    setUnticked(new Set())
  }

  function choose(next: Choices): void {
    setUnticked(next.unticked)
    setRoles(next.roles)
  }

  async function send(): Promise<false> {
    setSending(true)
    await attempt(async () => {
      const { content } = await table.connection.fetch('content')
      setResult(await importBundle(table, bundleOf(pieces, content), { name: 'Foundry' }))
    })
    setSending(false)
    return false
  }

  return (
    <Dialog
      title={t('ui.foundry')}
      submit={isSending ? t('foundryUi.sending') : t('foundryUi.submit', { count: pieces.length })}
      disabled={pieces.length === 0}
      onSubmit={send}
    >
      <FileDrop accept=".db,.json,.yml,.yaml,.zip" labels={labels} isSmall={more} onPick={add}>
        {more && (
          <Button small look="quiet" onClick={startOver}>
            {t('foundryUi.startOver')}
          </Button>
        )}
      </FileDrop>
      {!more && <p className="hint">{t('foundryUi.help')}</p>}
      {more && !conversion && !failure && <p role="status">{t('foundryUi.reading')}</p>}
      <Problem label={failure} />
      {conversion && <Preview conversion={conversion} choices={choices} onChange={choose} />}
    </Dialog>
  )
}

/** Shows what Foundry's files hold, and imports what the GM leaves ticked. */
export const ImportFoundry = withWords(Importer, words)
