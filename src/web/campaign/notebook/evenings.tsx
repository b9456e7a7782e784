import { Pencil, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Evening } from '../../../table/campaign/notebook.ts'
import type { Action } from '../../core/actions.ts'
import { field } from '../../core/fields.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { ActionButton } from '../../parts/forms/form.tsx'
import { Block } from '../../parts/layout.tsx'
import { useT } from '../../words.ts'
import { Recap } from '../recap/recap.tsx'

export function Evenings(): ReactNode {
  const t = useT()
  const { evenings, isGm } = useTable()
  const open = useOpen()
  const dates = new Intl.DateTimeFormat(t.language, { dateStyle: 'long' })

  const begin: Action = {
    id: 'beginEvening',
    pane: 'party',
    label: t('ui.evening.begin'),
    fields: [field.text('name', t('ui.name'), { value: t('ui.evening.defaultName', { number: evenings.length + 1 }) })],
  }
  const describe = (evening: Evening): Action => ({
    id: 'describeEvening',
    pane: 'party',
    label: t('ui.editNamed', { name: evening.name }),
    args: { id: evening.id },
    fields: [
      field.text('name', t('ui.name'), { value: evening.name }),
      field.text('summary', t('ui.evening.summary'), { value: evening.summary, long: true }),
    ],
  })
  return (
    <>
      <div className="row">
        <p className="hint grows">{t(evenings.length === 0 ? 'ui.evening.none' : 'ui.evening.help')}</p>
        {isGm && <ActionButton icon={Plus} action={begin} />}
      </div>
      {evenings.toReversed().map((evening) => (
        <Block
          key={evening.id}
          title={evening.name}
          aside={
            <>
              <small>{dates.format(evening.sentAt)}</small>
              {isGm && <ActionButton small look="quiet" iconOnly icon={Pencil} action={describe(evening)} />}
              <Button small onClick={() => open(<Recap evening={evening} />)}>
                {t('ui.recap')}
              </Button>
            </>
          }
        >
          {evening.summary && <p className="prose">{evening.summary}</p>}
        </Block>
      ))}
    </>
  )
}
