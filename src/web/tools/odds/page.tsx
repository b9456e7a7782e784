import './style.css'
import { ChartColumn, Link, Plus } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { copy } from '../../core/browser/clipboard.ts'
import { Wording } from '../../core/wording.tsx'
import { Cover } from '../../home/cover.tsx'
import { Button } from '../../parts/button.tsx'
import { Dialogs } from '../../parts/dialog.tsx'
import { Choices } from '../../parts/forms/inputs.tsx'
import { Empty, Fold } from '../../parts/layout.tsx'
import { hashOf, maxExpressions, type Question, questionIn, readings } from './address.ts'
import { Chart } from './chart.tsx'
import { Expression } from './expression.tsx'
import { ChanceTable } from './table.tsx'
import { useReport } from './use-report.ts'
import { useT, wordFor, words } from './words.ts'

const examples = {
  shapes: ['1d20', '2d10', '3d6'],
  keep: ['4d6kh3', '3d6'],
  advantage: ['2d20kh1', '1d20', '2d20kl1'],
  explode: ['2d6!', '2d6'],
  reroll: ['2d6ro<3', '2d6'],
  count: ['5d10>=8', '7d10>=8'],
  compare: ['1d20+3>=15'],
  group: ['{1d8,1d6+2}kh1'],
}

/** The question follows the address, and the address the question, without filling the history. */
function useQuestion(): [Question, (question: Question) => void] {
  const [question, setQuestion] = useState(() => questionIn(location.hash))
  useEffect(() => {
    const follow = (): void => setQuestion(questionIn(location.hash))
    window.addEventListener('hashchange', follow)
    return () => window.removeEventListener('hashchange', follow)
  }, [])
  useEffect(() => {
    const { hash } = location
    // Safari refuses to rewrite the address at every key.
    const timer = setTimeout(() => location.hash === hash && history.replaceState(null, '', hashOf(question)), 300)
    return () => clearTimeout(timer)
  }, [question])
  return [question, setQuestion]
}

function Calculator(): ReactNode {
  const t = useT()
  const [question, ask] = useQuestion()
  const { expressions, reading } = question
  const report = useReport(expressions)
  const write = (changed: string[]): void => ask({ reading, expressions: changed })
  // While a field is typed in, its last figures stay; once fields have moved, they would be another's.
  const aligned = report && report.about.length <= expressions.length ? report : undefined
  return (
    <section className="odds-page">
      <div className="title">
        <h2>{t('odds.title')}</h2>
        <Button
          look="quiet"
          icon={Link}
          label={t('odds.share')}
          onClick={() => copy(new URL(hashOf(question), location.href).href)}
        >
          <span className="odds-wide">{t('odds.share')}</span>
        </Button>
      </div>
      <div className="odds-expressions">
        {expressions.map((text, index) => (
          <Expression
            key={index}
            index={index}
            text={text}
            column={aligned?.columns.find((column) => column.index === index)}
            refusal={aligned?.refusals[index]}
            onChange={(typed) => write(expressions.with(index, typed))}
            onRemove={expressions.length > 1 ? () => write(expressions.toSpliced(index, 1)) : undefined}
          />
        ))}
      </div>
      <div className="row odds-controls">
        <Button icon={Plus} disabled={expressions.length >= maxExpressions} onClick={() => write([...expressions, ''])}>
          {t('odds.add')}
        </Button>
        <Choices
          label={t('odds.reading')}
          unlabelled
          options={readings.map((value) => ({ value, label: t(`odds.reading.${value}`) }))}
          value={reading}
          onChange={(chosen) => ask({ expressions, reading: chosen })}
        />
      </div>
      <div className="odds-results panel" aria-busy={report?.about !== expressions}>
        {report?.columns.length ? (
          <>
            <Chart report={report} reading={reading} />
            <ChanceTable report={report} reading={reading} />
          </>
        ) : (
          <Empty icon={ChartColumn} text={t(report ? 'odds.empty' : 'odds.working')} />
        )}
      </div>
      <Fold title={t('odds.examples')} open>
        <ul className="odds-examples">
          {Object.entries(examples).map(([name, shown]) => (
            <li key={name}>
              <a href={hashOf({ reading, expressions: shown })} onClick={() => window.scrollTo(0, 0)}>
                <b>{shown.join(' · ')}</b> <small>{t(wordFor('odds.example', name))}</small>
              </a>
            </li>
          ))}
        </ul>
      </Fold>
    </section>
  )
}

export function OddsPage(): ReactNode {
  return (
    <Wording more={words}>
      <Dialogs>
        <Cover>
          <Calculator />
        </Cover>
      </Dialogs>
    </Wording>
  )
}
