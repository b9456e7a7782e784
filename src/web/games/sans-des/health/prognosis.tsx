import { type ReactNode, useMemo } from 'react'
import { isSame } from '../../../../engine/data.ts'
import { duration, HOUR, MINUTE } from '../../../../engine/time/calendar.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { type Prognosis as Fate, prognosisOf } from '../../../../games/sans-des/health/prognosis.ts'
import type { Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { calendar } from '../../../../games/sans-des/time/calendar.ts'
import { RuleLink } from '../../../parts/rule.tsx'
import { useGame } from '../table.ts'
import { useT, word } from '../words.ts'

const span = (seconds: number): Label =>
  duration(calendar, seconds < HOUR ? seconds : Math.ceil(seconds / MINUTE) * MINUTE)

function fateLabel(prognosis: Fate): Label {
  if (prognosis.fate === 'dying')
    return prognosis.after > 0
      ? word('san.prognosis.falls', { after: span(prognosis.after) })
      : word('san.prognosis.never')
  const { awake, whole } = prognosis
  if (whole === 0) return word('san.prognosis.unhurt')
  return word('san.prognosis.heals', { isDown: awake > 0, awake: span(awake), whole: span(whole) })
}

/** Nothing is rolled, so it is a plain figure. Care has its own line only where it changes something. */
export function Prognosis({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { clock, settings, content } = useGame()
  const fates = useMemo((): Record<string, Fate> => {
    const context = { clock, settings, content }
    const [left, cared] = [prognosisOf(context, character, false), prognosisOf(context, character, true)]
    if (!isSame(left, cared)) return { without: left, with: cared }
    return left.fate === 'heals' && left.whole === 0 ? {} : { either: left }
  }, [character, clock, settings, content])
  return Object.entries(fates).map(([care, fate]) => (
    <p key={care}>
      <RuleLink rule="SAN-30">{t('san.prognosis', { care, fate: fateLabel(fate) })}</RuleLink>
    </p>
  ))
}
