import { type ReactNode, useMemo } from 'react'
import { type Forecast, forecastLabel, forecastOf } from '../../../../games/sans-des/fight/forecast.ts'
import {
  type Combatant,
  enemiesOf,
  type Lineup,
  sidesStanding,
  standing,
} from '../../../../games/sans-des/fight/lineup.ts'
import { bestOffence, type Outlook, outlookOf, turnsToFell } from '../../../../games/sans-des/fight/outlook.ts'
import { type Fight, sideLabel } from '../../../../games/sans-des/fight/state.ts'
import { Button } from '../../../parts/button.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { knowsAll, useGame } from '../table.ts'
import { useT } from '../words.ts'

/** Worked out afresh by a seat that knows every figure; any other has the table's last word. */
export function useOutlook(fight: Fight, lineup: Lineup): Outlook & { forecast?: Forecast } {
  const table = useGame()
  return useMemo(() => {
    if (!knowsAll(table, fight)) return fight
    const characters = lineup.map(({ character }) => character)
    return { ...outlookOf(table, lineup), forecast: forecastOf(table, fight, characters) }
  }, [table, fight, lineup])
}

export function Verdict({ outlook }: { outlook: ReturnType<typeof useOutlook> }): ReactNode {
  const t = useT()
  const { isGm } = useGame()
  const { stalemate, powerless, forecast } = outlook
  if (stalemate) {
    return (
      <p className="grows">
        <b className="toned bad">
          <RuleLink rule="SAN-28">{t('event.stalemate')}</RuleLink>
        </b>{' '}
        {isGm && <small>{t('san.stalemate.help')}</small>}
      </p>
    )
  }
  if (!forecast) return null
  return (
    <div className="grows">
      <p className="lead">{t(forecastLabel(forecast))}</p>
      <p className="hint">{t('san.forecast.help')}</p>
      {powerless.map((side) => (
        <p key={side} className="toned bad">
          <RuleLink rule="SAN-28">{t('event.cannotWin', { by: sideLabel(side) })}</RuleLink>
        </p>
      ))}
    </div>
  )
}

function Cell({ attacker, victim }: { attacker: Combatant; victim: Combatant }): ReactNode {
  const t = useT()
  const table = useGame()
  const turns = turnsToFell(table, attacker, victim)
  if (turns === undefined) return <td className="toned bad">{t('san.never')}</td>
  return (
    <td>
      <b>{turns}</b> <small>{t('san.perTurn', { damage: bestOffence(table, attacker, victim).damage })}</small>
    </td>
  )
}

/** For each side, the turns that each of its fighters needs to fell each enemy whose sheet this seat may read. */
export function TurnsNeeded({ fight, lineup }: { fight: Fight; lineup: Lineup }): ReactNode {
  const t = useT()
  const { isGm, send } = useGame()
  const sides = sidesStanding(lineup).reverse()
  if (sides.length < 2) return null
  const aside = (
    <>
      {isGm && (
        <Button small look="quiet" onClick={() => send('forecast', { fight: fight.id })}>
          {t('san.logForecast')}
        </Button>
      )}
      <RuleLink rule="SAN-28" />
    </>
  )
  return (
    <Block title={t('san.needed')} aside={aside}>
      {sides.map((side) => {
        const attackers = standing(lineup).filter(({ fighter }) => fighter.side === side)
        const victims = enemiesOf(attackers[0] as Combatant, lineup)
        const name = t('san.needed.by', { by: sideLabel(side) })
        return (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          <section key={side} className="scrolls" tabIndex={0} aria-label={name}>
            <table className="grid san-needed">
              <thead>
                <tr>
                  <th scope="col">{t('san.needed.corner')}</th>
                  {victims.map(({ character }) => (
                    <th key={character.id} scope="col">
                      {character.name}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {attackers.map((attacker) => (
                  <tr key={attacker.character.id}>
                    <th scope="row">{attacker.character.name}</th>
                    {victims.map((victim) => (
                      <Cell key={victim.character.id} attacker={attacker} victim={victim} />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        )
      })}
    </Block>
  )
}
