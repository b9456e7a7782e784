import type { ReactNode } from 'react'
import { clamp } from '../../../../engine/data.ts'
import { range } from '../../../../engine/formats/paper.ts'
import type { Tone } from '../../../../engine/game.ts'
import { hitPointsOf, maxHitPoints } from '../../../../games/sans-des/health/vitals.ts'
import { loadLimits, type Profile } from '../../../../games/sans-des/sheet/profile.ts'
import type { Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { useT } from '../words.ts'

const percent = (part: number, whole: number): string => `${(100 * clamp(part, 0, whole)) / whole}%`

/** One box for each hit point: those that are left, then bruises, hatched, then wounds. */
export function HitPoints({ character }: { character: Character }): ReactNode {
  const [most, left] = [maxHitPoints(character), hitPointsOf(character)]
  const kindOf = (point: number): string =>
    point <= left ? 'left' : point > most - character.wounds ? 'wound' : 'bruise'
  return (
    <span className="san-points" aria-hidden>
      {range(1, most).map((point) => (
        <span key={point} className={kindOf(point)} />
      ))}
    </span>
  )
}

/** The weight carried, against the light and the heavy limit. */
export function LoadTrack({ profile: { carried, load, character } }: { profile: Profile }): ReactNode {
  const t = useT()
  const { light, heavy } = loadLimits(character)
  return (
    <div className={`san-load ${{ light: 'good', heavy: 'bad', overloaded: 'dire' }[load]}`}>
      <p>
        <b>{t('san.kg', { weight: carried })}</b>, <span className="toned">{t(`load.${load}`)}</span>
      </p>
      <span className="track" aria-hidden>
        <span style={{ width: percent(carried, heavy) }} />
      </span>
      <small>{t('san.load.light', { weight: light })}</small>
      <small>{t('san.load.heavy', { weight: heavy })}</small>
    </div>
  )
}

interface SideBySideProps {
  /** A figure that is secret has no value. */
  sides: [Side, Side]
  verdict: string
  tone: Tone
  /** The arithmetic. */
  children?: ReactNode
}
type Side = { label: string; value: number | undefined }

/** What this game has in place of odds: two figures side by side. */
export function SideBySide({ sides, verdict, tone, children }: SideBySideProps): ReactNode {
  const most = Math.max(1, ...sides.map(({ value }) => value ?? 0))
  const bar = ({ label, value }: Side): ReactNode => (
    <>
      <span>{label}</span>
      <span className="track" aria-hidden>
        <span style={{ width: percent(value ?? 0, most) }} />
      </span>
      <b>{value ?? '?'}</b>
    </>
  )
  return (
    <div className={`san-scales ${tone}`} aria-live="polite">
      <p className="lead toned">{verdict}</p>
      {bar(sides[0])}
      {bar(sides[1])}
      {children && <small>{children}</small>}
    </div>
  )
}
