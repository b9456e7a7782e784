import type { ReactNode } from 'react'
import { blowOutcomes, blowQuery, type Intent, maimingChance } from '../../../../games/terres-indecises/fight/odds.ts'

import { Advice } from '../../../parts/odds/advice.tsx'
import { OddsBar } from '../../../parts/odds/odds-bar.tsx'
import { useShares } from '../../../parts/odds/use-odds.ts'
import { Figures, TestOdds } from '../checks/odds.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

/** Down to the wound if this seat knows the target; otherwise, the attacker's roll alone. */
export function BlowOdds({ intent }: { intent: Intent }): ReactNode {
  const t = useT()
  const shares = useShares(intent, blowQuery(intent), blowOutcomes, (outcome) => {
    if (outcome === 'knockedOut') return { label: t('field.knockedOut'), tone: 'great' }
    if (outcome === 'harmless') return { label: t('ind.outcome.harmless'), tone: 'plain' }
    if (outcome === 'defended') return { label: t('ind.outcome.defended'), tone: 'bad' }
    if (outcome === 'missed') return { label: t('ind.outcome.missed'), tone: 'dire' }
    return { label: t(`state.${outcome}`), tone: outcome === 'coma' ? 'great' : 'good' }
  })
  if (!shares) return <TestOdds test={intent.attackRoll} caption={t('ind.odds.beforeDefence')} />
  return (
    <div className="ind-odds">
      <OddsBar shares={shares} caption={t('ind.odds.wounds')} />
      <Figures test={intent.attackRoll} />
    </div>
  )
}

export interface Way {
  label: string
  intent: Intent
  onPick(): void
}

/** Several ways to strike one target whose figures are known, side by side. */
export function BlowAdvice({ ways }: { ways(): Way[] }): ReactNode {
  const t = useT()
  const { entities } = useGame()
  return (
    <Advice
      title={t('ind.advice')}
      caption={t('ind.advice.caption')}
      weigh={() => ways().map(({ intent, ...way }) => ({ ...way, chance: maimingChance(entities, intent) }))}
    />
  )
}
