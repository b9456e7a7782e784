import type { ReactNode } from 'react'
import { own } from '../../../../engine/data.ts'
import { encounterList } from '../../../../games/reve-de-dragon/magic/encounter-table.ts'
import { wetDifficulty } from '../../../../games/reve-de-dragon/magic/journey.ts'
import { type Cell, directions, isWet, terrainOf } from '../../../../games/reve-de-dragon/magic/map.ts'
import { masteryCheck } from '../../../../games/reve-de-dragon/magic/points.ts'
import { cellName } from '../../../../games/reve-de-dragon/magic/position.ts'
import { spellName } from '../../../../games/reve-de-dragon/magic/spells.ts'
import type { Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { ROUND } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { Button } from '../../../parts/button.tsx'
import { Warnings } from '../../../table/time/time-taken.tsx'
import { CheckOdds } from '../checks/odds.tsx'
import { whyNoMagic } from '../obstacles.ts'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

/** What the half-dream can do next, but for a move on the map or a spell. */
export function Journey({ person, mayStep }: { person: Person; mayStep: boolean }): ReactNode {
  const t = useT()
  const table = useGame()
  const { send, clock } = table
  const { id: who, halfDream } = person
  const { visit, encounter, lost } = halfDream
  const fight = table.fightOf(who)
  const why =
    whyNoMagic(table, t, person) ?? (!visit && person.stunnedUntil > clock.now ? t('rdd.why.unable') : undefined)
  /** RDD-58: an ascent must leave a dream point. */
  const whyNoAscent = (cost: number): boolean | string =>
    why !== undefined || (person.dreamPoints <= cost && t('rdd.why.dreamPoints'))
  const met = encounter && { what: encounterList.label(table, encounter.kind), strength: encounter.strength }
  return (
    <>
      {encounter && met && (
        <>
          <p className="toned bad">{t(visit ? 'rdd.dream.held' : 'rdd.dream.waiting', met)}</p>
          <CheckOdds small check={masteryCheck(person, clock.now, 'encounter', encounter.strength)} />
        </>
      )}
      {visit?.boon && <p className="toned good">{t('event.boon', visit.boon)}</p>}
      {why && <p className="hint">{why}</p>}
      {visit && !encounter && lost && (
        <div className="rdd-compass">
          {directions.map((direction) => (
            <Button key={direction} small disabled={!mayStep} onClick={() => send('moveHalfDream', { who, direction })}>
              {t(`rdd.direction.${direction}`)}
            </Button>
          ))}
        </div>
      )}
      <div className="row">
        {!visit && (
          <>
            <Button look="primary" disabled={whyNoAscent(1)} onClick={() => send('ascend', { who })}>
              {t('rdd.dream.ascend')}
            </Button>
            <Button disabled={whyNoAscent(2)} onClick={() => send('ascend', { who, hasty: true })}>
              {t('rdd.dream.hasty')}
            </Button>
          </>
        )}
        {visit && encounter && (
          <Button look="primary" disabled={why !== undefined} onClick={() => send('struggle', { who })}>
            {t('option.master')}
          </Button>
        )}
        {visit && !encounter && <Button onClick={() => send('descend', { who })}>{t('rdd.dream.descend')}</Button>}
        {fight?.turn === who && fight.phase === 'magic' && (
          <Button shortcut="P" onClick={() => send('pass', { who })}>
            {t('rdd.done')}
          </Button>
        )}
      </div>
      {!why && !fight && <Warnings spans={[ROUND]} />}
    </>
  )
}

/** The cell that was tapped: what waits there, and the button that goes to it. */
export function SelectedCell({ person, cell, onGo }: { person: Person; cell: Cell; onGo?(): unknown }): ReactNode {
  const t = useT()
  const table = useGame()
  const reserve = own(person.halfDream.reserves, cell)
  const place = (lost: boolean): Promise<boolean> => table.send('placeHalfDream', { who: person.id, cell, lost })
  return (
    <div className="panel stack rdd-selection">
      <div className="row">
        <strong className="grows">{t(cellName(cell))}</strong>
        {onGo && (
          <Button look="primary" onClick={onGo}>
            {t('rdd.dream.go')}
          </Button>
        )}
      </div>
      {reserve && <small>{t('rdd.dream.inReserve', { spell: spellName(table, person, reserve.spell) })}</small>}
      {isWet(terrainOf(cell)) && (
        <CheckOdds
          small
          caption={t('rdd.dream.wet')}
          check={masteryCheck(person, table.clock.now, 'wet', wetDifficulty)}
        />
      )}
      {table.isGm && (
        <div className="row">
          <Button small look="quiet" onClick={() => place(false)}>
            {t('rdd.dream.place')}
          </Button>
          <Button small look="quiet" onClick={() => place(true)}>
            {t('rdd.dream.lose')}
          </Button>
        </div>
      )}
    </div>
  )
}
