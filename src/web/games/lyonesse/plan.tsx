import { Check } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Id } from '../../../engine/state.ts'
import type { Translator } from '../../../engine/translate.ts'
import { resources } from '../../../games/lyonesse/content/aptitudes.ts'
import { spells } from '../../../games/lyonesse/content/spells.ts'
import { manoeuvres, obstacleToFlight, pursuers } from '../../../games/lyonesse/fight/manoeuvres.ts'
import { flightRoll, pledged } from '../../../games/lyonesse/fight/plans.ts'
import { type Shares, sharingOf } from '../../../games/lyonesse/fight/splits.ts'
import { guardBonus, rollAgainst, type Stance, stanceOf } from '../../../games/lyonesse/fight/stance.ts'
import { type Fight, type Fighter, pairOf } from '../../../games/lyonesse/fight/state.ts'
import { handsOf, isShield } from '../../../games/lyonesse/hands.ts'
import { mostPoints } from '../../../games/lyonesse/resources.ts'
import type { Character } from '../../../games/lyonesse/sheet.ts'
import type { Action } from '../../core/actions.ts'
import { useT } from '../../core/wording.tsx'
import { Button } from '../../parts/button.tsx'
import { Dialog } from '../../parts/dialog.tsx'
import { ActionButton } from '../../parts/form.tsx'
import { Choices, Flag, NumberInput, Select } from '../../parts/inputs.tsx'
import { Fold } from '../../parts/layout.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { FlightOdds } from './bout-odds.tsx'
import { shootAction } from './check-actions.tsx'
import { entryChoices, peopleChoices, pointsField } from './fields.ts'
import { Front } from './front.tsx'
import { splitChoices, splitOf, withSplit } from './sharing.ts'
import { nameOf, type Table, useGame } from './table.ts'

/** A fighter's declaration, as it is being put together on screen. */
interface Draft {
  fight: Fight
  stance: Stance
  isChanged: boolean
  change(changes: Partial<Fighter>): void
  send(): Promise<boolean>
}

function declaration(table: Table, stance: Stance): object {
  const { fighter, arms, opponents, dice, guards } = stance
  const isBeset = opponents.length > 1
  const pointsOn = (id: Id): number =>
    Math.min(fighter.points[id] ?? 0, mostPoints(table, stance.character, rollAgainst(table, stance, id)))
  const { id: who, defensive, modifier, resource, flight } = fighter
  if (flight) return { who, modifier }
  return {
    ...{ who, defensive, modifier },
    withShield: fighter.withShield && isShield(table, arms.weapon),
    split: isBeset ? sharingOf(dice, opponents) : undefined,
    guard: isBeset && arms.guard !== null ? sharingOf(guards, opponents) : undefined,
    tricks: Object.fromEntries(Object.entries(fighter.tricks).filter(([id]) => opponents.includes(id))),
    points: Object.fromEntries(opponents.map((id) => [id, pointsOn(id)])),
    resource: table.isGm ? (resource ?? undefined) : undefined,
  }
}

function useDraft(given: Fight, character: Character): Draft {
  const table = useGame()
  const [changes, setChanges] = useState<Partial<Fighter>>({})
  const fighter = { ...(given.fighters[character.id] as Fighter), ...changes }
  const fight = { ...given, fighters: { ...given.fighters, [character.id]: fighter } }
  const stance = stanceOf(table, fight, character)
  return {
    fight,
    stance,
    isChanged: Object.keys(changes).length > 0,
    change: (more) => setChanges({ ...changes, ...more }),
    async send() {
      const isSent = await table.send('declare', declaration(table, stance))
      if (isSent) setChanges({})
      return isSent
    },
  }
}

/** What someone is about to do, if it is not a plain exchange. */
export function intentOf(table: Table, t: Translator, fighter: Fighter, isEngaged: boolean): string | undefined {
  const { action, shot, spell, flight, defensive } = fighter
  if (flight) return t('lyo.intent.flee')
  if (!isEngaged && action === 'shoot' && shot) return t('lyo.intent.shoot', { target: nameOf(table, shot.target) })
  if (!isEngaged && action === 'cast' && spell) return t('lyo.intent.cast', { spell: spells.label(table, spell) })
  if (defensive) return t('lyo.intent.defensive')
  return isEngaged ? undefined : t('lyo.intent.wait')
}

function fleeAction(table: Table, t: Translator, { fight, stance }: Draft): Action {
  const { character } = stance
  const cost = pursuers(fight, stance).length === 0 ? 0 : manoeuvres.flee.cost
  const obstacle = obstacleToFlight(table, fight, stance)
  const afterPaying = { ...character, pool: character.pool - cost }
  return {
    ...{ id: 'manoeuvre', pane: 'fight', rule: 'LYO-27', args: { who: character.id, kind: 'flee' } },
    label: t('lyo.flee'),
    help: t(obstacle ?? 'lyo.flee.help', { cost }),
    submit: t('lyo.declare'),
    fields: obstacle || cost === 0 ? [] : pointsField(table, t, afterPaying, flightRoll(table, stance)),
    preview: ({ points = 0 }) => !obstacle && <FlightOdds fight={fight} who={character.id} points={Number(points)} />,
  }
}

/** Whatever is not a plain exchange with those at hand. Each goes to the table at once. */
function Moves({ draft }: { draft: Draft }): ReactNode {
  const t = useT()
  const table = useGame()
  const { character, fighter, opponents } = draft.stance
  const who = character.id
  const memorised = Object.entries(character.magic?.spells ?? {}).filter(([, { memorised }]) => memorised)
  const isSeeking = fighter.action === 'melee' && !fighter.flight
  return (
    <>
      {(!isSeeking || opponents.every((id) => pairOf(draft.fight, who, id)?.fresh)) && (
        <Button small onClick={() => table.send('declare', { who, action: isSeeking ? 'wait' : 'melee' })}>
          {t(isSeeking ? 'lyo.holdBack' : 'lyo.fight')}
        </Button>
      )}
      <ActionButton small action={shootAction(table, t, character)} />
      {memorised.map(([spell]) => (
        <Button key={spell} small onClick={() => table.send('cast', { who, spell })}>
          {t(spells.label(table, spell))}
        </Button>
      ))}
      <ActionButton small action={fleeAction(table, t, draft)} />
    </>
  )
}

function Targets({ draft: { fight, stance } }: { draft: Draft }): ReactNode {
  const t = useT()
  const table = useGame()
  const { fighter, opponents } = stance
  const named = Object.keys(fighter.engages)
  const options = peopleChoices(table, ({ id }) => {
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
            {label}
          </Button>
        ))}
      </div>
    )
  )
}

function Options({ draft: { stance, change } }: { draft: Draft }): ReactNode {
  const t = useT()
  const table = useGame()
  const { character, fighter } = stance
  return (
    <div className="fields">
      <Flag label={t('lyo.defensive')} value={fighter.defensive} onChange={(defensive) => change({ defensive })} />
      {isShield(table, handsOf(table, character).guard) && (
        <Flag
          label={t('lyo.withShield')}
          value={fighter.withShield}
          onChange={(withShield) => change({ withShield })}
        />
      )}
      <NumberInput
        signed
        label={t('modifier.circumstances')}
        min={-30}
        max={30}
        value={fighter.modifier}
        onChange={(modifier = 0) => change({ modifier })}
      />
      {table.isGm && character.pool > 0 && (
        <Select<Id | null>
          label={t('lyo.otherResource')}
          options={[{ value: null, label: t('lyo.usualResource') }, ...entryChoices(table, t, resources)]}
          value={fighter.resource}
          onChange={(resource) => change({ resource })}
        />
      )}
    </div>
  )
}

function Melee({ draft }: { draft: Draft }): ReactNode {
  const t = useT()
  const table = useGame()
  const { fight, stance, change } = draft
  const { character, fighter, arms, opponents } = stance
  const intent = intentOf(table, t, fighter, opponents.length > 0)
  const needed = pledged(table, fight, stance)

  function splits(field: 'split' | 'guard', rank: number, shares: Shares): ReactNode {
    const options = splitChoices(table, t, rank, opponents.length)
    const onChange = (split: string): void =>
      change({ [field]: sharingOf(withSplit(shares, opponents, split), opponents) })
    return (
      options.length > 1 && (
        <Choices label={t(`lyo.share.${field}`)} {...{ options, onChange }} value={splitOf(shares)} />
      )
    )
  }

  return (
    <>
      {intent && <p className="lead">{intent}</p>}
      {!fighter.flight && (
        <>
          {splits('split', arms.rank, stance.dice)}
          {guardBonus(table, arms.guard, arms.guardRank) > 1 && splits('guard', arms.guardRank, stance.guards)}
          {opponents.map((opponent) => (
            <Front key={opponent} {...{ fight, stance, opponent, change }} />
          ))}
        </>
      )}
      {needed > 0 && (
        <p className={`toned ${needed > character.pool ? 'dire' : 'plain'}`}>
          {t('lyo.pledged', { needed, pool: character.pool })}
        </p>
      )}
    </>
  )
}

interface PlanProps {
  fight: Fight
  character: Character
}

/** A player's own declaration, open on the fight pane. */
export function PlanPanel({ fight, character }: PlanProps): ReactNode {
  const t = useT()
  const draft = useDraft(fight, character)
  const isSettled = draft.stance.fighter.declared && !draft.isChanged
  return (
    <section className="panel stack lyo-plan">
      <header className="row">
        <h3 className="grows">{t(isSettled ? 'lyo.declared' : 'lyo.whatDoes', { name: character.name })}</h3>
        {!isSettled && (
          <Button look="primary" icon={Check} onClick={draft.send}>
            {t('lyo.confirm')}
          </Button>
        )}
      </header>
      <Melee draft={draft} />
      <Targets draft={draft} />
      <div className="row">
        <Moves draft={draft} />
      </div>
      <Fold title={t('lyo.stance')}>
        <Options draft={draft} />
      </Fold>
    </section>
  )
}

function OpenPlan({ fight, character }: PlanProps): ReactNode {
  const t = useT()
  const draft = useDraft(fight, character)
  return (
    <Dialog
      title={t('lyo.whatDoes', { name: character.name })}
      aside={<RuleLink rule={draft.stance.opponents.length > 1 ? 'LYO-24' : 'LYO-20'} />}
      submit={t('lyo.confirm')}
      onSubmit={() => (draft.isChanged ? draft.send() : true)}
    >
      <Melee draft={draft} />
      <Targets draft={draft} />
      <div className="row">
        <Moves draft={draft} />
      </div>
      <Options draft={draft} />
    </Dialog>
  )
}

/** The GM's, for anyone. */
export function PlanDialog({ who }: { who: Id }): ReactNode {
  const t = useT()
  const table = useGame()
  const [fight, character] = [table.fightOf(who), table.character(who)]
  if (!fight || !character) return <Dialog title={t('event.fightEnded')} />
  return <OpenPlan fight={fight} character={character} />
}
