import type { ReactNode } from 'react'
import { figure } from '../../../../engine/words/translate.ts'
import { segmentPenalties, segmentsOf } from '../../../../games/reve-de-dragon/health/fatigue.ts'
import { maxima, woundsOf } from '../../../../games/reve-de-dragon/sheet/body.ts'
import { type Character, type Person, woundGrades, woundSlots } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { classes } from '../../../core/text.ts'
import { useT } from '../words.ts'

/** The boxes numbered from `first`, ticked up to `ticked`. */
function boxes(first: number, count: number, ticked: number): ReactNode {
  return Array.from({ length: count }, (_, index) => first + index).map((number) => (
    <i key={number} className={classes('rdd-box', number <= ticked && 'ticked')} />
  ))
}

/** RDD-44: twelve segments of boxes, each over its penalty. */
export function FatigueTrack({ person }: { person: Person }): ReactNode {
  const t = useT()
  const { endurance } = maxima(person)
  const sizes = segmentsOf(endurance)
  const segments = sizes.map((size, index) => ({
    index,
    size,
    first: sizes.slice(0, index).reduce((total, each) => total + each, 1),
  }))
  return (
    <div
      className="rdd-fatigue"
      role="img"
      aria-label={t('rdd.fatigue.track', { fatigue: person.fatigue, max: 2 * endurance })}
    >
      {segments.map(({ index, size, first }) => (
        <span key={index} className={classes(person.fatigue >= first && person.fatigue < first + size && 'current')}>
          <span>{boxes(first, size, person.fatigue)}</span>
          {figure(segmentPenalties[index] ?? 0)}
        </span>
      ))}
    </div>
  )
}

/** RDD-42: five light wounds, two serious, one critical. */
export function WoundTrack({ character }: { character: Character }): ReactNode {
  const t = useT()
  return (
    <div className="rdd-wounds">
      {woundGrades.map((grade) => {
        const count = woundsOf(character, grade).length
        return (
          <span
            key={grade}
            className={grade === 'light' ? 'bad' : 'dire'}
            role="img"
            aria-label={t(`rdd.wounds.${grade}`, { count })}
          >
            <span>{boxes(1, woundSlots[grade], count)}</span>
            {t(`rdd.grade.${grade}`)}
          </span>
        )
      })}
    </div>
  )
}
