import { type ReactNode, useMemo } from 'react'
import { entitiesWith } from '../../../../engine/entities.ts'
import type { Estimate } from '../../../../engine/runs/estimate.ts'
import { signed } from '../../../../engine/words/translate.ts'
import type { Actor } from '../../../../games/redon/fight/actor.ts'
import { blowWorth, standIn, turnWorth } from '../../../../games/redon/fight/advice.ts'
import { maxPlaced, type Opponent } from '../../../../games/redon/fight/blows/blow.ts'
import { moveOf } from '../../../../games/redon/fight/blows/moves.ts'
import { playable } from '../../../../games/redon/fight/odds.ts'
import type { Entities } from '../../../../games/redon/types.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { Advice, type Alternative } from '../../../parts/odds/advice.tsx'
import { useGame } from '../table.ts'
import { type Key, useT } from '../words.ts'
import type { Technique } from './techniques.ts'

interface AttackAdviceProps {
  actor: Actor
  opponent: Opponent
  techniques: Technique[]
  modifier: number
  /** The strike that is chosen, if it may be placed. */
  strike: string | undefined
  onPick(choice: { technique: string } | { placed: number }): void
}

/** Which technique, and how finely to place a strike. Each figure is worked out once, and only if it is asked for. */
export function AttackAdvice({ actor, opponent, techniques, modifier, strike, onPick }: AttackAdviceProps): ReactNode {
  const t = useT()
  const table = useGame()
  const { entities } = table
  const [who, target] = [actor.fighter.id, opponent.fighter.id]
  const victim = table.character(target)
  const known = useMemo(() => new Map<string, Estimate | undefined>(), [entities])

  function weighed(
    key: string,
    shown: Omit<Alternative, 'chance'>,
    worth: (field: Entities) => Estimate,
  ): Alternative[] {
    const id = [target, modifier, key].join()
    if (!known.has(id)) {
      const field = playable(entitiesWith(entities, { characters: [victim ?? standIn(target, opponent.look)] }))
      known.set(
        id,
        unlessRefused(() => worth(field)),
      )
    }
    const found = known.get(id)
    return found ? [{ ...shown, chance: found.value, margin: found.high - found.value }] : []
  }

  const wounding = techniques.filter(({ manner }) => {
    const effect = moveOf(table, manner.move)?.effect
    return !manner.knockOut && effect !== 'rush' && effect !== 'breakBlade'
  })
  const byTechnique = (): Alternative[] =>
    wounding.flatMap(({ id, label, manner, sequence }) =>
      weighed(id, { label: t(label), onPick: () => onPick({ technique: id }) }, (field) =>
        turnWorth(field, actor, target, { ...manner, modifier }, sequence),
      ),
    )
  const byMalus = (strike: string): Alternative[] =>
    [...Array(maxPlaced(table, actor.character, strike) + 1).keys()].flatMap((placed) => {
      const label = placed > 0 ? t('red.advice.malus', { malus: signed(-placed), placed }) : t('red.advice.unplaced')
      return weighed(`${strike} ${placed}`, { label, onPick: () => onPick({ placed }) }, (field) =>
        blowWorth(field, who, target, { strike, placed, modifier }),
      )
    })
  const caption = (key: Key): string => (victim ? t(key) : `${t(key)} ${t('red.advice.standIn')}`)
  return (
    <>
      {wounding.length > 1 && (
        <Advice title={t('red.advice.technique')} caption={caption('red.advice.technique.help')} weigh={byTechnique} />
      )}
      {strike && (
        <Advice
          title={t('red.advice.placed')}
          caption={caption('red.advice.placed.help')}
          weigh={() => byMalus(strike)}
        />
      )}
    </>
  )
}
