import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import type { Entities } from '../../../engine/entities.ts'
import type { Play } from '../../../engine/play.ts'
import { type Chances, chancesOf } from '../../../engine/runs/odds.ts'
import type { GameTypes } from '../../../engine/state.ts'
import { percent, unlessRefused } from '../../core/odds.ts'
import { useT, wordFor } from '../../words.ts'

/** The days until the patient is whole; `lasting` if they live, and are still not by the game's own horizon. */
export type Fate = number | 'dead' | 'lasting'

interface PrognosisProps<S extends GameTypes> {
  /** The patient and their healer are enough, and quicker than the whole table. */
  entities: Entities
  /** Plays the convalescence with the game's own rules. */
  fate(play: Play<S>, isCaredFor: boolean): Fate
  /** Who gives the care, and which. */
  caption: string
  /** No rule of the game can kill a patient, so survival is no estimate. */
  cannotDie?: boolean
}

const samples = 200

/** The day by which this share of the survivors have healed. */
function dayBy(chances: Chances, share: number): number | undefined {
  const days = chances.outcomes
    .map(Number)
    .filter(Number.isFinite)
    .sort((a, b) => a - b)
  let healed = 0
  return days.find((day) => {
    healed += chances.of(String(day)).value
    return healed >= share * (1 - chances.of('dead').value) - 1e-9
  })
}

function Row({ label, chances, isSure }: { label: string; chances: Chances; isSure: boolean }): ReactNode {
  const t = useT()
  const death = chances.of('dead')
  const [low, high] = [Math.floor(100 * (1 - death.high)), Math.ceil(100 * (1 - death.low))]
  const days = (share: number): string => {
    const count = dayBy(chances, share)
    return count === undefined
      ? t(death.value === 1 ? 'ui.prognosis.never' : 'ui.prognosis.long')
      : t('ui.prognosis.days', { count })
  }
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>
        <b>{percent(1 - death.value, t.language)}</b>{' '}
        {!isSure && <small>{t('ui.prognosis.interval', { low, high })}</small>}
      </td>
      <td>{days(0.5)}</td>
      <td>{days(0.9)}</td>
    </tr>
  )
}

function Forecast<S extends GameTypes>({ entities, fate, caption, cannotDie = false }: PrognosisProps<S>): ReactNode {
  const t = useT()
  const [results, setResults] = useState<(Chances | undefined)[]>()
  const sample = useEffectEvent((isCaredFor: boolean) =>
    unlessRefused(() =>
      chancesOf<S, string>(entities, { rule: (play) => String(fate(play, isCaredFor)) }, { paths: 0, samples }),
    ),
  )
  // Worked out once, after the fold has been drawn: it may take a second.
  useEffect(() => {
    const timer = setTimeout(() => setResults([sample(true), sample(false)]), 30)
    return () => clearTimeout(timer)
  }, [])
  if (!results) return <p className="hint">{t('ui.prognosis.working')}</p>
  const [cared, left] = results
  return (
    <>
      <table className="grid prognosis">
        <thead>
          <tr>
            {['care', 'survives', 'half', 'most'].map((column) => (
              <th key={column}>{t(wordFor('ui.prognosis', column))}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cared && <Row label={t('ui.prognosis.with')} chances={cared} isSure={cannotDie} />}
          {left && <Row label={t('ui.prognosis.without')} chances={left} isSure={cannotDie} />}
        </tbody>
      </table>
      <p className="hint">{`${caption} ${t('ui.prognosis.sampled', { samples, cannotDie })}`}</p>
    </>
  )
}

/** On request, a wounded character's chance to survive and days to heal, with care and without. */
export function Prognosis<S extends GameTypes>(props: PrognosisProps<S>): ReactNode {
  const t = useT()
  const [isOpen, setOpen] = useState(false)
  return (
    <details className="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('ui.prognosis')}</summary>
      {isOpen && <Forecast {...props} />}
    </details>
  )
}
