import type { ReactNode } from 'react'
import { sum } from '../../../../engine/play.ts'
import type { Id } from '../../../../engine/state.ts'
import { figure, signed } from '../../../../engine/words/translate.ts'
import { circumstances, modifiersOf } from '../../../../games/lyonesse/checks/checks.ts'
import { maxPoints } from '../../../../games/lyonesse/checks/resources.ts'
import { obstacleToTrick } from '../../../../games/lyonesse/fight/manoeuvres.ts'
import { type Shares, sharingOf } from '../../../../games/lyonesse/fight/splits.ts'
import {
  combatAttempt,
  faces,
  guardBonus,
  pointsAgainst,
  rollAgainst,
} from '../../../../games/lyonesse/fight/stance.ts'
import { manoeuvres, type Pair, pairOf, type Trick, tricks } from '../../../../games/lyonesse/fight/state.ts'
import { dieName } from '../../../../games/lyonesse/sheet/ladder.ts'
import { Choices } from '../../../parts/forms/inputs.tsx'
import { Chip } from '../../../parts/layout.tsx'
import { upTo } from '../fields.ts'
import { useGame, weaponOf } from '../table.ts'
import { useT } from '../words.ts'
import { DuelOdds } from './attack-odds.tsx'
import type { Draft } from './draft.ts'
import { partChoices, withPart } from './sharing.ts'

/** What a fighter does against one opponent: the die, the off hand, a manoeuvre, points. */
export function AgainstOpponent({
  draft: { fight, stance, change },
  opponent,
}: {
  draft: Draft
  opponent: Id
}): ReactNode {
  const t = useT()
  const table = useGame()
  const { character, fighter, arms, opponents, dice, guards } = stance
  const pair = pairOf(fight, character.id, opponent) as Pair
  const place = opponents.indexOf(opponent)
  const weapon = weaponOf(table, opponent)
  const trick = fighter.tricks[opponent]
  const possible = tricks.filter(
    (each) => each === trick || !obstacleToTrick(table, fight, stance, each, opponent, weapon),
  )
  const roll = rollAgainst(table, stance, opponent)
  const most = maxPoints(table, character, roll)
  const points = pointsAgainst(table, stance, opponent)
  const modifiers = trick
    ? circumstances(fighter.modifier)
    : (combatAttempt(table, stance, pair, weapon)?.modifiers ?? [])
  const bonus = sum(modifiersOf(table, character, { ...roll, kind: 'melee', modifiers, points }))

  function parts(field: 'split' | 'guard', shares: Shares, word: (part: number) => string): ReactNode {
    const options = partChoices(shares, opponents.length).map((value) => ({
      value,
      label: value === undefined ? '—' : word(value),
    }))
    const onChange = (part: number | undefined): void =>
      change({ [field]: sharingOf(withPart(shares, opponents.length, place, part), opponents) })
    return (
      options.length > 1 && <Choices label={t(`lyo.part.${field}`)} {...{ options, onChange }} value={shares[place]} />
    )
  }

  function pickTrick(wanted: Trick | undefined): void {
    const { [opponent]: _before, ...others } = fighter.tricks
    change({ tricks: wanted ? { ...others, [opponent]: wanted } : others })
  }

  return (
    <fieldset className="lyo-front">
      <legend>{t('lyo.facing', { name: table.nameOf(opponent) })}</legend>
      <p className="row">
        {faces(stance, opponent) ? (
          <b className="total">
            {roll.rank === 0 ? figure(0) : t(dieName(table, roll.rank))} {bonus !== 0 && signed(bonus)}
          </b>
        ) : (
          <Chip tone="dire">{t('lyo.unfaced')}</Chip>
        )}
        {pair.holder && (
          <Chip tone={pair.holder === opponent ? 'bad' : 'good'}>
            {t('event.tookAdvantage', { who: table.nameOf(pair.holder) })}
          </Chip>
        )}
        <span className="grows">
          <DuelOdds fight={fight} who={character.id} opponent={opponent} />
        </span>
      </p>
      <div className="row">
        {parts('split', dice, (part) => t(dieName(table, part)))}
        {guardBonus(table, arms.guard, arms.guardRank) > 0 &&
          parts('guard', guards, (part) => signed(guardBonus(table, arms.guard, part)))}
        {most > 0 && (
          <Choices
            label={t('lyo.part.points')}
            options={upTo(most)}
            value={points}
            onChange={(points) => change({ points: { ...fighter.points, [opponent]: points } })}
          />
        )}
        {possible.length > 0 && (
          <Choices<Trick | undefined>
            label={t('lyo.manoeuvre')}
            options={[
              { value: undefined, label: t('lyo.plainExchange') },
              ...possible.map((value) => ({ value, label: t(`lyo.${value}`, { cost: manoeuvres[value].cost }) })),
            ]}
            value={trick}
            onChange={pickTrick}
          />
        )}
      </div>
    </fieldset>
  )
}
