import { Flag as FlagIcon, Swords } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Fight, Id } from '../../../engine/state.ts'
import type { Translator } from '../../../engine/words/translate.ts'
import { type Action, type Choice, characterField } from '../../core/actions.ts'
import { everyone } from '../../core/everyone.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { useT } from '../../core/wording.tsx'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { ActionButton, PaneActions } from '../../parts/forms/form.tsx'
import { Choices } from '../../parts/forms/inputs.tsx'
import { Block, Empty } from '../../parts/layout.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { AddCharacters } from '../dialogs.ts'

const StartFight = onDemand('StartFight', () => import('./start-fight.tsx'))

function comingsAndGoings(table: TableClient, t: Translator, fight: Fight): Action[] {
  const among = (isWanted: (id: Id) => boolean): Choice<Id>[] => everyone(table, isWanted)
  const fighter = characterField(
    'who',
    t('ui.who'),
    among((id) => Object.hasOwn(fight.fighters, id)),
  )
  const bystanders = among((id) => !table.fightOf(id))
  const sides = [...new Set(Object.values(fight.fighters).map(({ side }) => side))]
  const sideOptions = sides.map((value) => ({
    value,
    label: t.has(`ui.side.${value}`) ? t(`ui.side.${value}`) : value,
  }))
  const join: Action = {
    id: 'joinFight',
    pane: 'fight',
    label: t('ui.fight.join'),
    help: t('ui.fight.join.help'),
    args: { fight: fight.id },
    fields: [
      characterField('who', t('ui.who'), bystanders),
      { kind: 'choice', name: 'side', label: t('ui.side'), options: sideOptions, none: t('ui.side.usual') },
    ],
  }
  const leave: Action = {
    id: 'leaveFight',
    pane: 'fight',
    label: t('ui.fight.leave'),
    fields: [fighter, { kind: 'flag', name: 'surrenders', label: t('ui.fight.surrenders') }],
  }
  const turn: Action = {
    id: 'changeSide',
    pane: 'fight',
    label: t('ui.fight.changeSide'),
    fields: ({ who }) => [
      fighter,
      {
        kind: 'choice',
        name: 'side',
        label: t('ui.side'),
        options: sideOptions.filter(({ value }) => value !== fight.fighters[who as Id]?.side),
      },
    ],
  }
  return bystanders.length > 0 ? [join, leave, turn] : [leave, turn]
}

export function FightPane(): ReactNode {
  const t = useT()
  const table = useTable()
  const { fights, isGm, screens } = table
  const open = useOpen()
  const [chosen, setChosen] = useState<Id>()
  // A new fight is shown as soon as it starts.
  const [count, setCount] = useState(fights.length)
  if (count !== fights.length) {
    setCount(fights.length)
    setChosen(undefined)
  }
  const fight =
    fights.find(({ id }) => id === chosen) ?? table.seat.characters.map(table.fightOf).find(Boolean) ?? fights[0]
  if (isGm && (!fight || chosen === 'new')) return <StartFight onCancel={fight && (() => setChosen(undefined))} />
  if (!fight) return <Empty icon={Swords} text={t('ui.fight.none')} />

  const nameOf = ({ fighters }: Fight): string =>
    Object.keys(fighters)
      .slice(0, 3)
      .map((id) => table.characterView(id)?.name)
      .join(', ')
  return (
    <div className="stack">
      {fights.length > 1 && (
        <Choices
          label={t('ui.fight.which')}
          options={fights.map((each) => ({ value: each.id, label: nameOf(each) }))}
          value={fight.id}
          onChange={setChosen}
        />
      )}
      <screens.Fight key={fight.id} fight={fight} />
      <Block title={t('ui.otherActions')} className="hidden-if-empty">
        <PaneActions pane="fight" />
        {isGm && (
          <div className="row">
            <Button small onClick={() => open(<AddCharacters />)}>
              {t('ui.fight.reinforce')}
            </Button>
            {comingsAndGoings(table, t, fight).map((action) => (
              <ActionButton key={action.id} small action={action} />
            ))}
            {table.roster.filter(({ id }) => !table.fightOf(id)).length > 1 && (
              <Button small onClick={() => setChosen('new')}>
                {t('ui.fight.another')}
              </Button>
            )}
            <Button small look="danger" icon={FlagIcon} onClick={() => table.send('endFight', { fight: fight.id })}>
              {t('ui.fight.end')}
            </Button>
          </div>
        )}
      </Block>
    </div>
  )
}
