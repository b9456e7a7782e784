import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { useTable } from '../../../core/table.ts'
import { Select } from '../../../parts/forms/inputs.tsx'
import { Fold } from '../../../parts/layout.tsx'
import { useT, wordFor } from '../../../words.ts'

/** What a character answers without being asked. */
export function Orders({ who }: { who: Id }): ReactNode {
  const t = useT()
  const { game, view, send } = useTable()
  const given = view[`orders:${who}`] ?? {}
  const purposes = Object.entries(game.orders)
  if (purposes.length === 0) return null
  const orderName = (purpose: string, kind: string): string =>
    t(wordFor('order', t.has(`order.${purpose}.${kind}`) ? `${purpose}.${kind}` : kind))
  return (
    <Fold title={t('ui.orders')}>
      <p className="hint">{t('ui.orders.help')}</p>
      <div className="fields">
        {purposes.map(([purpose, kinds]) => (
          <Select
            key={purpose}
            label={t(wordFor('orders', purpose))}
            options={['ask', 'suggested', ...kinds].map((value) => ({ value, label: orderName(purpose, value) }))}
            value={given[purpose] ?? 'ask'}
            onChange={(order) => void send('setOrder', { who, for: purpose, order })}
          />
        ))}
      </div>
    </Fold>
  )
}
