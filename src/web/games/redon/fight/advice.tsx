import { type ReactNode, useMemo } from 'react'
import { entitiesWith } from '../../../../engine/entities.ts'
import { range } from '../../../../engine/formats/paper.ts'
import type { Estimate } from '../../../../engine/runs/estimate.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { moveOf } from '../../../../games/redon/content/techniques.ts'
import type { Actor } from '../../../../games/redon/fight/actor.ts'
import { blowWorth, standIn, turnWorth } from '../../../../games/redon/fight/advice.ts'
import { maxPlaced } from '../../../../games/redon/fight/blows/blow.ts'
import { playable } from '../../../../games/redon/fight/odds.ts'
import type { Entities } from '../../../../games/redon/types.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { Advice, type Alternative } from '../../../parts/odds/advice.tsx'
import { useGame } from '../table.ts'
import { type Key, useT } from '../words.ts'
import type { NamedOpponent } from './attack.tsx'
import type { Technique } from './techniques.ts'

interface AttackAdviceProps {
  actor: Actor
  opponent: NamedOpponent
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
    worth: (state: Entities) => Estimate,
  ): Alternative[] {
    const id = [target, modifier, key].join()
    if (!known.has(id)) {
      const state = playable(entitiesWith(entities, { characters: [victim ?? standIn(target, opponent.look)] }))
      const estimate = unlessRefused(() => worth(state))
      known.set(id, estimate)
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
      weighed(id, { label: t(label), onPick: () => onPick({ technique: id }) }, (state) =>
        turnWorth(state, actor, target, { ...manner, modifier }, sequence),
      ),
    )
  const byMalus = (strike: string): Alternative[] =>
    range(0, maxPlaced(table, actor.character, strike)).flatMap((placed) => {
      const label = placed > 0 ? t('red.advice.malus', { malus: signed(-placed), placed }) : t('red.advice.unplaced')
      return weighed(`${strike} ${placed}`, { label, onPick: () => onPick({ placed }) }, (state) =>
        blowWorth(state, who, target, { strike, placed, modifier }),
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
