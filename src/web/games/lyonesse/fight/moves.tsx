import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { spells } from '../../../../games/lyonesse/content/spells.ts'
import { obstacleToFlight, pursuers } from '../../../../games/lyonesse/fight/manoeuvres.ts'
import { manoeuvreRoll } from '../../../../games/lyonesse/fight/stance.ts'
import { manoeuvres, pairOf } from '../../../../games/lyonesse/fight/state.ts'
import { living } from '../../../core/people.ts'
import { Button } from '../../../parts/button.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { shootAction } from '../checks/checks.tsx'
import { pointsField } from '../fields.ts'
import { whyNotFromAfar } from '../reasons.ts'
import { type Action, type Table, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'
import { FlightOdds } from './attack-odds.tsx'
import type { Draft } from './draft.ts'

function fleeAction(table: Table, t: Translator, { fight, stance }: Draft): Action {
  const { character } = stance
  const cost = pursuers(fight, stance).length === 0 ? 0 : manoeuvres.flee.cost
  const obstacle = obstacleToFlight(table, fight, stance)
  const afterPaying = { ...character, pool: character.pool - cost }
  return {
    id: 'manoeuvre',
    pane: 'fight',
    rule: 'LYO-27',
    args: { who: character.id, kind: 'flee' },
    label: t('lyo.flee'),
    help: t('lyo.flee.help', { cost }),
    disabled:
      obstacle &&
      t('key' in obstacle && obstacle.key === 'refusal.fleeNeedsAdvantage' ? 'lyo.why.advantage' : obstacle),
    submit: t('lyo.declare'),
    fields:
      cost === 0
        ? []
        : pointsField(table, t, afterPaying, manoeuvreRoll(table, stance, 'flee'), stance.fighter.flight?.points),
    preview: ({ points = 0 }) => <FlightOdds fight={fight} who={character.id} points={points} />,
  }
}

/** Whatever is not a plain exchange with those at hand. Each goes to the table at once. */
export function Moves({ draft }: { draft: Draft }): ReactNode {
  const t = useT()
  const table = useGame()
  const { character, fighter, opponents } = draft.stance
  const who = character.id
  const memorised = Object.entries(character.magic?.spells ?? {}).filter(([, { memorised }]) => memorised)
  const mayStandOff = opponents.every((id) => pairOf(draft.fight, who, id)?.fresh)
  const isSeeking = fighter.action === 'melee' && !fighter.flight
  return (
    <div className="row">
      {(!isSeeking || mayStandOff) && (
        <Button small onClick={() => table.send('declare', { who, action: isSeeking ? 'wait' : 'melee' })}>
          {t(isSeeking ? 'lyo.holdBack' : 'lyo.fight')}
        </Button>
      )}
      {mayStandOff && <ActionButton small action={shootAction(table, t, character)} />}
      {mayStandOff &&
        memorised.map(([spell]) => (
          <Button
            key={spell}
            small
            disabled={whyNotFromAfar(table, t, character)}
            onClick={() => table.send('cast', { who, spell })}
          >
            {t(spells.label(table, spell))}
          </Button>
        ))}
      <ActionButton small action={fleeAction(table, t, draft)} />
    </div>
  )
}

export function Targets({ draft: { fight, stance } }: { draft: Draft }): ReactNode {
  const t = useT()
  const table = useGame()
  const { fighter, opponents } = stance
  const named = Object.keys(fighter.engages)
  const options = living(table, ({ id }) => {
    const other = fight.fighters[id]
    const isFree = !opponents.includes(id) || named.includes(id)
    return other !== undefined && other.side !== fighter.side && !other.fled && isFree && !table.character(id)?.hidden
  })
  const toggle = (id: Id): Promise<boolean> =>
    table.send('declare', {
      who: fighter.id,
      opponents: named.includes(id) ? named.filter((each) => each !== id) : [...named, id],
    })
  return (
    options.length > 0 && (
      <div className="row">
        <small>{t('lyo.engage')}</small>
        {options.map(({ value, label }) => (
          <Button key={value} small pressed={named.includes(value)} onClick={() => toggle(value)}>
            {table.characterView(value)?.look.status === 'active' ? label : t('lyo.down', { name: label })}
          </Button>
        ))}
      </div>
    )
  )
}
