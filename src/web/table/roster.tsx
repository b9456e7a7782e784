import { Plus, Smartphone, UserPlus, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { roles } from '../../engine/state.ts'
import type { Figure } from '../../table/protocol.ts'
import { Offstage } from '../campaign/offstage.tsx'
import { Portrait } from '../campaign/portrait.tsx'
import { useDesk } from '../core/desk.ts'
import { useTable } from '../core/table.ts'
import { classes } from '../core/text.ts'
import { useT } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { FigureName } from '../parts/figure-name.tsx'
import { PaneActions } from '../parts/form.tsx'
import { Empty } from '../parts/layout.tsx'
import { AddCharacters } from './dialogs.ts'

function Row({ figure }: { figure: Figure }): ReactNode {
  const t = useT()
  const table = useTable()
  const { focus, show } = useDesk()
  const character = table.character(figure.id)
  const holder = table.holder(figure.id)
  const isOnline = holder !== undefined && table.online.includes(holder.id)
  return (
    <li>
      <button
        type="button"
        className={classes('member', table.screens.isOut(figure.look) && 'out')}
        aria-current={figure.id === focus}
        onClick={() => show('sheet', figure.id)}
      >
        <span className="who">
          <Portrait who={figure.id} />
          <FigureName who={figure.id} />
          {holder && (
            <small className={isOnline ? 'online' : undefined}>
              <Smartphone role="img" aria-label={t(isOnline ? 'ui.online' : 'ui.away')} />
              {holder.name !== figure.name && holder.name}
            </small>
          )}
        </span>
        <span className="vitals">
          <table.screens.Vitals figure={figure} character={character} />
        </span>
      </button>
    </li>
  )
}

export function Roster(): ReactNode {
  const t = useT()
  const { figures, groups: parties, isGm, seat } = useTable()
  const { show } = useDesk()
  const open = useOpen()
  const ungrouped = figures.filter(({ id }) => !parties.some(({ members }) => members.includes(id)))
  const sections = [
    ...parties.map(({ id, name, members }) => ({
      key: id,
      title: name,
      members: roles.flatMap((role) => figures.filter((each) => each.role === role && members.includes(each.id))),
    })),
    ...roles.map((role) => ({
      key: role,
      title: t(`ui.roles.${role}`),
      members: ungrouped.filter((each) => each.role === role),
    })),
  ]
  return (
    <aside className="roster" aria-label={t('pane.roster')}>
      <div className="members">
        {figures.length === 0 && <Empty icon={Users} text={t(isGm ? 'ui.roster.empty' : 'ui.roster.emptyForPlayer')} />}
        {sections.map(
          ({ key, title, members }) =>
            members.length > 0 && (
              <section key={key}>
                <h2>{title}</h2>
                <ul>
                  {members.map((figure) => (
                    <Row key={figure.id} figure={figure} />
                  ))}
                </ul>
              </section>
            ),
        )}
        <Offstage />
      </div>
      <footer className="row">
        {isGm && (
          <Button small icon={Plus} onClick={() => open(<AddCharacters />)}>
            {t('ui.add')}
          </Button>
        )}
        {seat.role === 'player' && (
          <Button small icon={UserPlus} onClick={() => show('create')}>
            {t('ui.create')}
          </Button>
        )}
        <PaneActions pane="roster" />
      </footer>
    </aside>
  )
}
