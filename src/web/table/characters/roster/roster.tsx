import { Drama, LogOut, Plus, Smartphone, UserPlus, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { roles } from '../../../../engine/state.ts'
import { companyOf } from '../../../../table/campaign/groups.ts'
import type { CharacterView } from '../../../../table/protocol.ts'
import { absorbSecondTap } from '../../../core/browser/second-taps.ts'
import { useNavigation } from '../../../core/navigation.ts'
import { attempt } from '../../../core/notices.ts'
import { groupWith, isHidden, showsVitals } from '../../../core/people.ts'
import { useTable } from '../../../core/table.ts'
import { classes } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { CharacterName } from '../../../parts/character-name.tsx'
import { useOpen } from '../../../parts/dialog.tsx'
import { PaneActions } from '../../../parts/forms/form.tsx'
import { Empty } from '../../../parts/layout.tsx'
import { onDemand } from '../../../parts/on-demand.ts'
import { useT } from '../../../words.ts'
import { AddCharacters } from '../../dialogs.ts'
import { Offstage } from './offstage.tsx'

const BackstageFold = onDemand('BackstageFold', () => import('./backstage-fold.tsx'))

function Row({ seen }: { seen: CharacterView }): ReactNode {
  const t = useT()
  const table = useTable()
  const { focus, show } = useNavigation()
  const character = table.character(seen.id)
  const holder = table.holder(seen.id)
  const isOnline = holder !== undefined && table.online.includes(holder.id)
  return (
    <li>
      <button
        type="button"
        className={classes('member', table.screens.isOut(seen.look) && 'out')}
        aria-current={seen.id === focus}
        onClick={() => show('sheet', seen.id)}
      >
        <span className="who">
          <CharacterName who={seen.id} />
          {holder && (
            <small className={isOnline ? 'online' : undefined}>
              <Smartphone role="img" aria-label={t(isOnline ? 'ui.online' : 'ui.away')} />
              {holder.name !== seen.name && holder.name}
            </small>
          )}
        </span>
        <span className="vitals">
          {showsVitals(table, seen) ? (
            <table.screens.Vitals seen={seen} character={character} />
          ) : (
            <small className="line">{seen.tagline}</small>
          )}
        </span>
      </button>
    </li>
  )
}

/** Once a fight is over, its foes would crowd the roster, Care and every list of people. */
function SendOff({ foes }: { foes: CharacterView[] }): ReactNode {
  const t = useT()
  const { isGm, fightOf, send } = useTable()
  const party = foes.map(({ id }) => id).filter((id) => !fightOf(id))
  if (!isGm || party.length === 0) return null
  return (
    <Button small look="quiet" icon={LogOut} label={t('ui.sendOff.help')} onClick={() => send('sendOff', { party })}>
      {t('ui.sendOff')}
    </Button>
  )
}

export function Roster(): ReactNode {
  const t = useT()
  const table = useTable()
  const { groups: parties, isGm, seat } = table
  const waiting = table.roster.filter(
    ({ id, role }) => isGm && role !== 'player' && isHidden(table, id) && !table.fightOf(id),
  )
  const roster = table.roster.filter((seen) => !waiting.includes(seen))
  const { show } = useNavigation()
  const open = useOpen()
  function bringOnAnyone(): Promise<boolean> {
    return absorbSecondTap(
      attempt(async () => (await import('../../improvising/passers-by.ts')).bringOnAnyone(table, t.language)),
    )
  }
  const ungrouped = roster.filter(({ id }) => !groupWith(table, id))
  const fightingFirst = (a: CharacterView, b: CharacterView): number =>
    Number(!table.fightOf(a.id)) - Number(!table.fightOf(b.id))
  const sections = [
    ...parties.map((party) => ({
      key: party.id,
      title: party.name,
      members: roles.flatMap((role) =>
        roster.filter((each) => each.role === role && companyOf(party).includes(each.id)),
      ),
    })),
    ...roles.map((role) => ({
      key: role,
      title: t(`ui.roles.${role}`),
      members: ungrouped.filter((each) => each.role === role).sort(role === 'foe' ? fightingFirst : () => 0),
    })),
  ]
  return (
    <aside className="roster" aria-label={t('pane.roster')}>
      <div className="members">
        {table.roster.length === 0 && (
          <Empty icon={Users} text={t(isGm ? 'ui.roster.empty' : 'ui.roster.emptyForPlayer')} />
        )}
        {sections.map(
          ({ key, title, members }) =>
            members.length > 0 && (
              <section key={key}>
                <div className="heading">
                  <h2>{title}</h2>
                  {key === 'foe' && <SendOff foes={members} />}
                </div>
                <ul>
                  {members.map((seen) => (
                    <Row key={seen.id} seen={seen} />
                  ))}
                </ul>
              </section>
            ),
        )}
        {waiting.length > 0 && <BackstageFold waiting={waiting} />}
        <Offstage />
      </div>
      <footer className="row">
        {isGm && (
          <Button small icon={Plus} onClick={() => open(<AddCharacters />)}>
            {t('ui.add')}
          </Button>
        )}
        {isGm && (
          <Button small icon={Drama} onClick={bringOnAnyone}>
            {t('ui.passerBy')}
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
