import type { CSSProperties, ReactNode } from 'react'
import { range } from '../../../../engine/formats/paper.ts'
import type { Tone } from '../../../../engine/game.ts'
import { type PhysicalState, states, stepOf } from '../../../../games/terres-indecises/sheet/sheet.ts'
import { classes } from '../../../core/text.ts'
import { useT } from '../words.ts'

const tones: Record<PhysicalState, Tone> = {
  fit: 'good',
  bruised: 'good',
  wounded: 'bad',
  badlyWounded: 'bad',
  broken: 'dire',
  deathsDoor: 'dire',
  coma: 'dire',
}

interface LadderProps {
  state: PhysicalState
  onPick?(state: PhysicalState): unknown
}

/** IND-39: the seven states as a flight of steps. With `onPick`, a tap puts the character on one. */
export function Ladder({ state, onPick }: LadderProps): ReactNode {
  const t = useT()
  return (
    <ol className="ind-ladder" aria-label={t('field.state')}>
      {states.map((each, step) => (
        <li
          key={each}
          style={{ '--step': step } as CSSProperties}
          className={classes(tones[each], step < stepOf({ state }) && 'passed')}
          aria-current={each === state ? 'step' : undefined}
        >
          {onPick && each !== state ? (
            <button type="button" title={t('ind.setState')} onClick={() => onPick(each)}>
              {t(`state.${each}`)}
            </button>
          ) : (
            <span>{t(`state.${each}`)}</span>
          )}
        </li>
      ))}
    </ol>
  )
}

/** The same on one short line: a bar for each step that is left before the coma. */
export function SmallLadder({ state }: { state: PhysicalState }): ReactNode {
  const t = useT()
  return (
    <span className={`ind-state ${tones[state]}`}>
      <span aria-hidden>
        {states.slice(1).map((each, index) => (
          <i key={each} className={index < states.length - 1 - stepOf({ state }) ? 'full' : undefined} />
        ))}
      </span>
      {t(`state.${state}`)}
    </span>
  )
}

/** Past this, the figure alone is shown. */
const maxPips = 12

interface PipsProps {
  kind: 'destiny' | 'action' | 'shot'
  value: number
  of: number
}

/** Points that are spent one by one. Put their figure beside them: they are only a picture. */
export function Pips({ kind, value, of }: PipsProps): ReactNode {
  const count = Math.max(value, of)
  if (count > maxPips) return null
  return (
    <span className={`ind-pips ${kind}`} aria-hidden>
      {range(1, count).map((place) => (
        <i key={place} className={place <= value ? 'full' : undefined} />
      ))}
    </span>
  )
}
