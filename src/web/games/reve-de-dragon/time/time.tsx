import { Pencil } from 'lucide-react'
import type { ReactNode } from 'react'
import { own } from '../../../../engine/data.ts'
import { inParty } from '../../../../engine/rules/roles.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { dayOf } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { field } from '../../../core/forms/fields.ts'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Dial, Influences } from '../checks/stars.tsx'
import { type Action, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'
import { routineAction } from './routine.ts'

function routineText(t: Translator, { routine, tasks }: Character): string {
  const { activity, ground, pace, sleepsAtNight } = routine
  return [
    t(`activity.${activity}`),
    activity === 'march' && t('rdd.marching', { pace, ground: t(`ground.${ground}`) }),
    activity === 'task' && own(tasks, routine.task)?.name,
    routine.diet !== 'full' && t(`diet.${routine.diet}`).toLowerCase(),
    !sleepsAtNight && t('rdd.sleepless'),
  ]
    .filter(Boolean)
    .join(', ')
}

export function Time(): ReactNode {
  const t = useT()
  const table = useGame()
  const today = String(dayOf(table.clock.now))
  const number = table.world.stars?.[today]
  const setNumber: Action = {
    pane: 'time',
    label: t('field.stars'),
    rule: 'RDD-15',
    edits: true,
    fields: [field.number('value', t('field.stars'), { min: 1, max: 12, value: number, required: true })],
    command: ({ value }, send) => send('editWorld', { edits: [{ path: ['stars', today], value }] }),
  }
  return (
    <>
      <Block title={t('rdd.routines')} aside={<ActionButton small action={routineAction(table, t)} />}>
        <ul className="lines">
          {table.characters
            .filter((each) => inParty(each) && !each.dead)
            .map((character) => (
              <li key={character.id}>
                <strong>{character.name}</strong>
                <span>{routineText(t, character)}</span>
                <ActionButton small look="quiet" icon={Pencil} iconOnly action={routineAction(table, t, character)} />
              </li>
            ))}
        </ul>
      </Block>
      <Block title={t('modifier.stars')} aside={<RuleLink rule="RDD-14" />}>
        <p className="row">
          {t('rdd.astralNumber', { number: number ?? '—' })}
          <ActionButton small look="quiet" icon={Pencil} iconOnly action={setNumber} />
        </p>
        <div className="rdd-sky">
          <Dial />
          <Influences numbers={table.world.stars ?? {}} />
        </div>
      </Block>
    </>
  )
}
