import { Hourglass, TriangleAlert } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { duration, roughly } from '../../../engine/time/calendar.ts'
import type { Passage } from '../../core/forms/actions.ts'
import { loadRules } from '../../core/rules.ts'
import { useTable } from '../../core/table.ts'
import { useT } from '../../words.ts'
import { merged, type Risk, risksOf } from './risks.ts'

/** Figures that are being typed, and a burst of updates, are worked out once. */
const settlingMs = 60

/** Who is at risk in these spans, and from which of them on. */
export function Warnings({ spans, ...passage }: Omit<Passage, 'seconds'> & { spans: readonly number[] }): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, clock, world, settings, characters } = table
  const [risks, setRisks] = useState<Risk[]>([])
  const work = useEffectEvent(async (_subject: string) => {
    const possible = spans.filter((seconds) => seconds > 0 && seconds <= game.time.longestAdvance)
    setRisks(risksOf(await loadRules(game.id), table, possible, passage))
  })
  const subject = JSON.stringify([spans, passage, clock.now, world, settings, characters])
  useEffect(() => {
    const timer = setTimeout(() => work(subject), settlingMs)
    return () => clearTimeout(timer)
  }, [subject])
  return (
    <div className="risks" role="status">
      {merged(risks, t.language).map(({ label, within }) => (
        <p key={t(label)} className="warning toned dire">
          <TriangleAlert aria-hidden />{' '}
          {spans.length > 1
            ? t('ui.risk.within', { span: roughly(game.time, within), risk: label })
            : t('ui.risk.meanwhile', { risk: label })}
        </p>
      ))}
    </div>
  )
}

/** Says how much time something takes, and who is at risk meanwhile. */
export function TimeTaken({ seconds, atMost = false, ...passage }: Passage): ReactNode {
  const t = useT()
  const { game } = useTable()
  if (!(seconds > 0)) return null
  return (
    <>
      <p>
        <Hourglass aria-hidden /> {t('ui.time.takes', { span: duration(game.time, seconds), atMost })}
      </p>
      <Warnings spans={[seconds]} {...passage} />
    </>
  )
}
