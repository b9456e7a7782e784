import { Pencil, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { inParty } from '../../../engine/rules/roles.ts'
import type { Id } from '../../../engine/state.ts'
import { duration } from '../../../engine/time/calendar.ts'
import { type Group, groupOf } from '../../../table/campaign/groups.ts'
import type { TableArgs } from '../../../table/running/dispatch.ts'
import type { Action, Passage } from '../../core/forms/actions.ts'
import { field } from '../../core/forms/fields.ts'
import { everyone } from '../../core/people.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { Dialog } from '../../parts/dialog.tsx'
import { ActionButton } from '../../parts/forms/form.tsx'
import { Block, Chip } from '../../parts/layout.tsx'
import { type Translator, useT } from '../../words.ts'
import { Spans } from '../time/time-pane.tsx'

/** What those who are furthest behind live through on joining the others. */
function catchingUp({ groups }: TableClient, party: Id[], group?: Group): Passage | undefined {
  if (party.length === 0) return undefined
  const leadOf = (who: Id): number => groupOf(groups, who)?.ahead ?? 0
  const leads = party.map(leadOf)
  const ahead = Math.min(...leads)
  const seconds = Math.max(group?.ahead ?? 0, ...leads) - ahead
  return { seconds, ahead, party: party.filter((who) => leadOf(who) === ahead) }
}

function setGroup(table: TableClient, t: Translator, group?: Group): Action<TableArgs['setGroup']> {
  const others = everyone(table, ({ role }) => role !== 'player')
  return {
    pane: 'party',
    label: group ? t('ui.editNamed', { name: group.name }) : t('ui.groups.new'),
    ...(group && { edits: true }),
    ...(table.groups.some(({ ahead }) => ahead > 0) && { help: t('ui.groups.lead') }),
    takes: ({ party = [] }) => catchingUp(table, party, group),
    command: (values, send) => send('setGroup', { ...values, id: group?.id }),
    fields: [
      field.text('name', t('ui.name'), {
        value: group?.name ?? t('ui.groups.defaultName', { number: table.groups.length + 1 }),
      }),
      field.party(t, everyone(table), group?.members.filter(table.characterView)),
      field.flag('private', t('ui.groups.private'), {
        hint: t('ui.groups.private.help'),
        value: group?.private ?? true,
      }),
      group?.private &&
        others.length > 0 &&
        field.several('met', t('ui.groups.met'), others, { value: group.met?.filter(table.characterView) }),
    ],
  }
}

function GroupBlock({ group }: { group: Group }): ReactNode {
  const t = useT()
  const table = useTable()
  const span = duration(table.game.time, group.ahead)
  const others = table.characters
    .filter((each) => inParty(each) && !group.members.includes(each.id))
    .map(({ id }) => id)
  const namesOf = (ids: Id[] = []): string => ids.flatMap((id) => table.characterView(id)?.name ?? []).join(', ')
  const met = group.private && namesOf(group.met)
  const disband: Action = {
    id: 'disbandGroup',
    pane: 'party',
    label: t('ui.groups.disband'),
    args: { group: group.id },
    ...(group.ahead > 0 && {
      fields: [field.flag('catchUp', t('ui.groups.catchUp', { span }), { value: true })],
      obstacle: ({ catchUp }) => (catchUp && table.fights.length > 0 ? t('refusal.fightInProgress') : undefined),
      takes: ({ catchUp }) => (catchUp ? { seconds: group.ahead, party: others } : undefined),
    }),
  }
  const buttons = (
    <>
      <ActionButton small look="quiet" iconOnly icon={Pencil} action={setGroup(table, t, group)} />
      <ActionButton small action={disband} />
    </>
  )
  return (
    <Block title={group.name} aside={buttons}>
      <p className="row">
        {namesOf(group.members)}
        {group.private && <Chip>{t('ui.groups.private')}</Chip>}
        {group.ahead > 0 && <Chip tone="bad">{t('ui.groups.ahead', { span })}</Chip>}
      </p>
      {met && <p>{t('ui.groups.metList', { names: met })}</p>}
      <p className="hint">{t('ui.groups.time')}</p>
      <Spans
        party={group.members}
        ahead={group.ahead}
        advance={(seconds) => table.send('advanceGroup', { group: group.id, seconds })}
      />
    </Block>
  )
}

export function Groups(): ReactNode {
  const t = useT()
  const table = useTable()
  return (
    <Dialog
      wide
      title={t('ui.groups')}
      footer={<ActionButton look="primary" icon={Plus} action={setGroup(table, t)} />}
    >
      {table.groups.length === 0 && <p className="hint">{t('ui.groups.help')}</p>}
      {table.groups.map((group) => (
        <GroupBlock key={group.id} group={group} />
      ))}
    </Dialog>
  )
}
