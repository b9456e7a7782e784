import { ChevronDown, ChevronRight, Users } from 'lucide-react'
import { type DragEvent, type ReactNode, useState } from 'react'
import type { Id } from '../../../engine/state.ts'
import { type OutlineItem, pagesIn } from '../../../table/story/page.ts'
import type { PageHead } from '../../../table/views/heads.ts'
import { useRemembered } from '../../core/browser/storage.ts'
import { useTable } from '../../core/table.ts'
import { classes } from '../../core/text.ts'
import { useGoTo } from '../place.ts'
import { useT } from '../words.ts'

type Item = OutlineItem<PageHead>
type Zone = 'before' | 'under' | 'after'

/** The middle of a row takes a page under it, and its edges beside it. */
function zoneOf({ clientY, currentTarget }: DragEvent): Zone {
  const { top, height } = currentTarget.getBoundingClientRect()
  const share = (clientY - top) / height
  return share < 0.3 ? 'before' : share > 0.7 ? 'after' : 'under'
}

/** A seat's own pages. Dragging moves them; so does each page's menu, for a keyboard or a finger. */
export function PageTree({
  outline,
  current,
  isBusy,
}: {
  outline: Item[]
  current: Id | undefined
  isBusy: boolean
}): ReactNode {
  const t = useT()
  const { send, place } = useTable()
  const goTo = useGoTo()
  const [closed, setClosed] = useRemembered<Id[]>(`story.${place}.closed`, [])
  const [dragged, setDragged] = useState<Item>()
  const [over, setOver] = useState<{ id: Id; zone: Zone }>()

  function endDrag(): void {
    setDragged(undefined)
    setOver(undefined)
  }

  function rowOf(item: Item, parent: Id | undefined, next: Id | undefined): ReactNode {
    const { id, title, shared } = item.page
    const isOpen = !closed.includes(id)
    const places = { before: { parent, before: id }, under: { parent: id }, after: { parent, before: next } }

    function dragOver(event: DragEvent): void {
      if (!dragged || pagesIn([dragged]).some((page) => page.id === id)) return
      event.preventDefault()
      if (over?.id !== id || over.zone !== zoneOf(event)) setOver({ id, zone: zoneOf(event) })
    }

    function drop(event: DragEvent): void {
      const to: { parent: Id | undefined; before?: Id | undefined } = places[zoneOf(event)]
      if (dragged && dragged.page.id !== to.before) void send('movePage', { id: dragged.page.id, ...to })
      endDrag()
    }

    return (
      <li key={id}>
        <div className={classes('item', over?.id === id && over.zone)}>
          <button
            type="button"
            draggable
            aria-current={id === current}
            aria-busy={(isBusy && id === current) || undefined}
            onClick={() => goTo({ type: 'page', id })}
            onDragStart={({ dataTransfer }) => {
              dataTransfer.setData('text/plain', `[[${title}]]`)
              setDragged(item)
            }}
            onDragOver={dragOver}
            onDragLeave={() => setOver(undefined)}
            onDrop={drop}
            onDragEnd={endDrag}
          >
            {title} {shared && <Users role="img" aria-label={t('story.page.shared')} />}
          </button>
          {item.children.length > 0 && (
            <button
              type="button"
              className="fold-pages"
              aria-expanded={isOpen}
              aria-label={t('story.under', { name: title })}
              onClick={() => setClosed(isOpen ? [...closed, id] : closed.filter((each) => each !== id))}
            >
              {isOpen ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
            </button>
          )}
        </div>
        {isOpen && item.children.length > 0 && listOf(item.children, id)}
      </li>
    )
  }

  function listOf(items: Item[], parent?: Id): ReactNode {
    return <ul>{items.map((item, index) => rowOf(item, parent, items[index + 1]?.page.id))}</ul>
  }

  return listOf(outline)
}
