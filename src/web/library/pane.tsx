import './style.css'
import { ChevronLeft, ClipboardPaste, Plus, X } from 'lucide-react'
import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react'
import { own } from '../../engine/data.ts'
import type { ContentList } from '../../engine/rules/content.ts'
import { mayWaitBackstage } from '../../table/campaign/lists/listings.ts'
import { MoreWords } from '../core/more-words.tsx'
import { useWanted } from '../core/network/use-wanted.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { TextInput } from '../parts/forms/inputs.tsx'
import { Block, Chip } from '../parts/layout.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { RuleLink } from '../parts/rule.tsx'
import { usePanelFocus } from '../parts/use-panel-focus.ts'
import { PasteStatBlock } from '../stat-blocks/dialogs.ts'
import { type Row, type Shelf, search, shelvesOf } from './catalogue.ts'
import { EntryCard } from './entry-card.tsx'
import { figuresOf, lineOf, sentence } from './figures.ts'
import { useLibraryPlace } from './place.ts'
import { type Key, useT, wordFor, words } from './words.ts'

const EntryForm = onDemand('EntryForm', () => import('./entry-form.tsx'))
const ContentFiles = onDemand('ContentFiles', () => import('./files.tsx'))

/** A list may have thousands. */
const rowsAtATime = 60

function sectionOf({ sheetOf, fixed, inForce, kind }: ContentList): 'lists' | 'foes' | 'rules' {
  if (sheetOf || kind === 'preparedEncounter') return 'foes'
  return fixed || inForce || kind.startsWith('house') ? 'rules' : 'lists'
}

const isWaiting = ({ listing }: Row): boolean => listing?.backstage === true && !listing.retired

function Shelves({ shelves }: { shelves: Shelf[] }): ReactNode {
  const t = useT()
  const { isGm } = useTable()
  const [, go] = useLibraryPlace()
  return (['lists', 'foes', 'rules'] as const).map((section) => {
    const shown = shelves.filter(({ list, rows }) => sectionOf(list) === section && (isGm || rows.length > 0))
    if (shown.length === 0) return null
    return (
      <Block key={section} title={t(`library.shelf.${section}`)}>
        <ul className="shelves">
          {shown.map(({ list: { kind }, rows }) => (
            <li key={kind}>
              <button type="button" onClick={() => go({ kind })}>
                <strong>{t(wordFor('content', kind))}</strong>{' '}
                <small>
                  {t('library.count', { count: rows.length })}
                  {isGm &&
                    rows.some(isWaiting) &&
                    ` · ${t('library.waiting', { count: rows.filter(isWaiting).length })}`}
                </small>
              </button>
            </li>
          ))}
        </ul>
      </Block>
    )
  })
}

function stateOf({ list, id, listing }: Row): Key | undefined {
  if (listing?.retired) return 'library.retired'
  if (listing?.backstage) return 'library.backstage'
  return listing?.entry && (own(list.entries, id) ? 'library.changed' : 'library.yours')
}

function Entries({ rows }: { rows: Row[] }): ReactNode {
  const t = useT()
  const table = useTable()
  const [place, go] = useLibraryPlace()
  const [limit, setLimit] = useState(rowsAtATime)
  return (
    <>
      <ul className="entries">
        {rows.slice(0, limit).map((row) => {
          const { list, id, name } = row
          const { kind } = list
          const state = table.isGm && stateOf(row)
          const figures = figuresOf(t, table, list, id)
          const gist = place.kind ? figures : [{ label: t(wordFor('content', kind)), text: '' }, ...figures]
          return (
            <li key={`${kind}/${id}`}>
              <button
                type="button"
                aria-current={place.entry?.kind === kind && place.entry.id === id}
                onClick={() => go({ ...place, entry: { kind, id } })}
              >
                <strong>{name}</strong> {state && <Chip tone={isWaiting(row) ? 'bad' : 'plain'}>{t(state)}</Chip>}{' '}
                <small>
                  {(place.kind && list.sheetOf && lineOf(t, list, id)) || sentence(gist.slice(0, 6), ' · ')}
                </small>
              </button>
            </li>
          )
        })}
      </ul>
      {rows.length > limit && (
        <Button small onClick={() => setLimit(limit * 3)}>
          {t('library.more', { count: rows.length - limit })}
        </Button>
      )}
    </>
  )
}

/** What a list is, and what the GM can do with all of it. */
function AboutList({ shelf: { list, rows } }: { shelf: Shelf }): ReactNode {
  const t = useT()
  const { isGm, send } = useTable()
  const open = useOpen()
  const [, go] = useLibraryPlace()
  const { kind } = list
  if (!isGm) return null
  const waiting = rows.filter(isWaiting).length
  const offered = rows.filter(({ id, listing }) => mayWaitBackstage(list, id) && !listing?.retired).length - waiting
  const add = (): void => open(<EntryForm list={list} onSaved={(id) => go({ kind, entry: { kind, id } })} />)
  const paste = (): void => open(<PasteStatBlock kind={kind} onSaved={(id) => go({ kind, entry: { kind, id } })} />)
  return (
    <div className="about-list stack">
      <p className="hint">
        {list.standIn && <Chip tone="bad">{t('ui.origin.ruling')}</Chip>} {t(wordFor('content', `${kind}.help`))}{' '}
        <RuleLink rule={list.rule} />
      </p>
      <div className="row">
        {!list.fixed && (
          <Button small look="primary" icon={Plus} onClick={add}>
            {t('ui.add')}
          </Button>
        )}
        {list.sheetOf && (
          <Button small icon={ClipboardPaste} onClick={paste}>
            {t('ui.add.block')}
          </Button>
        )}
        {waiting > 0 && (
          <Button small onClick={() => send('offerContent', { kind, offered: true })}>
            {t('library.offerAll', { count: waiting })}
          </Button>
        )}
        {offered > 0 && (
          <Button small onClick={() => send('offerContent', { kind, offered: false })}>
            {t('library.withdrawAll', { count: offered })}
          </Button>
        )}
        <ContentFiles list={list} />
      </div>
    </div>
  )
}

function OpenEntry({ row: { list, id, name } }: { row: Row }): ReactNode {
  const t = useT()
  const [place, go] = useLibraryPlace()
  const panel = usePanelFocus()
  const close = (): void => go({ ...place, entry: undefined })
  return (
    <section
      ref={panel}
      className="panel"
      aria-label={name}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <header>
        <h3>{name}</h3>
        <Button small look="quiet" icon={X} label={t('library.backToList')} onClick={close} />
      </header>
      <EntryCard kind={list.kind} id={id} />
    </section>
  )
}

function Library(): ReactNode {
  const t = useT()
  const { game, content, isGm } = useTable()
  const [place, go] = useLibraryPlace()
  const typed = useDeferredValue(place.typed?.trim() ?? '')
  const shelves = useMemo(() => shelvesOf(game, content, isGm, t), [game, content, isGm, t])
  const all = useMemo(() => shelves.flatMap(({ rows }) => rows), [shelves])
  const found = useMemo(() => search(all, typed), [all, typed])
  const shelf = shelves.find(({ list }) => list.kind === place.kind)
  const rows = shelf ? found.filter(({ list }) => list === shelf.list) : found
  const chosen = all.find(({ list, id }) => list.kind === place.entry?.kind && id === place.entry.id)
  const title = t(shelf ? wordFor('content', shelf.list.kind) : 'pane.library')
  const searchLabel = shelf ? t('library.searchIn', { list: title }) : t('library.search')
  const heading = useRef<HTMLHeadingElement>(null)
  // The button that led here is gone, and the focus with it.
  useEffect(() => {
    if (title && document.activeElement === document.body) heading.current?.focus()
  }, [title])
  return (
    <div className="library stack">
      <header className="title">
        {shelf && <Button look="quiet" icon={ChevronLeft} label={t('library.back')} onClick={() => go({})} />}
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <TextInput
          unlabelled
          label={searchLabel}
          placeholder={searchLabel}
          value={place.typed ?? ''}
          onChange={(typed) => go({ kind: place.kind, typed })}
        />
      </header>
      {shelf && <AboutList shelf={shelf} />}
      {shelf || typed ? (
        <div className="browser">
          <div className="stack">
            <Entries key={`${place.kind}/${typed}`} rows={rows} />
            {rows.length === 0 && <p className="hint">{t(typed ? 'ui.search.nothing' : 'library.empty')}</p>}
            {typed && found.length > rows.length && (
              <Button small look="quiet" onClick={() => go({ typed })}>
                {t('library.elsewhere', { count: found.length - rows.length })}
              </Button>
            )}
          </div>
          {chosen && <OpenEntry key={`${chosen.list.kind}/${chosen.id}`} row={chosen} />}
        </div>
      ) : (
        <>
          <Shelves shelves={shelves} />
          {isGm && (
            <div className="row">
              <ContentFiles />
            </div>
          )}
        </>
      )}
    </div>
  )
}

/** The campaign's lists and tables. A player finds here those that they may know of. */
export function LibraryPane(): ReactNode {
  const isReady = useWanted('content')
  // Only a search needs them all.
  useWanted(Boolean(useLibraryPlace()[0].typed) && 'descriptions')
  return <MoreWords words={words}>{isReady && <Library />}</MoreWords>
}
