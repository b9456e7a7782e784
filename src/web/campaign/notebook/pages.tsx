import { Lock, Pencil, Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { entitiesOfKind } from '../../../engine/entities.ts'
import type { Page } from '../../../table/campaign/notebook.ts'
import { speaker } from '../../../table/narration/narrate.ts'
import type { Action } from '../../core/actions.ts'
import { field } from '../../core/fields.ts'
import { useTable } from '../../core/table.ts'
import { ActionButton } from '../../parts/forms/form.tsx'
import { Block } from '../../parts/layout.tsx'
import { useT } from '../../words.ts'

export function Pages(): ReactNode {
  const t = useT()
  const { entities, seat, seats, isGm } = useTable()
  const pages = entitiesOfKind(entities, 'page').sort((a, b) => a.title.localeCompare(b.title, t.language))
  const write = (page?: Page): Action => ({
    id: 'writePage',
    pane: 'party',
    label: page ? t('ui.editNamed', { name: page.title }) : t('ui.page.new'),
    submit: t('ui.save'),
    args: { id: page?.id },
    fields: [
      field.text('title', t('ui.page.title'), { value: page?.title }),
      field.text('text', t('ui.page.text'), { value: page?.text ?? '', long: true }),
      field.flag('shared', t('ui.page.shared'), { hint: t('ui.page.shared.help'), value: page?.shared }),
    ],
  })
  const tear = ({ id, title }: Page): Action => ({
    id: 'tearPage',
    pane: 'party',
    label: t('ui.removeNamed', { name: title }),
    help: t('ui.page.tear.help'),
    submit: t('ui.remove'),
    args: { id },
    fields: [],
  })
  const byline = (page: Page): ReactNode => {
    const author = seats.find(({ id }) => id === page.author)
    const mayChange = page.author === seat.id || isGm
    return (
      <>
        <small>
          {!page.shared && <Lock aria-hidden />} {page.shared ? author && speaker(t, author) : t('ui.secret')}
        </small>
        {mayChange && <ActionButton small look="quiet" iconOnly icon={Pencil} action={write(page)} />}
        {mayChange && <ActionButton small look="quiet" iconOnly icon={Trash2} action={tear(page)} />}
      </>
    )
  }
  return (
    <>
      <div className="row">
        <p className="hint grows">{t('ui.page.help')}</p>
        {seat.role !== 'spectator' && <ActionButton icon={Plus} action={write()} />}
      </div>
      {pages.map((page) => (
        <Block key={page.id} title={page.title} aside={byline(page)}>
          <p className="prose">{page.text}</p>
        </Block>
      ))}
    </>
  )
}
