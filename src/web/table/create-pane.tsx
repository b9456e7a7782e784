import { Dices, Eraser } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { secureDice } from '../../dice/sources.ts'
import type { Creation } from '../../engine/creation.ts'
import type { Role, Shape } from '../../engine/state.ts'
import { randomId } from '../../table/ids.ts'
import { useDesk } from '../core/desk.ts'
import { useRemembered } from '../core/storage.ts'
import { useTable } from '../core/table.ts'
import { classes } from '../core/text.ts'
import { useT } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { Flag, TextInput } from '../parts/inputs.tsx'
import { Block } from '../parts/layout.tsx'
import { RuleLink } from '../parts/rule.tsx'
import { RolePicker } from './role-picker.tsx'

function Workbench({ creation }: { creation: Creation<Shape> }): ReactNode {
  const t = useT()
  const table = useTable()
  const { Creator } = table.screens
  const { show } = useDesk()
  const [kept, keep] = useRemembered<{ name?: string; draft?: unknown }>(`draft.${table.place}`, {})
  const [role, setRole] = useState<Role>('player')
  const [waive, setWaive] = useState(false)
  const { name = '' } = kept
  // A draft kept from an older version may no longer fit.
  const draft = creation.draft.safeParse(kept.draft ?? {}).data ?? creation.draft.parse({})
  const { budgets, faults } = creation.review(draft, table)

  function change(wanted: unknown): void {
    if (creation.draft.safeParse(wanted).success) keep({ name, draft: wanted })
  }

  async function create(): Promise<void> {
    const id = table.isGm ? randomId() : undefined
    if (!(await table.send('createCharacter', { id, name, draft, role, waive }))) return
    keep(undefined)
    show('sheet', id ?? (table.connection.snapshot.get().view.seat as typeof table.seat).characters.at(-1))
  }

  return (
    <div className="stack creator">
      <header className="title">
        <h2>{t('ui.create.title')}</h2>
        <Button small icon={Dices} onClick={() => keep(creation.random(secureDice, table, t.language))}>
          {t('ui.create.random')}
        </Button>
        <Button small look="quiet" icon={Eraser} onClick={() => keep(undefined)}>
          {t('ui.create.clear')}
        </Button>
      </header>
      <div className="budgets" role="status">
        {budgets.map(({ label, spent, total }) => (
          <span key={t(label)} className={classes('budget', spent > total && 'over', spent === total && 'met')}>
            {t(label)} <b>{t('ui.create.budget', { spent, total })}</b>
          </span>
        ))}
      </div>
      <div className="fields">
        <TextInput label={t('ui.name')} maxLength={80} value={name} onChange={(name) => keep({ name, draft })} />
        {table.isGm && <RolePicker value={role} onChange={setRole} />}
      </div>
      {Creator && <Creator draft={draft as never} onChange={change} context={table} />}
      {faults.length > 0 && (
        <Block title={t('ui.create.faults')}>
          <ul className="plain-list toned dire">
            {[...new Map(faults.map(({ label, rule }) => [t(label), rule]))].map(([text, rule]) => (
              <li key={text}>
                <RuleLink rule={rule}>{text}</RuleLink>
              </li>
            ))}
          </ul>
          {table.isGm && <Flag label={t('ui.create.waive')} value={waive} onChange={setWaive} />}
        </Block>
      )}
      <div className="row">
        <Button look="primary" disabled={name.trim() === '' || (faults.length > 0 && !waive)} onClick={create}>
          {t('ui.create.done')}
        </Button>
        {name.trim() === '' && <small>{t('ui.create.needsName')}</small>}
      </div>
    </div>
  )
}

export function CreatePane(): ReactNode {
  const { creation } = useTable().game
  return creation && <Workbench creation={creation} />
}
