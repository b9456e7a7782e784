import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { duration } from '../../../../engine/time/calendar.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { aptitudeName } from '../../../../games/reve-de-dragon/checks/aptitudes.ts'
import { taskAptitude } from '../../../../games/reve-de-dragon/checks/tasks.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { calendar, MINUTE } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { Button } from '../../../parts/button.tsx'
import { Value } from '../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Gauge } from '../../../parts/gauge.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { workOnTask } from './work-action.tsx'

export function Tasks({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { controls, send } = table
  const who = character.id
  const tasks = Object.entries(character.tasks)
  return (
    <Block title={t('field.tasks')} aside={<RuleLink rule="RDD-05" />}>
      <ul className="lines">
        {tasks.map(([id, task]) => (
          <li key={id}>
            <div>
              <Gauge label={task.name} value={task.points} max={task.target}>
                <Value path={['tasks', id, 'points']} value={task.points} label={t('field.points')} />
              </Gauge>
              <small>
                {t('rdd.task.terms', {
                  what: aptitudeName(character, taskAptitude(table, character, task)),
                  difficulty: signed(task.difficulty),
                  period: duration(calendar, task.period),
                })}
              </small>
            </div>
            {controls(who) && task.period <= MINUTE && (
              <ActionButton small action={workOnTask(table, t, character, id, task)}>
                {t('rdd.task.work')}
              </ActionButton>
            )}
            {controls(who) && (
              <Button
                small
                look="quiet"
                icon={X}
                label={t('rdd.task.giveUp', { name: task.name })}
                onClick={() => send('giveUpTask', { who, task: id })}
              />
            )}
          </li>
        ))}
      </ul>
    </Block>
  )
}
