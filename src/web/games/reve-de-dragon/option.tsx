import type { ReactNode } from 'react'
import { signed } from '../../../engine/translate.ts'
import { luckCheck } from '../../../games/reve-de-dragon/attempts.ts'
import type { Check } from '../../../games/reve-de-dragon/checks.ts'
import type { Particular } from '../../../games/reve-de-dragon/fight/attack.ts'
import type { Order } from '../../../games/reve-de-dragon/fight/odds.ts'
import type { OptionProps } from '../../core/screens.ts'
import { useT } from '../../core/wording.tsx'
import { ParticularOdds } from './lazy.ts'
import { CheckOdds } from './odds.tsx'
import { useGame } from './table.ts'

/** What sets a check apart from the figures on the sheet. */
function Circumstances({ check: { modifiers, handicaps = [] } }: { check: Check }): ReactNode {
  const t = useT()
  const terms = modifiers
    .filter(({ rule }) => rule !== 'RDD-09' && rule !== 'RDD-67')
    .map(({ label, value }) => `${t(label)}\u00a0${signed(value)}`)
  const text = [...terms, ...handicaps.map(({ label }) => t(label))].join(' · ')
  return text && <small>{text}</small>
}

/** The odds of one option of a prompt. */
export function Option({ prompt, option: { id, detail }, stake }: OptionProps): ReactNode {
  const { character, clock } = useGame()
  const asked = character(prompt.who)
  if (prompt.for === 'particular') return <ParticularOdds order={detail as Order} picked={id as Particular} />
  if (id === 'luck' && asked?.kind === 'person') return <CheckOdds small check={luckCheck(asked, clock.now)} />
  if (detail === undefined) return null
  return (
    <>
      {prompt.for === 'defence' && <Circumstances check={detail as Check} />}
      <CheckOdds small check={detail as Check} morale={stake > 0} />
    </>
  )
}
