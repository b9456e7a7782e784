import { type ReactNode, useMemo, useState } from 'react'
import { entitiesWith } from '../../../../engine/entities.ts'
import { maxAdvised, supposed, weighSpending, weighSplits } from '../../../../games/lyonesse/fight/advice.ts'
import { sharingOf, splitsOf } from '../../../../games/lyonesse/fight/splits.ts'
import { canHarm } from '../../../../games/lyonesse/fight/stance.ts'
import { type Die, dieName, ladder } from '../../../../games/lyonesse/sheet/ladder.ts'
import type { Lyonesse } from '../../../../games/lyonesse/types.ts'
import { Select } from '../../../parts/forms/inputs.tsx'
import { Fold } from '../../../parts/layout.tsx'
import { Advice, type Alternative } from '../../../parts/odds/advice.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import type { Draft } from './draft.ts'

const maxShown = 6

/** Works it out when it is first asked for, and once. */
function once<T>(work: () => T): () => T {
  let result: T | undefined
  return () => {
    result ??= work()
    return result
  }
}

/** The best split and the best spending. A tap takes the advice. */
export function Counsel({ draft: { fight, stance, change } }: { draft: Draft }): ReactNode {
  const t = useT()
  const table = useGame()
  const [die, setDie] = useState<Die>('d6')
  const { character, fighter, arms, opponents } = stance
  const unknown = opponents.flatMap((id) => (table.character(id) ? [] : (table.characterView(id) ?? [])))
  const key = JSON.stringify([fighter, die])
  const weighed = useMemo(() => {
    const entities = once(() =>
      entitiesWith<Lyonesse>(table.entities, { characters: unknown.map(({ id, look }) => supposed(id, look, die)) }),
    )
    return {
      splits: once(() => weighSplits(entities(), fight, stance)),
      spending: once(() => weighSpending(entities(), fight, stance)),
    }
  }, [table.entities, key])

  const splits = (): Alternative[] =>
    weighed
      .splits()
      .slice(0, maxShown)
      .map(({ dice, chance }) => ({
        label: opponents
          .map((_, place) => (dice[place] === undefined ? '—' : t(dieName(table, dice[place]))))
          .join(' / '),
        chance,
        onPick: () => change({ split: sharingOf(dice, opponents) }),
      }))
  const spending = (): Alternative[] =>
    weighed.spending().map(({ points, tricks, cost, chance }) => {
      const uses = opponents
        .filter((id) => points[id] || tricks[id])
        .map((id) => t('lyo.advice.use', { name: table.nameOf(id), points: points[id] ?? 0, feints: id in tricks }))
      const label = [t('option.spend', { points: cost }), ...uses].join(' · ')
      return { label, chance, onPick: () => change({ points, tricks }) }
    })

  const dice = ladder.map((value, rank) => ({ value, label: t(dieName(table, rank)) })).slice(1)
  const names = opponents.map((id) => table.nameOf(id)).join(' / ')
  const maySplit = opponents.length > 1 && splitsOf(arms.rank).length > 0
  const isAdvised = canHarm(stance) && !fighter.flight && opponents.length > 0 && opponents.length <= maxAdvised
  if (!isAdvised || (!maySplit && character.pool === 0)) return null
  return (
    <Fold title={t('lyo.advice')}>
      {unknown.length > 0 && <Select label={t('lyo.advice.supposed')} options={dice} value={die} onChange={setDie} />}
      {maySplit && (
        <Advice title={t('lyo.advice.split')} caption={t('lyo.advice.split.help', { names })} weigh={splits} />
      )}
      {character.pool > 0 && (
        <Advice title={t('lyo.advice.spending')} caption={t('lyo.advice.spending.help')} weigh={spending} />
      )}
    </Fold>
  )
}
