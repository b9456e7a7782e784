import { ScrollText } from 'lucide-react'
import type { ReactNode } from 'react'
import { keysOf } from '../../engine/data.ts'
import type { Tone } from '../../engine/game.ts'
import type { Frequency, Summary } from '../../table/simulation/summary.ts'
import { type Risk, risks } from '../../table/simulation/tally.ts'
import { causeText, chanceText, gapText, roundedSummary, roundsText, sideName } from '../../table/simulation/wording.ts'
import { classes } from '../core/text.ts'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { Block, Fold } from '../parts/layout.tsx'
import { Chance, Histogram } from './charts.tsx'
import { FightLog } from './fight-log.tsx'
import type { Trial } from './trial.ts'
import { useT } from './words.ts'

export const letters = ['A', 'B']

const riskTones: Record<Risk, Tone> = { hurt: 'bad', down: 'dire', dead: 'dire', fled: 'plain' }

/** One simulation's figures. It has a letter when there are two. */
interface Shown {
  summary: Summary
  letter: string | undefined
  read(run: number): void
}

function Letter({ letter }: Pick<Shown, 'letter'>): ReactNode {
  return letter && <b className={`simulator-letter ${letter.toLowerCase()}`}>{letter}</b>
}

function Wins({ summary, letter, read }: Shown): ReactNode {
  const t = useT()
  const { sides, drawn } = roundedSummary(summary)
  const causes = keysOf(drawn.causes)
    .filter((cause) => drawn.causes[cause].count > 0)
    .map((cause) => causeText(t, cause))
  const figure = (name: string, frequency: Frequency, tone: Tone, note?: string): ReactNode => (
    <div key={name}>
      <dt>{name}</dt>
      <dd>
        <Chance large frequency={frequency} tone={tone} onRead={read} />
        {note && <small>{note}</small>}
      </dd>
    </div>
  )
  return (
    <div className="simulator-wins">
      <Letter letter={letter} />
      <dl>
        {sides.map((each, index) => figure(sideName(t, each.side), each, index === 0 ? 'good' : 'dire'))}
        {figure(t('simulation.draws'), drawn, 'plain', causes.join(', '))}
      </dl>
    </div>
  )
}

function Risks({ shown }: { shown: Shown[] }): ReactNode {
  const t = useT()
  const all = shown.flatMap(({ summary, ...rest }) => summary.fighters.map((fighter) => ({ ...rest, fighter })))
  const columns = risks.filter((risk) => risk !== 'fled' || all.some(({ fighter }) => fighter.fled.count > 0))
  const sides = new Set(all.map(({ fighter }) => fighter.side))
  const rowsOf = (side: string): typeof all => {
    const rows = all.filter(({ fighter }) => fighter.side === side)
    const names = new Set(rows.map(({ fighter }) => fighter.name))
    return [...names].flatMap((name) => rows.filter(({ fighter }) => fighter.name === name))
  }
  return (
    <table className="grid simulator-risks">
      <thead>
        <tr>
          <td />
          {columns.map((risk) => (
            <th key={risk} scope="col">
              {t(`simulation.risk.${risk}`)}
            </th>
          ))}
        </tr>
      </thead>
      {[...sides].map((side) => (
        <tbody key={side}>
          {rowsOf(side).map(({ fighter, letter, read }) => (
            <tr key={`${letter}/${fighter.id}`}>
              <th scope="row">
                <Letter letter={letter} /> {fighter.name}
              </th>
              {columns.map((risk) => (
                <td key={risk}>
                  <Chance frequency={fighter[risk]} tone={riskTones[risk]} onRead={read} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  )
}

function Lengths({ shown }: { shown: Shown[] }): ReactNode {
  const t = useT()
  const series = shown.map(({ summary }) => roundedSummary(summary).rounds)
  const seen = series.flatMap((rounds) => rounds?.lengths ?? []).filter(({ count }) => count > 0)
  if (seen.length === 0 || shown.every(({ summary }) => summary.certain)) return null
  return (
    <>
      <Histogram series={series} />
      <Fold title={t('simulator.figures')}>
        <table className="grid">
          <thead>
            <tr>
              <th scope="col">{t('common.roundsTitle')}</th>
              {shown.map(({ letter = '' }) => (
                <th key={letter} scope="col">{`${t('simulator.runs')} ${letter}`}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...new Set(seen.map(({ rounds }) => rounds))]
              .sort((a, b) => a - b)
              .map((length) => (
                <tr key={length}>
                  <th scope="row">{length}</th>
                  {shown.map(({ letter = '' }, index) => (
                    <td key={letter}>
                      {chanceText(t, series[index]?.lengths.find(({ rounds }) => rounds === length) ?? { value: 0 })}
                    </td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </Fold>
    </>
  )
}

export function Results({ trials }: { trials: Trial[] }): ReactNode {
  const t = useT()
  const open = useOpen()
  const letterOf = (index: number): string | undefined => (trials.length > 1 ? letters[index] : undefined)
  const shown = trials.flatMap(({ result }, index): Shown | [] => {
    if (!result) return []
    const read = (run: number): void => open(<FightLog {...result} first={run} />)
    return { summary: result.summary, letter: letterOf(index), read }
  })
  const [one, other] = shown
  const failures = trials.flatMap(({ failure }, index) => (failure ? { failure, letter: letterOf(index) } : []))
  return (
    <div className={classes('stack', 'simulator-results', trials.some(({ isStale }) => isStale) && 'stale')}>
      {failures.map(({ failure, letter }) => (
        <p key={letter ?? ''} role="alert" className="toned dire">
          <Letter letter={letter} /> {t(failure)}
        </p>
      ))}
      {one && (
        <>
          <Block
            title={t('simulation.wins')}
            aside={shown.map(({ letter, read }) => (
              <Button key={letter ?? ''} small look="quiet" icon={ScrollText} onClick={() => read(1)}>
                {letter ? t('simulator.readOf', { letter }) : t('simulator.read')}
              </Button>
            ))}
          >
            {shown.map((each) => (
              <Wins key={each.letter ?? ''} {...each} />
            ))}
            {other && <p>{gapText(t, one.summary, other.summary)}</p>}
          </Block>
          <Block title={t('simulation.risks')}>
            <Risks shown={shown} />
            <p className="hint">{t('simulator.risks.help')}</p>
          </Block>
          <Block title={t('simulation.length')}>
            {shown.map(({ summary, letter }) => (
              <p key={letter ?? ''}>
                <Letter letter={letter} /> {roundsText(t, summary)}
              </p>
            ))}
            <Lengths shown={shown} />
          </Block>
        </>
      )}
    </div>
  )
}
