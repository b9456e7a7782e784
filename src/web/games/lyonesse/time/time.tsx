import type { ReactNode } from 'react'
import { firstAgeing } from '../../../../games/lyonesse/time/ageing.ts'
import { nextDues } from '../../../../games/lyonesse/time/timeline.ts'
import { Button } from '../../../parts/button.tsx'
import { Block } from '../../../parts/layout.tsx'
import { timeUntil, useGame } from '../table.ts'
import { useT } from '../words.ts'

const maxShown = 12

/** What the clock has in store, each a tap away. */
export function Time(): ReactNode {
  const t = useT()
  const table = useGame()
  const coming = table.characters
    .flatMap((character) => nextDues(character).map((due) => ({ ...due, character })))
    .filter(({ kind, character }) => kind !== 'birthday' || character.age + 1 >= firstAgeing)
    .sort((a, b) => a.at - b.at)
    .slice(0, maxShown)
  return (
    <Block title={t('lyo.coming')}>
      {coming.length === 0 && <p className="hint">{t('lyo.coming.nothing')}</p>}
      <ul className="lines">
        {coming.map(({ kind, at, character: { id, name, age } }) => (
          <li key={`${id}/${kind}`}>
            <span>
              <strong>{name}</strong> {t(`lyo.due.${kind}`, { age: age + 1 })}
            </span>
            <Button
              small
              disabled={table.fights.length > 0 && t('lyo.why.fighting')}
              onClick={() => table.send('advance', { seconds: Math.max(1, at - table.clock.now) })}
            >
              {t('lyo.wait', { span: timeUntil(table, at) })}
            </Button>
          </li>
        ))}
      </ul>
    </Block>
  )
}
