import type { ReactNode } from 'react'
import type { Tone } from '../../../../engine/game.ts'
import type { Id } from '../../../../engine/state.ts'
import { figure, signed } from '../../../../engine/words/translate.ts'
import { type Check, passes } from '../../../../games/redon/checks/checks.ts'
import { type Score, total } from '../../../../games/redon/checks/modifiers.ts'
import { grades } from '../../../../games/redon/events.ts'
import { rollAttack, type Stakes } from '../../../../games/redon/fight/blows/damage.ts'
import {
  type BlowOrShot,
  type BlowOutcome,
  blowOutcomes,
  blowQuery,
  playable,
} from '../../../../games/redon/fight/odds.ts'
import type { Play } from '../../../../games/redon/types.ts'
import { asGrade, type Describe, type Share, sharesOf, unlessRefused } from '../../../core/odds.ts'
import { OddsBar } from '../../../parts/odds/odds-bar.tsx'
import { useOdds } from '../../../parts/odds/use-odds.ts'
import { RuleLink } from '../../../parts/rule.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

/** A check's arithmetic: each modifier with its reason, which opens its rule. */
function Arithmetic({ check }: { check: Score & Pick<Check, 'percent'> }): ReactNode {
  const t = useT()
  return (
    <ul className="red-tally">
      <li>
        {t(check.score.label)} <b>{figure(check.score.value)}</b>
      </li>
      {check.modifiers.map(({ label, value, rule }, index) => (
        <li key={index} className={value < 0 ? 'bad' : 'good'}>
          <RuleLink rule={rule}>{t(label)}</RuleLink> <b>{signed(value)}</b>
        </li>
      ))}
      <li className="red-target">
        {t('red.toRoll', { target: figure(total(check)), sides: check.percent ? 100 : 20 })}
      </li>
    </ul>
  )
}

interface CheckOddsProps {
  /** May refuse. Nothing is then shown, since the form gives the reason. */
  check(): Check
  /** For an attack or a shot. */
  stakes?: Stakes
  caption?: string
  /** Follows the blow to its end, where this seat may know the target's figures. */
  blow?: Blow | undefined
  /** The bar alone. */
  small?: boolean
}

interface Blow {
  who: Id
  target: Id
  how: BlowOrShot
}

const tones: Record<BlowOutcome, Tone> = {
  felled: 'great',
  over10: 'great',
  upTo10: 'good',
  upTo5: 'good',
  hampered: 'good',
  harmless: 'plain',
  defended: 'plain',
  missed: 'bad',
  fumbled: 'dire',
}

function useBlowShares(blow: Blow | undefined): Share[] | undefined {
  const t = useT()
  const table = useGame()
  const { entities } = table
  const victim = blow && table.character(blow.target)
  const describe: Describe<BlowOutcome> = (outcome) => ({ label: t(`red.odds.${outcome}`), tone: tones[outcome] })
  return useOdds(
    blow,
    () => blow && victim && sharesOf(playable(entities), blowQuery(blow.who, victim, blow.how), blowOutcomes, describe),
  )
}

export function CheckOdds({ check: make, stakes, caption, blow, small }: CheckOddsProps): ReactNode {
  const t = useT()
  const { entities } = useGame()
  const whole = useBlowShares(blow)
  const check = unlessRefused(make)
  if (!check) return null
  const rule = (play: Play): string => {
    const grade = stakes ? rollAttack(play, check, stakes) : passes(play, check) ? 'success' : 'failure'
    return grade === 'perfectStroke' ? 'masterStroke' : grade
  }
  const shares =
    whole ?? sharesOf(entities, { rule }, ['masterStroke', 'snare', 'success', 'failure', 'fumble'], asGrade(t, grades))
  if (small) return <OddsBar small shares={shares} />
  return (
    <div className="red-odds">
      <OddsBar shares={shares} caption={whole ? t('red.odds.tells') : caption} />
      {blow && (stakes?.fumble || !whole) && <p className="hint">{t(whole ? 'red.odds.bare' : 'red.odds.secret')}</p>}
      <Arithmetic check={check} />
    </div>
  )
}
