import { CharacterName } from '../../../parts/character-name.tsx'
import './fight.css'
import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { figure } from '../../../../engine/words/translate.ts'
import type { Fight as FightState } from '../../../../games/terres-indecises/fight/state.ts'
import { classes } from '../../../core/text.ts'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Vitals } from '../sheet/vitals.tsx'
import { isOut, useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Matrix } from './matrix.tsx'
import { ActionPoints, Turn } from './turn.tsx'

function FighterLine({ fight, id }: { fight: FightState; id: Id }): ReactNode {
  const t = useT()
  const table = useGame()
  const [fighter, shown, character] = [fight.fighters[id], table.characterView(id), table.character(id)]
  if (!fighter || !shown) return null
  const { look } = shown
  return (
    <li className={classes(isOut(look) && 'out')} aria-current={fight.active === id || undefined}>
      <b title={t('field.initiative')}>{fighter.initiative !== null && figure(fighter.initiative)}</b>
      <div>
        <CharacterName who={id} /> {look.wielded && <small>{t(look.wielded)}</small>}
        <div className="vitals">
          <Vitals seen={shown} character={undefined} />
        </div>
      </div>
      {character && !isOut(look) && <ActionPoints fighter={fighter} character={character} />}
    </li>
  )
}

export function Fight({ fight }: { fight: FightState }): ReactNode {
  const t = useT()
  const { isGm } = useGame()
  const matrix = (
    <Block title={t('content.cell')} aside={<RuleLink rule="IND-21" />}>
      <Matrix />
    </Block>
  )
  // The GM has everyone's state in the roster; a phone has it only here.
  return (
    <div className="ind-fight">
      <Turn fight={fight} />
      <div className="stack">
        {isGm && matrix}
        <Block title={t('event.turnBegins', { turn: fight.turn })} aside={<RuleLink rule="IND-18" />}>
          <ol className="ind-order">
            {fight.order.map((id) => (
              <FighterLine key={id} fight={fight} id={id} />
            ))}
          </ol>
        </Block>
        {!isGm && matrix}
      </div>
    </div>
  )
}
