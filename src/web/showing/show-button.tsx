import { Check, Eye, Split, User, Users } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Id } from '../../engine/state.ts'
import { openTextOf, passageShown, passagesIn, shortened } from '../../table/showing/passages.ts'
import type { ShownPart } from '../../table/showing/shown.ts'
import type { Showable } from '../../table/showing/snapshot.ts'
import type { Callout } from '../../table/story/blocks.ts'
import { blocksOf } from '../../table/story/markdown.ts'
import type { Page } from '../../table/story/page.ts'
import type { ShownHead } from '../../table/views/heads.ts'
import { absorbSecondTap } from '../core/browser/second-taps.ts'
import { attempt } from '../core/notices.ts'
import { type TableClient, useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { Dialog, useClose, useOpen } from '../parts/dialog.tsx'
import { Several, TextInput } from '../parts/forms/inputs.tsx'
import { Fold } from '../parts/layout.tsx'
import { pictureNamed } from './pictures.ts'
import { audienceText, shownOf } from './shown.ts'
import { ShownDialog } from './shown-view.tsx'
import { useWords } from './words.ts'

/** Every passage of a page has a button, and each asks at every change of the table. */
const readPages = new WeakMap<Page, { passages: Callout[]; lines: WeakMap<object, number | undefined> }>()

function read(page: Page): NonNullable<ReturnType<typeof readPages.get>> {
  const known = readPages.get(page) ?? { passages: passagesIn(blocksOf(page)), lines: new WeakMap() }
  readPages.set(page, known)
  return known
}

/** Where a passage that was shown now stands in its page. */
function lineOf(shown: ShownPart, page: Page): number | undefined {
  const { passages, lines } = read(page)
  if (!lines.has(shown)) lines.set(shown, passageShown(shown, passages)?.line)
  return lines.get(shown)
}

function alreadyShown(table: TableClient, what: Showable): ShownHead | undefined {
  const all = shownOf(table)
  if ('picture' in what) {
    const picture = pictureNamed(table.view, what.picture)
    return picture && all.find(({ hash }) => hash === picture.hash)
  }
  const page = table.view[`page:${what.page}`]
  const fromPage = all.filter(({ source }) => source?.page === what.page)
  if (what.line === undefined) return fromPage.find(({ kind }) => kind === 'page')
  return fromPage.find(({ id }) => {
    // A page's passages come with it.
    const shown = table.view[`shown:${id}`]
    return page && shown && lineOf(shown, page) === what.line
  })
}

/** What the table would send, which may lag behind what has just been typed. */
function TextSummary({ page: id, line }: { page: Id; line?: number | undefined }): ReactNode {
  const t = useWords()
  const page = useTable().view[`page:${id}`]
  if (!page) return null
  if (line === undefined) return <p>{t('showing.show.page.help', { title: page.title })}</p>
  const passage = read(page).passages.find((each) => each.line === line)
  return passage && <p className="excerpt">{shortened(openTextOf(passage.blocks), 220)}</p>
}

/** The table knows a fenced stat block. One that has no fence takes the game's words to find. */
async function statBlocksIn(table: TableClient, id: Id): Promise<number[]> {
  const [{ loadStatBlockReader }, { placesOfStatBlocks }] = await Promise.all([
    import('../../table/stat-blocks/reader.ts'),
    import('../../table/stat-blocks/withheld.ts'),
  ])
  const page = table.view[`page:${id}`]
  return page ? placesOfStatBlocks(blocksOf(page), await loadStatBlockReader(table.game, table)) : []
}

function ShowDialog({ what }: { what: Showable }): ReactNode {
  const t = useWords()
  const table = useTable()
  const close = useClose()
  const earlier = alreadyShown(table, what)
  const [title, setTitle] = useState((earlier?.title || ('picture' in what && what.title) || '').slice(0, 80))
  const [chosen, setChosen] = useState<Id[]>([])
  const guests = table.seats.filter(({ role, admitted }) => admitted && role !== 'gm')

  async function send(to?: Id[]): Promise<void> {
    const sent = 'picture' in what ? { ...what, title } : { ...what, withheld: await statBlocksIn(table, what.page) }
    if (await table.send('show', { what: sent, to })) close()
  }
  const show = (to?: Id[]): Promise<boolean> => absorbSecondTap(attempt(() => send(to)))

  return (
    <Dialog title={t('showing.show.to')}>
      {'page' in what && <TextSummary {...what} />}
      <div className="menu">
        <Button look="primary" icon={Users} onClick={() => show()}>
          {t('showing.show.everyone')}
        </Button>
        {[...guests, ...table.groups].map((each) => (
          <Button key={each.id} icon={'members' in each ? Split : User} onClick={() => show([each.id])}>
            {each.name}
          </Button>
        ))}
      </div>
      {guests.length > 2 && (
        <Fold title={t('showing.show.several')}>
          <Several
            unlabelled
            label={t('showing.show.several')}
            options={guests.map(({ id, name }) => ({ value: id, label: name }))}
            value={chosen}
            onChange={setChosen}
          />
          <Button disabled={chosen.length === 0} onClick={() => show(chosen)}>
            {t('showing.show.chosen')}
          </Button>
        </Fold>
      )}
      {'picture' in what && (
        <TextInput
          label={t('showing.show.title')}
          hint={t('showing.show.title.help')}
          maxLength={80}
          value={title}
          onChange={setTitle}
        />
      )}
      {earlier && <p className="hint">{t('showing.show.again.help', { state: audienceText(table, t, earlier) })}</p>}
    </Dialog>
  )
}

/** For the GM. Beside it, once it is shown, another says to whom, and opens it. The caller wants `shownHead:`. */
export function ShowButton({ what }: { what: Showable }): ReactNode {
  const t = useWords()
  const table = useTable()
  const open = useOpen()
  if (!table.isGm) return null
  const shown = alreadyShown(table, what)
  return (
    <span className="show-buttons">
      {shown && (
        <Button small look="quiet" icon={Check} onClick={() => open(<ShownDialog id={shown.id} />)}>
          {audienceText(table, t, shown)}
        </Button>
      )}
      <Button small icon={Eye} onClick={() => open(<ShowDialog what={what} />)}>
        {t('showing.show')}
      </Button>
    </span>
  )
}
