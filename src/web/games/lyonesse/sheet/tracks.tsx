import type { ReactNode } from 'react'
import { dieName, ranks } from '../../../../games/lyonesse/sheet/ladder.ts'
import type { Context } from '../../../../games/lyonesse/types.ts'
import { classes } from '../../../core/text.ts'
import { useT } from '../words.ts'

/** The ladder of dice: solid up to the current die, hollow up to the one that wounds have taken. */
export function Ladder({ rank, base = rank }: { rank: number; base?: number }): ReactNode {
  return (
    <span className="lyo-ladder" aria-hidden>
      {ranks.map((step) => (
        <span
          key={step}
          className={classes(step <= rank ? 'held' : step <= base && 'lost')}
          style={{ height: 2 + 2 * step }}
        />
      ))}
    </span>
  )
}

const triangle = '20,2 39,36 1,36'

/** By rank. */
const outlines = [
  '5,5 35,5 35,35 5,35',
  triangle,
  triangle,
  '5,5 35,5 35,35 5,35',
  '20,1 39,20 20,39 1,20',
  '20,1 38,24 20,38 2,24',
  '20,2 38,15 31,37 9,37 2,15',
  '20,1 37,11 37,29 20,39 3,29 3,11',
  '14,2 26,2 35,9 39,20 35,31 26,38 14,38 5,31 1,20 5,9',
]

/** A die in its own outline. Without a rank, it is one that this seat may not know. */
export function Die({ rank, context }: { rank: number | undefined; context: Context }): ReactNode {
  const t = useT()
  const name = rank === undefined ? t('lyo.unknownDie') : t(dieName(context, rank))
  const face = rank === undefined ? '?' : rank === 0 ? '–' : name.slice(1)
  return (
    <svg className={classes('lyo-die', !rank && 'absent')} viewBox="0 0 40 40" role="img" aria-label={name}>
      <polygon points={outlines[rank ?? 0]} />
      <text x="20" y={rank === 1 || rank === 2 ? 31 : 26} fontSize={face.length > 2 ? 12 : 16}>
        {face}
      </text>
    </svg>
  )
}

/** Past this many, pips would not fit on a line. */
const maxPips = 20

export function Pips({ count, of }: { count: number; of: number }): ReactNode {
  if (of > maxPips) return null
  return (
    <span className="lyo-pips" aria-hidden>
      {[...Array(of).keys()].map((place) => (
        <span key={place} className={classes(place < count && 'full')} />
      ))}
    </span>
  )
}
