import type { ReactNode } from 'react'
import { encounterList } from '../../../../../games/reve-de-dragon/magic/dreamlands/encounter-table.ts'
import { directions } from '../../../../../games/reve-de-dragon/magic/dreamlands/map.ts'
import { ascentCost, barOn, reservesWait } from '../../../../../games/reve-de-dragon/magic/marks/mark-effects.ts'
import { masteryCheck } from '../../../../../games/reve-de-dragon/magic/points.ts'
import { reservesOn } from '../../../../../games/reve-de-dragon/magic/spells/reserves.ts'
import { spellName } from '../../../../../games/reve-de-dragon/magic/spells/spells.ts'
import type { Person } from '../../../../../games/reve-de-dragon/sheet/sheet.ts'
import { ROUND } from '../../../../../games/reve-de-dragon/time/calendar.ts'
import { Button } from '../../../../parts/button.tsx'
import { ActionButton } from '../../../../parts/forms/form.tsx'
import { Warnings } from '../../../../table/time/time-taken.tsx'
import { CheckOdds } from '../../checks/odds.tsx'
import { whyNoMagic } from '../../obstacles.ts'
import { useGame } from '../../table.ts'
import { meditateAction } from '../study/study-actions.tsx'
import { useT } from '../words.ts'

/** What the half-dream can do next, but for a move on the map or a spell. */
export function Journey({ person, mayStep }: { person: Person; mayStep: boolean }): ReactNode {
  const t = useT()
  const table = useGame()
  const { send, clock } = table
  const { id: who, halfDream } = person
  const { visit, encounter, lost, cell } = halfDream
  const fight = table.fightOf(who)
  const why =
    whyNoMagic(table, t, person) ?? (!visit && person.stunnedUntil > clock.now ? t('rdd.why.unable') : undefined)
  /** RDD-58: an ascent must leave a dream point. */
  const whyNoAscent = (cost: number): boolean | string =>
    why !== undefined || (person.dreamPoints <= cost && t('rdd.why.dreamPoints'))
  const [usual, hasty] = [ascentCost(person, false), ascentCost(person, true)]
  const mayRelease = visit && !encounter && cell && reservesWait(person, cell) && !barOn(person, 'reserves')
  const waiting = new Set(mayRelease ? reservesOn(person, cell).map(({ spell }) => spell) : [])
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
      {!why && !cell && !lost && <p className="hint">{t('rdd.dream.unplaced')}</p>}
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
            <Button look="primary" disabled={whyNoAscent(usual)} onClick={() => send('ascend', { who })}>
              {t('rdd.dream.ascend', { cost: usual })}
            </Button>
            <Button disabled={whyNoAscent(hasty)} onClick={() => send('ascend', { who, hasty: true })}>
              {t('rdd.dream.hasty', { cost: hasty })}
            </Button>
            {!fight && <ActionButton action={meditateAction(table, t, person)} />}
          </>
        )}
        {visit && encounter && (
          <Button look="primary" disabled={why !== undefined} onClick={() => send('struggle', { who })}>
            {t('option.master')}
          </Button>
        )}
        {visit && !encounter && <Button onClick={() => send('descend', { who })}>{t('rdd.dream.descend')}</Button>}
        {[...waiting].map((spell) => (
          <Button key={spell} disabled={why !== undefined} onClick={() => send('releaseReserve', { who, spell })}>
            {t('rdd.dream.release', { spell: spellName(table, person, spell) })}
          </Button>
        ))}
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
