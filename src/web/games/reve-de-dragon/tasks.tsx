import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { duration } from '../../../engine/time.ts'
import { signed } from '../../../engine/translate.ts'
import { aptitudeName } from '../../../games/reve-de-dragon/aptitudes.ts'
import { calendar, MINUTE } from '../../../games/reve-de-dragon/calendar.ts'
import type { Character } from '../../../games/reve-de-dragon/sheet.ts'
import { taskAptitude } from '../../../games/reve-de-dragon/tasks.ts'
import { useT } from '../../core/wording.tsx'
import { Button } from '../../parts/button.tsx'
import { Value } from '../../parts/editing.tsx'
import { Gauge } from '../../parts/gauge.tsx'
import { Block } from '../../parts/layout.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { useGame } from './table.ts'

export function Tasks({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { controls, send } = table
  const who = character.id
  const tasks = Object.entries(character.tasks)
  if (tasks.length === 0) return null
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
              <Button small onClick={() => send('workOnTask', { who, task: id })}>
                {t('rdd.task.work')}
              </Button>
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
