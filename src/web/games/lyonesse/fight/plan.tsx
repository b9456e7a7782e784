import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { resources } from '../../../../games/lyonesse/content/aptitudes.ts'
import { obstacleToTrick } from '../../../../games/lyonesse/fight/manoeuvres.ts'
import { pledged } from '../../../../games/lyonesse/fight/plans.ts'
import { type Shares, sharingOf } from '../../../../games/lyonesse/fight/splits.ts'
import { guardBonus } from '../../../../games/lyonesse/fight/stance.ts'
import { type Fight, tricks } from '../../../../games/lyonesse/fight/state.ts'
import { handsOf, isShield } from '../../../../games/lyonesse/gear/hands.ts'
import type { Character } from '../../../../games/lyonesse/sheet/sheet.ts'
import { entryChoices } from '../../../core/forms/fields.ts'
import { Button } from '../../../parts/button.tsx'
import { Dialog } from '../../../parts/dialog.tsx'
import { Choices, Flag, NumberInput, Select } from '../../../parts/forms/inputs.tsx'
import { Fold } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { useGame, weaponOf } from '../table.ts'
import { useT } from '../words.ts'
import { PlanAdvice } from './advice.tsx'
import { type Draft, intentOf, useDraft } from './draft.ts'
import { Moves, Targets } from './moves.tsx'
import { AgainstOpponent } from './opponent.tsx'
import { splitChoices, splitOf, withSplit } from './sharing.ts'

/** Why a manoeuvre is not on offer. */
function Obstacles({ draft: { fight, stance } }: { draft: Draft }): ReactNode {
  const t = useT()
  const table = useGame()
  const reasons = tricks.flatMap((trick) =>
    stance.opponents.flatMap((id) => {
      const obstacle = obstacleToTrick(table, fight, stance, trick, id, weaponOf(table, id))
      return obstacle ? [t(obstacle)] : []
    }),
  )
  return (
    reasons.length > 0 && (
      <p className="hint">
        <RuleLink rule="LYO-27">{[...new Set(reasons)].join(' ')}</RuleLink>
      </p>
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
          options={[{ value: null, label: t('lyo.usualResource') }, ...entryChoices(t, table, resources)]}
          value={fighter.resource}
          onChange={(resource) => change({ resource })}
        />
      )}
    </div>
  )
}

function Declaration({ draft }: { draft: Draft }): ReactNode {
  const t = useT()
  const table = useGame()
  const { fight, stance, change } = draft
  const { character, fighter, arms, opponents } = stance
  const intent = intentOf(table, t, fighter, opponents.length > 0)
  const needed = pledged(table, fight, stance)

  function splits(field: 'split' | 'guard', rank: number, shares: Shares): ReactNode {
    const options = splitChoices(table, t, rank, opponents.length)
    const onChange = (split: string): void =>
      change({ [field]: sharingOf(withSplit(shares, opponents.length, split), opponents) })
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
            <AgainstOpponent key={opponent} draft={draft} opponent={opponent} />
          ))}
          {opponents.some((id) => !table.character(id)) && <p className="hint">{t('lyo.odds.secretDice')}</p>}
        </>
      )}
      {needed > 0 && (
        <p className={`toned ${needed > character.pool ? 'dire' : 'plain'}`}>
          {t('lyo.pledged', { needed, pool: character.pool })}
        </p>
      )}
      <PlanAdvice draft={draft} />
      <Targets draft={draft} />
      <Moves draft={draft} />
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
      <Declaration draft={draft} />
      <Fold title={t('lyo.stance')}>
        <Options draft={draft} />
        <Obstacles draft={draft} />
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
      <Declaration draft={draft} />
      <Options draft={draft} />
      <Obstacles draft={draft} />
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
