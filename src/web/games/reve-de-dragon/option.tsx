import type { ReactNode } from 'react'
import { luckCheck } from '../../../games/reve-de-dragon/attempts.ts'
import type { Check } from '../../../games/reve-de-dragon/checks.ts'
import type { Particular } from '../../../games/reve-de-dragon/fight/attack.ts'
import type { Order } from '../../../games/reve-de-dragon/fight/odds.ts'
import type { OptionProps } from '../../core/screens.ts'
import { ParticularOdds } from './lazy.ts'
import { CheckOdds } from './odds.tsx'
import { useGame } from './table.ts'

/** The odds of one option of a prompt. */
export function Option({ prompt, option: { id, detail }, stake }: OptionProps): ReactNode {
  const { character, clock } = useGame()
  const asked = character(prompt.who)
  if (prompt.for === 'particular') return <ParticularOdds order={detail as Order} picked={id as Particular} />
  if (id === 'luck' && asked?.kind === 'person') return <CheckOdds small check={luckCheck(asked, clock.now)} />
  return detail !== undefined && <CheckOdds small check={detail as Check} morale={stake > 0} />
}
