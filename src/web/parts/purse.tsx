import type { ReactNode } from 'react'
import { useT } from '../words.ts'
import { Value } from './forms/editing.tsx'
import { Stat } from './layout.tsx'

/** A sheet's line for money, in a game that has one plain coin. */
export function Purse({ amount = 0 }: { amount: number | undefined }): ReactNode {
  const t = useT()
  return (
    <Stat label={t('common.purse')} faint={!amount}>
      <Value path={['purse']} value={amount} label={t('common.purse')} min={0}>
        {t('coin.plain', { count: amount })}
      </Value>
    </Stat>
  )
}
