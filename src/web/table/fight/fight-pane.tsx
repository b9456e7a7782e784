import { Flag as FlagIcon, Swords } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Fight, Id } from '../../../engine/state.ts'
import type { Action } from '../../core/forms/actions.ts'
import { type Choice, field } from '../../core/forms/fields.ts'
import { everyone, fightChoices, sideName } from '../../core/people.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { ActionButton, PaneActions } from '../../parts/forms/form.tsx'
import { Choices } from '../../parts/forms/inputs.tsx'
import { Block, Empty } from '../../parts/layout.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { type Translator, useT } from '../../words.ts'
import { AddCharacters } from '../dialogs.ts'

const StartFight = onDemand('StartFight', () => import('./start-fight.tsx'))

function lineUpActions(table: TableClient, t: Translator, fight: Fight): Action[] {
  const fighters = everyone(table, ({ id }) => Object.hasOwn(fight.fighters, id))
  const fighter = field.character('who', t('ui.who'), fighters)
  const bystanders = everyone(table, ({ id }) => !table.fightOf(id))
  const sides = [...new Set(Object.values(fight.fighters).map(({ side }) => side))]
  const sideOptions = sides.map((value) => ({ value, label: sideName(t, value) }))
  const otherSides = (who: Id): Choice[] => sideOptions.filter(({ value }) => value !== fight.fighters[who]?.side)
  const join: Action = {
    id: 'joinFight',
    pane: 'fight',
    label: t('ui.fight.join'),
    help: t('ui.fight.join.help'),
    args: { fight: fight.id },
    fields: [
      field.character('who', t('ui.who'), bystanders),
      field.choice('side', t('ui.side'), sideOptions, { none: t('ui.side.usual') }),
    ],
  }
  const leave: Action = {
    id: 'leaveFight',
    pane: 'fight',
    label: t('ui.fight.leave'),
    fields: [fighter, field.flag('surrenders', t('ui.fight.surrenders'))],
  }
  const turn: Action = {
    id: 'changeSide',
    pane: 'fight',
    label: t('ui.fight.changeSide'),
    fields: ({ who = '' }) => [fighter, field.choice('side', t('ui.side'), otherSides(who))],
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

  return (
    <div className="stack">
      {fights.length > 1 && (
        <Choices label={t('ui.fight.which')} options={fightChoices(table)} value={fight.id} onChange={setChosen} />
      )}
      <screens.Fight key={fight.id} fight={fight} />
      <Block title={t('ui.otherActions')} className="hidden-if-empty">
        <PaneActions pane="fight" />
        {isGm && (
          <div className="row">
            <Button small onClick={() => open(<AddCharacters />)}>
              {t('ui.fight.reinforce')}
            </Button>
            {lineUpActions(table, t, fight).map((action) => (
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
