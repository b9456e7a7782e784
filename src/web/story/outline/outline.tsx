import './outline.css'
import { CalendarDays, FileText, Image, type LucideIcon, Plus, Speech, Swords, TextSearch } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { tableLists } from '../../../table/campaign/lists/lists.ts'
import { outlineOf, pagesIn } from '../../../table/story/page.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { shownOf, titleOf } from '../../showing/shown.ts'
import { ImportButton } from '../importing.tsx'
import { pagesOf, startPage } from '../pages.ts'
import { type StoryPlace, useGoTo } from '../place.ts'
import { useT } from '../words.ts'
import { type PagesFound, usePageSearch } from './search.ts'
import { PageTree } from './tree.tsx'

const maxFound = 20
const shownIcons = { picture: Image, passage: Speech, page: FileText }

function Results({ found }: { found: PagesFound | undefined }): ReactNode {
  const t = useT()
  const { status } = useTable()
  const goTo = useGoTo()
  if (status !== 'online') return <p className="hint">{t('ui.offline')}</p>
  if (!found?.pages.length)
    return <p className="hint">{t(found?.typed ? 'story.search.nothing' : 'story.search.wait')}</p>
  return (
    <ul className="results">
      {found.pages.map(({ id, title, excerpt, place }) => (
        <li key={id}>
          <button type="button" onClick={() => goTo(place)}>
            <b>{title}</b>
            {excerpt && (
              <small>
                {excerpt[0]}
                <mark>{excerpt[1]}</mark>
                {excerpt[2]}
              </small>
            )}
          </button>
        </li>
      ))}
    </ul>
  )
}

interface Item {
  label: string
  icon?: LucideIcon
  to: StoryPlace
}

function Section({ title, items, place }: { title: string; items: Item[]; place: StoryPlace | undefined }): ReactNode {
  const goTo = useGoTo()
  if (items.length === 0) return null
  return (
    <section>
      <h3>{title}</h3>
      <ul>
        {items.map(({ label, icon: Icon, to }) => (
          <li key={`${to.type}/${to.id}`} className="item">
            <button
              type="button"
              aria-current={to.type === place?.type && (!to.id || to.id === place.id)}
              onClick={() => goTo(to)}
            >
              {Icon && <Icon aria-hidden />} {label}
            </button>
          </li>
        ))}
      </ul>
    </section>
  )
}

interface Current {
  place: StoryPlace | undefined
  /** It is on its way. */
  isBusy: boolean
}

function Contents({ place, isBusy }: Current): ReactNode {
  const t = useT()
  const table = useTable()
  const { isGm, seat, game } = table
  const pages = pagesOf(table)
  const own = outlineOf(pages.filter(({ author }) => author === seat.id))
  const shared = pagesIn(outlineOf(pages.filter(({ author }) => author !== seat.id)))
  const hasPrepared = isGm && tableLists(game).encounters.offeredIds(table).length > 0
  const shown = (
    <Section
      title={t(isGm ? 'story.shown.gm' : 'story.shown')}
      place={place}
      items={shownOf(table).map((head) => ({
        label: titleOf(head),
        icon: shownIcons[head.kind],
        to: { type: 'shown', id: head.id },
      }))}
    />
  )
  return (
    <>
      {!isGm && shown}
      {own.length > 0 && (
        <section>
          <h3>{t(isGm ? 'story.pages' : 'story.notes')}</h3>
          <PageTree outline={own} isBusy={isBusy} current={place?.type === 'page' ? place.id : undefined} />
        </section>
      )}
      {isGm && shown}
      <Section
        title={t('story.shared')}
        place={place}
        items={shared.map(({ id, title }) => ({ label: title, to: { type: 'page', id } }))}
      />
      <Section
        title={t('story.campaign')}
        place={place}
        items={[
          ...(hasPrepared ? [{ label: t('story.prepared'), icon: Swords, to: { type: 'encounters' } } as const] : []),
          { label: t('ui.evenings'), icon: CalendarDays, to: { type: 'evenings' } },
          { label: t('ui.log.search'), icon: TextSearch, to: { type: 'log' } },
        ]}
      />
    </>
  )
}

export function Outline({ toggle, ...current }: Current & { toggle: ReactNode }): ReactNode {
  const t = useT()
  const table = useTable()
  const goTo = useGoTo()
  const [typed, setTyped] = useState('')
  const found = usePageSearch(typed.trim(), maxFound)
  return (
    <section className="outline" aria-label={t('story.outline')}>
      <header>
        {toggle}
        <input
          type="search"
          aria-label={t('story.search')}
          placeholder={t('ui.search')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </header>
      <div className="scroller">{typed.trim() ? <Results found={found} /> : <Contents {...current} />}</div>
      {table.seat.role !== 'spectator' && (
        <footer className="row">
          <Button small icon={Plus} onClick={() => startPage(table, goTo, { title: t('story.untitled') })}>
            {t(table.isGm ? 'story.new' : 'story.new.note')}
          </Button>
          {table.isGm && <ImportButton small />}
        </footer>
      )}
    </section>
  )
}
