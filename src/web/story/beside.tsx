import { ArrowUpRight, Drama, FilePlus, LogIn, X } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import type { Id } from '../../engine/state.ts'
import { trueLabel } from '../../table/campaign/lists/listings.ts'
import { listsOf } from '../../table/campaign/lists/lists.ts'
import { useNavigation } from '../core/navigation.ts'
import { useWanted } from '../core/network/use-wanted.ts'
import { isHidden, showsVitals } from '../core/people.ts'
import { type TableClient, useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { Portrait } from '../parts/portrait.tsx'
import { useReference } from '../parts/rule.tsx'
import { usePanelFocus } from '../parts/use-panel-focus.ts'
import { type Linked, useStory } from './context.ts'
import { startPage } from './pages.ts'
import { useGoTo, useStoryPlace } from './place.ts'
import { useT } from './words.ts'

const EntryCard = onDemand('EntryCard', () => import('../library/entry-card.tsx'))
const LivePage = onDemand('LivePage', () => import('./live/live-page.tsx'))
const RuleCard = onDemand('RuleCard', () => import('../tools/rules/rule-dialog.tsx'))

function Someone({ id }: { id: Id }): ReactNode {
  const t = useT()
  const table = useTable()
  const seen = table.characterView(id)
  const notes = table.view[`notes:${id}`]
  return (
    <>
      <Portrait who={id} />
      {seen?.tagline && <p className="tagline">{seen.tagline}</p>}
      {table.isGm && isHidden(table, id) && (
        <div className="row">
          <Button small icon={LogIn} onClick={() => table.send('bringOn', { party: [id] })}>
            {t('ui.bringOn')}
          </Button>
        </div>
      )}
      {seen && showsVitals(table, seen) && (
        <div className="vitals">
          <table.screens.Vitals seen={seen} character={table.character(id)} />
        </div>
      )}
      {notes && <p className="prose">{notes}</p>}
    </>
  )
}

function Unknown({ name }: { name: string }): ReactNode {
  const t = useT()
  const table = useTable()
  const { openBeside } = useStory()
  const [goTo, place] = [useGoTo(), useStoryPlace()]
  const from = place?.type === 'page' ? table.view[`pageHead:${place.id}`] : undefined
  const parent = from?.author === table.seat.id ? from.id : undefined
  const addPage = (): Promise<void> =>
    startPage(table, goTo, { title: name.slice(0, 80), parent }).then(() => openBeside(undefined))
  return (
    <>
      <p className="hint">{t('story.beside.unknown')}</p>
      {table.seat.role !== 'spectator' && (
        <div className="row">
          <Button small icon={FilePlus} onClick={addPage}>
            {t('story.beside.addPage')}
          </Button>
          {table.isGm && (
            <Button small icon={Drama} onClick={() => table.send('addNeutral', { name: name.slice(0, 80) })}>
              {t('ui.neutral.add')}
            </Button>
          )}
        </div>
      )}
    </>
  )
}

interface Card {
  title: string | undefined
  body: ReactNode
  /** Leads to its own place. */
  button?: { label: string; go(): void }
}

function useCard(table: TableClient, linked: Linked): Card {
  const t = useT()
  const [goTo, { show }, rules] = [useGoTo(), useNavigation(), useReference()]
  useWanted(linked.type === 'page' && `page:${linked.id}`)
  if (linked.type === 'unknown') return { title: linked.name, body: <Unknown name={linked.name} /> }
  const { id } = linked
  switch (linked.type) {
    case 'page': {
      const page = table.view[`page:${id}`]
      const button = { label: t('story.beside.open'), go: () => goTo({ type: 'page', id }) }
      const absent = table.status !== 'online' && <p className="hint">{t('story.absent')}</p>
      return { title: table.view[`pageHead:${id}`]?.title, body: page ? <LivePage page={page} /> : absent, button }
    }
    case 'character': {
      const seen = table.characterView(id)
      const button = seen && { label: t('story.beside.sheet'), go: () => show('sheet', id) }
      return {
        title: (seen ?? table.view[`awayHead:${id}`])?.name,
        body: <Someone id={id} />,
        ...(button && { button }),
      }
    }
    case 'entry': {
      const list = listsOf(table.game).find(({ kind }) => kind === linked.kind)
      return { title: list && t(trueLabel(table, list, id)), body: <EntryCard kind={linked.kind} id={id} /> }
    }
    case 'rule':
      return { title: rules?.[id]?.title ?? id, body: <RuleCard game={table.game} id={id} /> }
  }
}

/** What a link leads to, beside the text so that the GM keeps their place. */
export function Beside({ linked: opened }: { linked: Linked }): ReactNode {
  const t = useT()
  const { names, openBeside } = useStory()
  // It may have been created since.
  const linked = (opened.type === 'unknown' && names.find(opened.name)) || opened
  const { title = t('content.unknown'), body, button } = useCard(useTable(), linked)
  const section = usePanelFocus()

  // On the document, since a button such as Bring on vanishes once pressed, and takes the focus with it.
  useEffect(() => {
    function closeOnEscape({ key, target }: KeyboardEvent): void {
      const isHere = target === document.body || section.current?.contains(target as Node)
      if (key === 'Escape' && isHere && !document.querySelector('dialog[open]')) openBeside(undefined)
    }
    document.addEventListener('keydown', closeOnEscape)
    return () => document.removeEventListener('keydown', closeOnEscape)
  }, [openBeside])

  function go(): void {
    openBeside(undefined)
    button?.go()
  }

  return (
    <section ref={section} className="beside" aria-label={title} tabIndex={-1}>
      <header>
        <h3>{title}</h3>
        <Button small look="quiet" icon={X} label={t('ui.close')} onClick={() => openBeside(undefined)} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may hold no control, and the keyboard must be able to scroll it */}
      <div className="scroller stack" tabIndex={0}>
        {button && (
          <div className="row">
            <Button small icon={ArrowUpRight} onClick={go}>
              {button.label}
            </Button>
          </div>
        )}
        {body}
      </div>
    </section>
  )
}
