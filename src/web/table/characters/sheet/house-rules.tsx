import { Minus, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { own } from '../../../../engine/data.ts'
import type { Character } from '../../../../engine/state.ts'
import { duration } from '../../../../engine/time/calendar.ts'
import { figure, signed } from '../../../../engine/words/translate.ts'
import { tableLists } from '../../../../table/campaign/lists/lists.ts'
import { useTable } from '../../../core/table.ts'
import { Button } from '../../../parts/button.tsx'
import { Value } from '../../../parts/forms/editing.tsx'
import { Block, Chip } from '../../../parts/layout.tsx'
import { RemoveButton } from '../../../parts/remove-button.tsx'
import { type Key, useT, wordFor } from '../../../words.ts'

/** The GM's own counters and conditions, on any game's sheet. */
export function HouseRules({ character: { id: who, house } }: { character: Character }): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, clock, send } = table
  const list = tableLists(game).counters
  // One that is backstage shows on the sheets where the GM has moved it.
  const counters = list
    .offered({ content: table.content, isGm: true })
    .filter(([id]) => table.isGm || own(house?.counters, id) !== undefined || list.offeredIds(table).includes(id))
  const conditions = Object.entries(house?.conditions ?? {}).filter(
    ([, { until }]) => until === null || until > clock.now,
  )
  if (counters.length + conditions.length === 0) return null
  return (
    <Block title={t('common.house')}>
      <ul className="lines tight">
        {conditions.map(([condition, { name, value, on, until }]) => (
          <li key={condition}>
            <span>
              <Chip tone={value < 0 ? 'bad' : 'good'}>{`${name} ${signed(value)}`}</Chip>{' '}
              <small>
                {[
                  ...on.map((kind) => t(wordFor('rollKind', kind))),
                  ...(until === null ? [] : [t('ui.house.left', { span: duration(game.time, until - clock.now) })]),
                ].join(' · ')}
              </small>
            </span>
            {table.isGm && <RemoveButton name={name} onClick={() => send('liftCondition', { who, condition })} />}
          </li>
        ))}
        {counters.map(([counter, { name: label = '', start, min, max }]) => {
          const value = own(house?.counters ?? {}, counter) ?? start
          const step = (by: number, icon: typeof Plus, key: Key): ReactNode =>
            table.controls(who) && (
              <Button
                small
                look="quiet"
                icon={icon}
                label={t(key, { label })}
                disabled={value + by < min || value + by > max}
                onClick={() => send('moveCounter', { who, counter, by })}
              />
            )
          return (
            <li key={counter}>
              <span>{label}</span>
              {step(-1, Minus, 'ui.less')}
              <b>
                <Value path={['house', 'counters', counter]} value={value} label={label} min={min} max={max}>
                  {`${figure(value)}/${figure(max)}`}
                </Value>
              </b>
              {step(1, Plus, 'ui.more')}
            </li>
          )
        })}
      </ul>
    </Block>
  )
}
