import { ArrowDown, ArrowUp, FileDown, FilePlus, FolderDown, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../engine/state.ts'
import { chapterOf, type Page } from '../../../table/story/page.ts'
import type { PageHead } from '../../../table/views/heads.ts'
import { exportChapter } from '../../adventure/dialogs.ts'
import { offerBack } from '../../core/notices.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog, useClose } from '../../parts/dialog.tsx'
import { Flag, Select } from '../../parts/forms/inputs.tsx'
import { ownPages, startPage } from '../pages.ts'
import { useGoTo } from '../place.ts'
import { useT } from '../words.ts'

function siblingsOf(table: TableClient, { parent }: PageHead): Id[] {
  return ownPages(table).flatMap((page) => (page.parent === parent ? page.id : []))
}

function Placing({ page }: { page: Page }): ReactNode {
  const t = useT()
  const table = useTable()
  const { id, parent } = page
  const pages = ownPages(table)
  const chapter = chapterOf(pages, id)
  const parents = pages.filter((each) => !chapter.includes(each)).map(({ id, title }) => ({ value: id, label: title }))
  const siblings = siblingsOf(table, page)
  const at = siblings.indexOf(id)
  const moveBefore = (before: Id | undefined): Promise<boolean> => table.send('movePage', { id, parent, before })
  return (
    <div className="row placing">
      <Select
        label={t('story.page.under')}
        options={[{ value: undefined, label: t('story.page.top') }, ...parents]}
        value={parent}
        onChange={(parent) => void table.send('movePage', { id, parent })}
      />
      <Button
        icon={ArrowUp}
        label={t('story.page.up')}
        disabled={at <= 0}
        onClick={() => moveBefore(siblings[at - 1])}
      />
      <Button
        icon={ArrowDown}
        label={t('story.page.down')}
        disabled={at === siblings.length - 1}
        onClick={() => moveBefore(siblings[at + 2])}
      />
    </div>
  )
}

export function PageMenu({ id }: { id: Id }): ReactNode {
  const t = useT()
  const table = useTable()
  const { send, isGm, seat } = table
  const [close, goTo] = [useClose(), useGoTo()]
  const page = table.view[`page:${id}`]
  if (!page) return null
  const { title, text, shared, format = 'plain', parent } = page
  const isOwn = page.author === seat.id

  async function remove(removed: Page): Promise<void> {
    const pages = ownPages(table)
    const under = pages.filter((each) => each.parent === id)
    const siblings = siblingsOf(table, removed)
    const before = isOwn ? siblings[siblings.indexOf(id) + 1] : undefined
    const neighbour = pages[pages.findIndex((each) => each.id === id) - 1] ?? pages.find((each) => each.id !== id)
    if (!(await send('tearPage', { id }))) return
    close()
    if (neighbour) goTo({ type: 'page', id: neighbour.id })
    // Someone else's page comes back as the GM's, and only plain text of the GM's can be shared.
    const kept = { id, title, text, shared, parent, before, format: isOwn ? format : 'plain' } as const
    offerBack({ text: t('story.page.torn', { name: title }) }, async () => {
      if (!(await send('addPage', kept))) return
      for (const each of under) await send('movePage', { id: each.id, parent: id })
      goTo({ type: 'page', id })
    })
  }

  return (
    <Dialog title={title}>
      {isOwn && <Placing page={page} />}
      {isOwn && (!isGm || format === 'plain') && (
        <Flag
          label={t('story.page.shared')}
          hint={t('story.page.shared.help')}
          value={shared}
          onChange={(shared) => void send('editPage', { id, shared })}
        />
      )}
      {isOwn && !(isGm && shared) && (
        <Flag
          label={t('story.page.plain')}
          hint={t('story.page.plain.help')}
          value={format === 'plain'}
          onChange={(isPlain) => void send('editPage', { id, format: isPlain ? 'plain' : 'markdown' })}
        />
      )}
      <div className="menu">
        {isOwn && (
          <Button
            icon={FilePlus}
            onClick={() => startPage(table, goTo, { title: t('story.untitled'), parent: id }).then(close)}
          >
            {t('story.page.addUnder')}
          </Button>
        )}
        {isOwn && isGm && (
          <>
            <Button icon={FileDown} onClick={() => exportChapter(table, id).then((isDone) => isDone && close())}>
              {t('story.export')}
            </Button>
            <Button
              icon={FolderDown}
              onClick={() => exportChapter(table, undefined).then((isDone) => isDone && close())}
            >
              {t('story.export.all')}
            </Button>
          </>
        )}
        <Button look="danger" icon={Trash2} onClick={() => remove(page)}>
          {t('story.page.tear')}
        </Button>
      </div>
    </Dialog>
  )
}
