import type { ReactNode } from 'react'
import type { ChoicePrompt } from '../../../../engine/runs/live.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { luckCheck } from '../../../../games/reve-de-dragon/checks/attempts.ts'
import type { Check } from '../../../../games/reve-de-dragon/checks/checks.ts'
import type { Particular } from '../../../../games/reve-de-dragon/fight/blows/attack.ts'
import type { Order } from '../../../../games/reve-de-dragon/fight/odds.ts'
import type { OptionProps } from '../../../core/screens.ts'
import { CheckOdds } from '../checks/odds.tsx'
import { ParticularOdds } from '../lazy.ts'
import { useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'

/** What sets a check apart from the figures on the sheet. */
function circumstancesOf(t: Translator, { modifiers, handicaps = [] }: Check): string[] {
  const terms = modifiers
    .filter(({ rule }) => rule !== 'RDD-09' && rule !== 'RDD-67')
    .map(({ label, value }) => `${t(label)}\u00a0${signed(value)}`)
  return [...terms, ...handicaps.map(({ label }) => t(label))]
}

/** Those that all the defences of a prompt have. */
function sharedBy(t: Translator, { options }: ChoicePrompt): string[] {
  const [first = [], ...others] = options.flatMap(({ detail }) => (detail ? [circumstancesOf(t, detail as Check)] : []))
  return first.filter((term) => others.every((each) => each.includes(term)))
}

export function Preamble({ prompt }: Pick<OptionProps, 'prompt'>): ReactNode {
  const t = useT()
  const shared = prompt.for === 'defence' ? sharedBy(t, prompt) : []
  return shared.length > 0 && <p className="hint">{shared.join(' · ')}</p>
}

function OwnCircumstances({ prompt, check }: { prompt: ChoicePrompt; check: Check }): ReactNode {
  const t = useT()
  const shared = sharedBy(t, prompt)
  const own = circumstancesOf(t, check).filter((term) => !shared.includes(term))
  return own.length > 0 && <small>{own.join(' · ')}</small>
}

/** The odds of one option of a prompt. */
export function Option({ prompt, option: { id, detail }, stake }: OptionProps): ReactNode {
  const { character, clock } = useGame()
  const asked = character(prompt.who)
  if (prompt.for === 'particular') {
    const offered = prompt.options.map((each) => each.id as Particular)
    return <ParticularOdds order={detail as Order} picked={id as Particular} offered={offered} />
  }
  if (id === 'luck' && asked?.kind === 'person') return <CheckOdds small check={luckCheck(asked, clock.now)} />
  if (detail === undefined) return null
  return (
    <>
      {prompt.for === 'defence' && <OwnCircumstances prompt={prompt} check={detail as Check} />}
      <CheckOdds small check={detail as Check} morale={stake > 0} />
    </>
  )
}
