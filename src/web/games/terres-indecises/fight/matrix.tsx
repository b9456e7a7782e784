import './matrix.css'
import type { ReactNode } from 'react'
import { rankLabel, successLevels } from '../../../../games/terres-indecises/checks/success.ts'
import { type Cell, isInferred } from '../../../../games/terres-indecises/content/matrix.ts'
import type { Event } from '../../../../games/terres-indecises/events.ts'
import { cellAt } from '../../../../games/terres-indecises/fight/blow.ts'
import { classes } from '../../../core/text.ts'
import { type Table, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'

interface LastBlow {
  attack: number
  defence: number
  attacker: string
  defender: string
}

/** The latest cell that was read, since the latest fight began. */
function lastBlow({ log }: Table, t: Translator): LastBlow | undefined {
  for (const { events, names, undone, command } of log.entries.toReversed()) {
    if (undone) continue
    if (command === 'startFight') return undefined
    const read = (events as Event[]).find((event) => event.type === 'cellRead')
    const nameOf = (id: string | null): string => names[id ?? ''] ?? t('event.someone')
    if (read) return { ...read, attacker: nameOf(read.who), defender: nameOf(read.target) }
  }
  return undefined
}

function inWords(t: Translator, { result, bonus, steps, chosenLocation, locationBonus }: Cell): string {
  if (result === 'defended') return t('ind.cell.defended', { bonus })
  const location = t(chosenLocation ? 'ind.cell.chosen' : 'ind.cell.rolled', { bonus: locationBonus })
  return `${result === 'coma' ? t('cellResult.coma') : t('ind.cell.hit', { steps })} · ${location}`
}

function CellFace({ cell }: { cell: Cell }): ReactNode {
  const t = useT()
  const { result, bonus, steps, chosenLocation, locationBonus } = cell
  return (
    <>
      <span className="unseen">{inWords(t, cell)}</span>
      <span aria-hidden>
        {result === 'defended' ? bonus > 0 ? `+${bonus}` : '–' : <b>{result === 'coma' ? t('state.coma') : steps}</b>}
        {result !== 'defended' && <sup>{chosenLocation ? '◎' : locationBonus > 0 && `L${locationBonus}`}</sup>}
      </span>
    </>
  )
}

interface MatrixProps {
  /** Names each row in full, where there is room. */
  wide?: boolean
  onPick?: ((attack: number, defence: number) => void) | undefined
}

/** IND-21, with the cell of the latest blow ringed. */
export function Matrix({ wide, onPick }: MatrixProps): ReactNode {
  const t = useT()
  const table = useGame()
  const blow = lastBlow(table, t)
  const nameOf = (rank: number): string => t(rankLabel(rank))
  const ranks = successLevels.map((_, rank) => rank)
  return (
    <figure className={classes('ind-matrix', wide && 'wide')}>
      <table>
        <caption>{t('ind.matrix.axes')}</caption>
        <thead>
          <tr>
            <td />
            {ranks.map((rank) => (
              <th key={rank} scope="col" title={nameOf(rank)} className={classes(rank === blow?.defence && 'read')}>
                {rank}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranks.map((attack) => (
            <tr key={attack}>
              <th scope="row" title={nameOf(attack)} className={classes(attack === blow?.attack && 'read')}>
                {wide && <span>{nameOf(attack)}</span>} {attack}
              </th>
              {ranks.map((defence) => {
                const cell = cellAt(table, attack, defence)
                return (
                  <td
                    key={defence}
                    className={classes(cell.result, isInferred(attack, defence) && 'inferred')}
                    aria-current={(attack === blow?.attack && defence === blow.defence) || undefined}
                  >
                    {onPick ? (
                      <button type="button" onClick={() => onPick(attack, defence)}>
                        <CellFace cell={cell} />
                      </button>
                    ) : (
                      <CellFace cell={cell} />
                    )}
                  </td>
                )
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <figcaption>
        {blow && (
          <p>
            {t('ind.matrix.blow', { ...blow, attack: nameOf(blow.attack), defence: nameOf(blow.defence) })}{' '}
            <b>{inWords(t, cellAt(table, blow.attack, blow.defence))}</b>
          </p>
        )}
        {(wide || !blow) && <p className="hint">{t('ind.matrix.key')}</p>}
      </figcaption>
    </figure>
  )
}
