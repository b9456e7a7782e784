import type { ReactNode } from 'react'
import { figuresOf } from '../../../../engine/play.ts'
import { figure, signed } from '../../../../engine/words/translate.ts'
import { type Check, rollCheck } from '../../../../games/reve-de-dragon/checks/checks.ts'
import { modifier } from '../../../../games/reve-de-dragon/checks/modifiers.ts'
import { outcomes } from '../../../../games/reve-de-dragon/checks/resolution.ts'
import { grades } from '../../../../games/reve-de-dragon/events.ts'
import type { Play } from '../../../../games/reve-de-dragon/types.ts'
import { asGrade, sharesOf } from '../../../core/odds.ts'
import { OddsBar } from '../../../parts/odds/odds-bar.tsx'
import { PartyOdds } from '../../../parts/odds/party-odds.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

interface CheckOddsProps {
  /** Nothing, while a form does not yet describe a check. */
  check: Check | undefined
  /** Counts the +1 of morale or despair. */
  morale?: boolean
  caption?: string
  small?: boolean
}

/** The odds of one roll, before any call on luck, with the figures that make them. */
export function CheckOdds({ check: given, morale, caption, small }: CheckOddsProps): ReactNode {
  const t = useT()
  const { entities } = useGame()
  if (!given) return null
  const modifiers = morale && given.open ? [...given.modifiers, modifier(1, 'moraleCall', 'RDD-20')] : given.modifiers
  const check = { ...given, modifiers, trains: undefined }
  const shares = sharesOf(entities, { rule: (play: Play) => rollCheck(play, check) }, outcomes, asGrade(t, grades))
  const bar = <OddsBar small={small} shares={shares} caption={check.starred ? t('rdd.beforeStars') : caption} />
  if (small) return bar
  const terms = figuresOf({ ...check, on: 'target' }).map(
    ({ label, value }, index) => `${t(label)}\u00a0${index === 0 ? figure(value) : signed(value)}`,
  )
  return (
    <div className="rdd-odds">
      {bar}
      <p className="hint">
        {[
          ...terms,
          ...(check.bonus ? [t('remark.cellBonus', { bonus: check.bonus })] : []),
          ...(check.handicaps ?? []).map(({ label }) => t(label)),
        ].join(' · ')}
      </p>
    </div>
  )
}

/** One small bar for each character who will roll. */
export function EachOdds({ checks }: { checks: (Check | undefined)[] }): ReactNode {
  const rolled = new Map(
    checks.flatMap((check) => (check?.by ? [[check.by, <CheckOdds key={check.by} small check={check} />]] : [])),
  )
  return <PartyOdds party={[...rolled.keys()]} odds={(who) => rolled.get(who)} />
}
