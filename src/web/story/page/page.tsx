import { Check, Ellipsis, FileClock, Pencil } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../engine/state.ts'
import { speaker } from '../../../table/narration/narrate.ts'
import type { Page } from '../../../table/story/page.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { useDraft } from '../../parts/forms/draft.tsx'
import type { Unsaved } from '../../parts/forms/saving-text.tsx'
import { Empty } from '../../parts/layout.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { Frame } from '../frame.tsx'
import { draftOf, mayEdit } from '../pages.ts'
import { type StoryPlace, useGoTo } from '../place.ts'
import { useT } from '../words.ts'
import { PageMenu } from './menu.tsx'
import { TitleInput } from './title-input.tsx'

const Editor = onDemand('Editor', () => import('./editor.tsx'))
const ShowButton = onDemand('ShowButton', () => import('../../showing/show-button.tsx'))
const Reader = onDemand('Reader', () => import('./reader.tsx'))

interface PageProps {
  page: Page
  place: StoryPlace & { type: 'page' }
  toggle: ReactNode
}

export function PageView({ page, place, toggle }: PageProps): ReactNode {
  const t = useT()
  const table = useTable()
  const [open, goTo] = [useOpen(), useGoTo()]
  const { id } = page
  const isEditable = mayEdit(table, page)
  const unsaved = useDraft<Unsaved>(draftOf(table, id))
  // Only the editor saves, so it stays until all is saved.
  const isEditing = isEditable && (place.isEditing === true || unsaved.value !== undefined)
  const author = table.seats.find((seat) => seat.id === page.author && seat.id !== table.seat.id)
  const buttons = (
    <>
      {author && <small>{speaker(t, author)}</small>}
      {table.isGm && !isEditing && !page.shared && page.text && <ShowButton what={{ page: id }} />}
      {isEditable && (
        <Button
          small
          look={isEditing ? 'primary' : undefined}
          icon={isEditing ? Check : Pencil}
          className="short"
          label={t(isEditing ? 'story.read' : 'story.edit')}
          shortcut={isEditing ? undefined : 'E'}
          onClick={() => goTo({ type: 'page', id, isEditing: !isEditing })}
        >
          <span>{t(isEditing ? 'story.read' : 'story.edit')}</span>
        </Button>
      )}
      {isEditable && (
        <Button small icon={Ellipsis} label={t('story.page.more')} onClick={() => open(<PageMenu id={id} />)} />
      )}
    </>
  )
  return (
    <Frame toggle={toggle} title={isEditing ? <TitleInput page={page} /> : <h2>{page.title}</h2>} buttons={buttons}>
      {isEditing ? <Editor page={page} unsaved={unsaved} /> : <Reader page={page} words={place.words} />}
    </Frame>
  )
}

/** Where a page was removed elsewhere while it was being written here. */
export function LostPage({ id, otherwise }: { id: Id | undefined; otherwise: ReactNode }): ReactNode {
  const t = useT()
  const table = useTable()
  const draft = useDraft<Unsaved>(draftOf(table, id ?? ''))
  if (!draft.value) return otherwise
  return (
    <Empty icon={FileClock} text={t('story.lost')}>
      <Button onClick={() => table.send('addPage', { id, title: t('story.untitled'), text: draft.value?.base })}>
        {t('ui.takeBack')}
      </Button>
    </Empty>
  )
}
