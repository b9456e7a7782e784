import { Dices, X } from 'lucide-react'
import { type FormEvent, type ReactNode, useId, useState } from 'react'
import { DiceError } from '../../../dice/error.ts'
import { spell } from '../../../dice/notation/spell.ts'
import { figuresIn } from '../../../dice/odds/rows.ts'
import type { Problem as DiceProblem } from '../../../dice/problem.ts'
import { describe } from '../../../dice/rolling/describe.ts'
import type { Roll } from '../../../dice/rolling/result.ts'
import { roll } from '../../../dice/rolling/roll.ts'
import { Button } from '../../parts/button.tsx'
import { Problem } from '../../parts/problem.tsx'
import { Marker } from './marker.tsx'
import type { Column } from './report.ts'
import { useT } from './words.ts'

function Summary({ column }: { column: Column }): ReactNode {
  const t = useT()
  const { number, slight } = figuresIn(t.language)
  const { mean, deviation, span, leftOut, depth, repeat, warnings } = column
  const notes = [
    repeat > 1 && t('odds.repeated', { repeat }),
    leftOut > 0 && t('odds.leftOut', { chance: slight(leftOut), depth }),
    ...warnings.map((warning) => describe(warning, t.language)),
  ]
  return (
    <>
      <p className="odds-figures">
        <span>
          {t('odds.mean')} <b>{number(mean)}</b>
        </span>{' '}
        <span>
          {t('odds.deviation')} <b>{number(deviation)}</b>
        </span>{' '}
        <span>{t('odds.span', { low: number(span.low), high: number(span.high) })}</span>
      </p>
      {notes.some(Boolean) && <p className="hint">{notes.filter(Boolean).join(' ')}</p>}
    </>
  )
}

interface ExpressionProps {
  index: number
  text: string
  column: Column | undefined
  refusal: DiceProblem | undefined
  onChange(text: string): void
  onRemove: (() => void) | undefined
}

/** One expression: its field, its mean and spread, and a button that rolls it. */
export function Expression({ index, text, column, refusal, onChange, onRemove }: ExpressionProps): ReactNode {
  const t = useT()
  const id = useId()
  const [thrown, setThrown] = useState<{ text: string; turn: number; result: Roll | DiceError }>()
  const result = thrown?.text === text ? thrown.result : undefined
  const problem = result instanceof DiceError ? result : refusal
  const place = index + 1

  function throwDice(event: FormEvent): void {
    event.preventDefault()
    const turn = (thrown?.turn ?? 0) + 1
    try {
      setThrown({ text, turn, result: roll(text) })
    } catch (error) {
      if (!(error instanceof DiceError)) throw error
      setThrown({ text, turn, result: error })
    }
  }

  return (
    <form className="odds-expression" onSubmit={throwDice}>
      <Marker index={index} />
      <div className="odds-entry">
        <input
          aria-label={t('odds.expression', { place })}
          aria-describedby={id}
          aria-invalid={problem !== undefined}
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          // biome-ignore lint/a11y/noAutofocus: a field is empty at first only when the reader has just added it
          autoFocus={text === ''}
          placeholder={t('odds.placeholder')}
          value={text}
          onChange={({ target }) => onChange(target.value)}
        />
        <Button submit icon={Dices} label={t('odds.rollThis', { place })} disabled={!text.trim()}>
          <span className="odds-wide">{t('odds.roll')}</span>
        </Button>
        {onRemove && <Button look="quiet" icon={X} label={t('odds.remove', { place })} onClick={onRemove} />}
      </div>
      <div id={id} className="odds-about">
        <Problem label={problem && describe(problem, t.language)} />
        {column && <Summary column={column} />}
      </div>
      <output>
        {result && !(result instanceof DiceError) && (
          // A new element each time, so that the same result twice is still seen and heard.
          <span key={thrown?.turn}>
            <b className="odds-total">{figuresIn(t.language).number(result.total)}</b>{' '}
            <span>{spell(result, t.language).join('\n')}</span>
          </span>
        )}
      </output>
    </form>
  )
}
