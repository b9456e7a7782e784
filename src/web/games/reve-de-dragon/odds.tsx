import type { ReactNode } from 'react'
import { figuresOf } from '../../../engine/play.ts'
import { figure, signed } from '../../../engine/translate.ts'
import { type Check, rollCheck } from '../../../games/reve-de-dragon/checks.ts'
import { grades } from '../../../games/reve-de-dragon/events.ts'
import { modifier } from '../../../games/reve-de-dragon/modifiers.ts'
import { outcomes } from '../../../games/reve-de-dragon/resolution.ts'
import type { Play } from '../../../games/reve-de-dragon/shape.ts'
import { sharesOf } from '../../core/odds.ts'
import { useT } from '../../core/wording.tsx'
import { OddsBar } from '../../parts/odds-bar.tsx'
import { useGame } from './table.ts'

interface CheckOddsProps {
  check: Check
  /** Counts the +1 of morale or despair. */
  morale?: boolean
  caption?: string
  small?: boolean
}

/** The odds of one roll, before any call on luck, with the figures that make them. */
export function CheckOdds({ check: given, morale, caption, small }: CheckOddsProps): ReactNode {
  const t = useT()
  const { entities } = useGame()
  const modifiers = morale && given.open ? [...given.modifiers, modifier(1, 'moraleCall', 'RDD-20')] : given.modifiers
  const check = { ...given, modifiers, trains: undefined }
  const shares = sharesOf(entities, { rule: (play: Play) => rollCheck(play, check) }, outcomes, (outcome) => ({
    label: t(`grade.${outcome}`),
    tone: grades[outcome] ?? 'plain',
  }))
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
