import type { ReactNode } from 'react'
import { destinyOf, maxDestinyOf } from '../../../../games/terres-indecises/checks/destiny.ts'
import { surgeOf } from '../../../../games/terres-indecises/sheet/aptitudes.ts'
import type { Character } from '../../../../games/terres-indecises/sheet/sheet.ts'
import type { CharacterProps } from '../../../core/screens.ts'
import { Chip } from '../../../parts/layout.tsx'
import { isOut, type Types, useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Pips, SmallLadder } from './tracks.tsx'

/** IND-20, IND-23, IND-34: what will bear on the next roll or turn. */
export function Carried({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { nextBonus, nextPenalty, unaware } = character
  return (
    <>
      {nextBonus > 0 && <Chip tone="good">{t('event.bonusCarried', { amount: nextBonus })}</Chip>}
      {nextPenalty > 0 && <Chip tone="bad">{t('event.penaltyCarried', { amount: nextPenalty })}</Chip>}
      {unaware && <Chip tone="bad">{t('field.unaware')}</Chip>}
      {surgeOf(table, character) > 0 && <Chip tone="great">{t('field.surge')}</Chip>}
    </>
  )
}

export function Vitals({ seen: { look }, character }: CharacterProps<Types>): ReactNode {
  const t = useT()
  const table = useGame()
  if (look.dead) return <Chip tone="dire">{t('field.dead')}</Chip>
  return (
    <>
      <SmallLadder state={look.state} />
      {character && maxDestinyOf(table, character) > 0 && (
        <span className="ind-points">
          <Pips kind="destiny" value={1} of={1} />
          {t('about.destiny', { count: destinyOf(table, character) })}
        </span>
      )}
      {look.knockedOut && <Chip tone="dire">{t('field.knockedOut')}</Chip>}
      {character && !isOut(look) && <Carried character={character} />}
    </>
  )
}
