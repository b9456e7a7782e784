import './story.css'
import { BookText, PanelLeft, Plus, WifiOff } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Want } from '../../table/protocol.ts'
import { useIsNarrow } from '../core/browser/preferences.ts'
import { recall, useRemembered } from '../core/browser/storage.ts'
import { MoreWords } from '../core/more-words.tsx'
import { useWanted } from '../core/network/use-wanted.ts'
import { hasArrived } from '../core/network/wants.ts'
import { type TableClient, useTable } from '../core/table.ts'
import { classes } from '../core/text.ts'
import { Button } from '../parts/button.tsx'
import { Empty } from '../parts/layout.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { shownOf, titleOf } from '../showing/shown.ts'
import { ShownView } from '../showing/shown-view.tsx'
import { Beside } from './beside.tsx'
import { CurrentStory, type Linked, useStoryOf } from './context.ts'
import { Evenings } from './evenings.tsx'
import { Frame } from './frame.tsx'
import { ImportButton, useDrop } from './importing.tsx'
import { LogSearch } from './log-search.tsx'
import { Outline } from './outline/outline.tsx'
import { LostPage, PageView } from './page/page.tsx'
import { draftOf, ownPages, startPage } from './pages.ts'
import { type StoryPlace, useGoTo, useStoryPlace } from './place.ts'
import { useT, words } from './words.ts'

const PreparedEncounters = onDemand('PreparedEncounters', () => import('./live/prepared.tsx'))

function Welcome(): ReactNode {
  const t = useT()
  const table = useTable()
  const goTo = useGoTo()
  const { role } = table.seat
  return (
    <Empty icon={BookText} text={t(`story.empty.${role}`)}>
      {role !== 'spectator' && (
        <Button look="primary" icon={Plus} onClick={() => startPage(table, goTo, { title: t('story.untitled') })}>
          {t(role === 'gm' ? 'story.write' : 'story.write.note')}
        </Button>
      )}
      {table.isGm && <ImportButton />}
    </Empty>
  )
}

function Opened({ place, toggle }: { place: StoryPlace | undefined; toggle: ReactNode }): ReactNode {
  const t = useT()
  const table = useTable()
  const page = place?.type === 'page' && table.view[`page:${place.id}`]
  if (page) return <PageView key={page.id} page={page} place={place} toggle={toggle} />
  const shown = place?.type === 'shown' && shownOf(table).find(({ id }) => id === place.id)
  if (shown)
    return (
      <Frame toggle={toggle} title={<h2>{titleOf(shown)}</h2>}>
        <ShownView id={shown.id} />
      </Frame>
    )
  const parts = {
    evenings: { title: t('ui.evenings'), body: <Evenings /> },
    log: { title: t('ui.log.search'), body: <LogSearch key={place?.id} who={place?.id} /> },
    encounters: { title: t('story.prepared'), body: <PreparedEncounters /> },
    page: { title: '', body: <LostPage id={place?.id} otherwise={<Welcome />} /> },
    shown: { title: '', body: <Welcome /> },
  }
  const { title, body } = parts[place?.type ?? 'page']
  return (
    <Frame toggle={toggle} title={title && <h2>{title}</h2>}>
      <div className="scroller stack">{body}</div>
    </Frame>
  )
}

/** Where the seat was or, if that is gone, at what a player was last shown, or at the first page. */
function placeAt(table: TableClient, kept: StoryPlace | undefined): StoryPlace | undefined {
  const isGone =
    (kept?.type === 'shown' && !table.view[`shownHead:${kept.id}`]) ||
    (kept?.type === 'page' && !table.view[`pageHead:${kept.id}`] && !recall(`unsaved.${draftOf(table, kept.id)}`))
  if (kept && !isGone) return kept
  const [[shown], [page]] = [table.isGm ? [] : shownOf(table), ownPages(table)]
  return shown ? { type: 'shown', id: shown.id } : page && { type: 'page', id: page.id }
}

function wantOf(place: StoryPlace | undefined): Want | undefined {
  if (place?.type === 'page' || place?.type === 'shown') return `${place.type}:${place.id}`
  return place?.type === 'evenings' ? 'eveningHead:' : undefined
}

function Absent({ toggle }: { toggle: ReactNode }): ReactNode {
  const t = useT()
  return (
    <Frame toggle={toggle} title="">
      <Empty icon={WifiOff} text={t('story.absent')} />
    </Frame>
  )
}

function Story(): ReactNode {
  const t = useT()
  const table = useTable()
  const isNarrow = useIsNarrow()
  const chosen = useStoryPlace()
  const asked = placeAt(table, chosen)
  const hasCome = useWanted(wantOf(asked))
  // As with any link, what is on screen stays there until the next page has come.
  const isBusy = !hasCome && table.status === 'online'
  const [last, setLast] = useState<{ kept: StoryPlace | undefined }>()
  if (!isBusy && (!last || last.kept !== chosen)) setLast({ kept: chosen })
  const kept = isBusy ? last?.kept : chosen
  const place = placeAt(table, kept)
  const isThere = last !== undefined && hasArrived(table.view, [wantOf(place) ?? []].flat())
  const [linked, setLinked] = useState<Linked>()
  const dropping = useDrop(place)
  const story = useStoryOf(setLinked)
  // A phone shows the outline in place of the page, and only until something is picked.
  const [isFolded, setFolded] = useRemembered(`story.${table.place}.folded`, false)
  const [browsingFrom, setBrowsingFrom] = useState<{ kept: StoryPlace | undefined }>()
  const hasOutline = isNarrow ? browsingFrom !== undefined && browsingFrom.kept === kept : !isFolded && !linked

  function toggleOutline(): void {
    setLinked(undefined)
    if (isNarrow) setBrowsingFrom(hasOutline ? undefined : { kept })
    else setFolded(hasOutline)
  }

  const toggle = (
    <Button
      small
      look="quiet"
      icon={PanelLeft}
      label={t('story.outline')}
      pressed={hasOutline}
      onClick={toggleOutline}
    />
  )
  return (
    <CurrentStory value={story}>
      <div className={classes('story-tab', linked && 'with-beside')} {...dropping}>
        {hasOutline && <Outline place={asked} isBusy={isBusy} toggle={isNarrow && toggle} />}
        {!(isNarrow && hasOutline) &&
          (isThere ? <Opened place={place} toggle={toggle} /> : !isBusy && <Absent toggle={toggle} />)}
        {linked && <Beside key={JSON.stringify(linked)} linked={linked} />}
      </div>
    </CurrentStory>
  )
}

export function StoryPane(): ReactNode {
  const { isGm, status } = useTable()
  const isReady = useWanted('content', 'pageHead:', 'shownHead:', 'awayHead:', isGm && 'picture:', isGm && 'handed')
  // Asked for at once, and not after the outline.
  useWanted(wantOf(useStoryPlace()))
  return <MoreWords words={words}>{isReady ? <Story /> : status !== 'online' && <Absent toggle={null} />}</MoreWords>
}
