import { type ReactNode, useState } from 'react'
import { entitiesWith } from '../../../../engine/entities.ts'
import { maxAdvised, supposed, weighSpending, weighSplits } from '../../../../games/lyonesse/fight/advice.ts'
import { sharingOf, splitsOf } from '../../../../games/lyonesse/fight/splits.ts'
import { canHarm } from '../../../../games/lyonesse/fight/stance.ts'
import { type Die, dieName, ladder } from '../../../../games/lyonesse/sheet/ladder.ts'
import type { Entities, Lyonesse } from '../../../../games/lyonesse/types.ts'
import { Select } from '../../../parts/forms/inputs.tsx'
import { Fold } from '../../../parts/layout.tsx'
import { Advice, type Alternative } from '../../../parts/odds/advice.tsx'
import { useOdds } from '../../../parts/odds/use-odds.ts'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import type { Draft } from './draft.ts'

const maxShown = 6

type Weighed = { splits?: ReturnType<typeof weighSplits>; spending?: ReturnType<typeof weighSpending> }

/** The best split and the best spending. A tap takes the advice. */
export function PlanAdvice({ draft: { fight, stance, change } }: { draft: Draft }): ReactNode {
  const t = useT()
  const table = useGame()
  const [die, setDie] = useState<Die>('d6')
  const { character, fighter, arms, opponents } = stance
  const unknown = opponents.flatMap((id) => (table.character(id) ? [] : (table.characterView(id) ?? [])))
  const entities = (): Entities =>
    entitiesWith<Lyonesse>(table.entities, { characters: unknown.map(({ id, look }) => supposed(id, look, die)) })
  // Each piece of advice is costly: it is weighed when it is first opened, and kept until the choices change.
  const weighed = useOdds([fighter, die], (): Weighed => ({}))

  function splits(): Alternative[] {
    weighed.splits ??= weighSplits(entities(), fight, stance)
    return weighed.splits.slice(0, maxShown).map(({ dice, chance }) => {
      const parts = opponents.map((_, place) => (dice[place] === undefined ? '—' : t(dieName(table, dice[place]))))
      return { label: parts.join(' / '), chance, onPick: () => change({ split: sharingOf(dice, opponents) }) }
    })
  }

  function spending(): Alternative[] {
    weighed.spending ??= weighSpending(entities(), fight, stance)
    return weighed.spending.map(({ points, tricks, cost, chance }) => {
      const uses = opponents
        .filter((id) => points[id] || tricks[id])
        .map((id) => t('lyo.advice.use', { name: table.nameOf(id), points: points[id] ?? 0, feints: id in tricks }))
      const label = [t('option.spend', { points: cost }), ...uses].join(' · ')
      return { label, chance, onPick: () => change({ points, tricks }) }
    })
  }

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
