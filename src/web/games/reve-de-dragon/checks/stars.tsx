import { type ReactNode, useState } from 'react'
import { inParty } from '../../../../engine/rules/roles.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { influenceOf } from '../../../../games/reve-de-dragon/checks/stars.ts'
import type { Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { DAY, dayName, dayOf, HOUR, hourOf, isNight, signs } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { classes } from '../../../core/text.ts'
import { Choices } from '../../../parts/forms/inputs.tsx'
import { peopleOf, useGame } from '../table.ts'
import { useT } from '../words.ts'

/** At so many hours round the dial, from the top. */
function at(hours: number, radius: number): { x: number; y: number } {
  const angle = (hours * Math.PI) / 6
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) }
}

function sector(hour: number): string {
  const [a, b, c, d] = [at(hour, 150), at(hour + 1, 150), at(hour + 1, 62), at(hour, 62)].map(({ x, y }) => `${x} ${y}`)
  return `M${a}A150 150 0 0 1 ${b}L${c}A62 62 0 0 0 ${d}z`
}

/** RDD-13: the day begins at the top. */
export function Dial(): ReactNode {
  const t = useT()
  const { clock, game } = useGame()
  const { now } = clock
  return (
    <svg className="rdd-dial" viewBox="-152 -152 304 304" role="img" aria-label={t(game.time.date(now))}>
      {signs.map((sign, hour) => {
        const { x, y } = at(hour + 0.5, 116)
        const words = t(`sign.${sign}`).split(' ')
        return (
          <g key={sign} className={classes(hour === hourOf(now) && 'current', isNight(hour * HOUR) && 'night')}>
            <path d={sector(hour)} />
            {words.map((word, line) => (
              <text key={word} x={x} y={y + 4 + 12 * (line - (words.length - 1) / 2)}>
                {word}
              </text>
            ))}
            <text {...at(hour + 0.5, 74)} dy={4} className="rank">
              {hour + 1}
            </text>
          </g>
        )
      })}
      <path className="hand" d="M0 -62l6 12h-12z" transform={`rotate(${(360 * (now % DAY)) / DAY})`} />
      <text y={5} className="day">
        {t(dayName(dayOf(now)))}
      </text>
    </svg>
  )
}

/** RDD-14: each traveller's stars hour by hour, on the days whose number is given. */
export function Influences({ numbers }: { numbers: Record<string, number> }): ReactNode {
  const t = useT()
  const table = useGame()
  const { now } = table.clock
  const today = dayOf(now)
  const days = Object.keys(numbers)
    .map(Number)
    .filter((day) => day >= today)
  const [chosen, choose] = useState<number>()
  const day = days.find((each) => each === chosen) ?? days[0]
  const number = numbers[day ?? '']
  const people = peopleOf(table).filter(inParty)
  if (day === undefined || number === undefined) return <p className="hint">{t('rdd.stars.unknown')}</p>
  return (
    <div className="stack">
      {days.length > 1 && (
        <Choices
          label={t('rdd.day')}
          options={days.map((value) => ({ value, label: t(dayName(value)) }))}
          value={day}
          onChange={choose}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="scrolls" tabIndex={0} aria-label={t('modifier.stars')}>
        <table className="grid rdd-influences">
          <thead>
            <tr>
              <th>{t('rdd.stars.day', { day: dayName(day), number })}</th>
              {people.map(({ id, name }) => (
                <th key={id}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {signs.map((sign, hour) => (
              <tr key={sign} aria-current={day === today && hour === hourOf(now) ? 'time' : undefined}>
                <th scope="row">{t(`sign.${sign}`)}</th>
                {people.map(({ id, birthHour }) => {
                  const influence = influenceOf(birthHour, number, hour)
                  return (
                    <td key={id} className={classes(influence !== 0 && 'toned', influence > 0 ? 'good' : 'dire')}>
                      {influence === 0 ? '·' : signed(influence)}
                    </td>
                  )
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  )
}

/** What this character's own readings say, right or wrong. */
export function Sky({ person }: { person: Person }): ReactNode {
  return (
    <div className="rdd-sky">
      <Dial />
      <Influences numbers={person.readings} />
    </div>
  )
}
