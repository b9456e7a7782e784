import { Lock, Pencil, Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { entitiesOfKind } from '../../../engine/entities.ts'
import { speaker } from '../../../table/narration/narrate.ts'
import type { Page } from '../../../table/story/page.ts'
import type { Action } from '../../core/forms/actions.ts'
import { offerBack } from '../../core/notices.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { ActionButton } from '../../parts/forms/form.tsx'
import { Block, Chip } from '../../parts/layout.tsx'
import { useT, word } from '../../words.ts'
import { newPage, PageForm, usePageDrafts } from './page-form.tsx'

export function Pages(): ReactNode {
  const t = useT()
  const { entities, seat, seats, isGm } = useTable()
  const open = useOpen()
  const pages = entitiesOfKind(entities, 'page').sort((a, b) => a.title.localeCompare(b.title, t.language))
  const drafts = usePageDrafts().value ?? {}
  const pageless = Object.entries(drafts).filter(([id]) => !pages.some((page) => page.id === id))
  const edit = (id: string, name: string): ReactNode => (
    <Button
      small
      look="quiet"
      icon={Pencil}
      label={t('ui.editNamed', { name })}
      onClick={() => open(<PageForm id={id} />)}
    />
  )
  const tear = ({ id, title, text, shared }: Page): Action => ({
    pane: 'party',
    label: t('ui.removeNamed', { name: title }),
    help: t('ui.page.tear.help'),
    submit: t('ui.remove'),
    fields: [],
    async command(_values, send) {
      const isTorn = await send('tearPage', { id })
      if (isTorn) offerBack(word('ui.page.torn', { name: title }), () => send('writePage', { title, text, shared }))
      return isTorn
    },
  })
  const byline = (page: Page): ReactNode => {
    const author = seats.find(({ id }) => id === page.author)
    const mayChange = page.author === seat.id || isGm
    return (
      <>
        <small>
          {!page.shared && <Lock aria-hidden />} {page.shared ? author && speaker(t, author) : t('ui.secret')}
        </small>
        {drafts[page.id] && <Chip>{t('ui.draft')}</Chip>}
        {mayChange && edit(page.id, page.title)}
        {mayChange && <ActionButton small look="quiet" iconOnly icon={Trash2} action={tear(page)} />}
      </>
    )
  }
  return (
    <>
      <div className="row">
        <p className="hint grows">{t('ui.page.help')}</p>
        {seat.role !== 'spectator' && (
          <Button icon={Plus} onClick={() => open(<PageForm id={newPage} />)}>
            {t('ui.page.new')}
          </Button>
        )}
      </div>
      {pageless.map(([id, { title, text }]) => (
        <Block
          key={id}
          title={title || t('ui.page.untitled')}
          aside={
            <>
              <Chip>{t('ui.draft')}</Chip>
              {edit(id, title || t('ui.page.untitled'))}
            </>
          }
        >
          <p className="prose">{text}</p>
        </Block>
      ))}
      {pages.map((page) => (
        <Block key={page.id} title={page.title} aside={byline(page)}>
          <p className="prose">{page.text}</p>
        </Block>
      ))}
    </>
  )
}
