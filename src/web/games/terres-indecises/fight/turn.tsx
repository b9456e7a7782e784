import { Dices } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import type { Fight } from '../../../../games/terres-indecises/fight/state.ts'
import { vitalityTestOf } from '../../../../games/terres-indecises/health/vitality.ts'
import { actionPointsOf } from '../../../../games/terres-indecises/sheet/aptitudes.ts'
import { isConscious } from '../../../../games/terres-indecises/sheet/sheet.ts'
import { Button } from '../../../parts/button.tsx'
import { ActionButtons } from '../../../parts/forms/form.tsx'
import { TestOdds } from '../checks/odds.tsx'
import { vitalityAction } from '../health/remedies.tsx'
import { Pips } from '../sheet/tracks.tsx'
import { Carried } from '../sheet/vitals.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { type Acting, Attack } from './attack.tsx'
import { otherActions } from './other-actions.tsx'

export function ActionPoints({ fighter, character }: Omit<Acting, 'fight'>): ReactNode {
  const t = useT()
  const text = t('ind.actionPoints', { count: fighter.actionPoints })
  return (
    <span className="ind-points" title={text}>
      <Pips kind="action" value={fighter.actionPoints} of={actionPointsOf(useGame(), character)} />
      <span className="unseen">{text}</span>
      <small aria-hidden>{t('ind.actionPoints.short', { count: fighter.actionPoints })}</small>
    </span>
  )
}

/** IND-42, IND-43: the only choice of someone unconscious. */
function Waking({ character }: Acting): ReactNode {
  const t = useT()
  const table = useGame()
  const action = vitalityAction(table, t, character)
  const test = vitalityTestOf(table, character)
  const args = { who: character.id }
  return (
    <>
      <p>{action?.help}</p>
      {action && test && <TestOdds test={test} />}
      <div className="row">
        <Button look="primary" icon={Dices} shortcut="A" onClick={() => table.send('testVitality', args)}>
          {t('ind.vitality')}
        </Button>
        <Button shortcut="P" onClick={() => table.send('pass', args)}>
          {t('ind.pass')}
        </Button>
      </div>
    </>
  )
}

function OwnTurn(acting: Acting): ReactNode {
  const { fight, fighter, character } = acting
  const t = useT()
  const table = useGame()
  const args = { who: character.id }
  const isSpent = fighter.actionPoints === 0
  const panel = useRef<HTMLElement>(null)
  // A player may have scrolled down to the matrix while waiting.
  useEffect(() => void panel.current?.closest('.pane')?.scrollTo(0, 0), [])
  const pass = (
    <Button
      look={isSpent ? 'primary' : undefined}
      small={!isSpent}
      shortcut="P"
      onClick={() => table.send('pass', args)}
    >
      {t('ind.pass')}
    </Button>
  )
  return (
    <section ref={panel} className="panel stack ind-turn">
      <header className="row">
        <h3 className="grows">{character.name}</h3>
        {isConscious(character) && <ActionPoints fighter={fighter} character={character} />}
        {isConscious(character) && !isSpent && pass}
        <Carried character={character} />
      </header>
      {table.isGm && character.role === 'foe' && (
        <Button shortcut="T" onClick={() => table.send('playFoes', { fight: fight.id })}>
          {t('ind.playFoes')}
        </Button>
      )}
      {!isConscious(character) ? (
        <Waking {...acting} />
      ) : (
        <>
          {isSpent ? <div className="row">{pass}</div> : <Attack {...acting} />}
          <ActionButtons actions={otherActions(table, t, character)} />
        </>
      )}
    </section>
  )
}

/** Out of turn, a player may still heal with Destin or wake a weapon's power. */
function Waiting({ fight }: { fight: Fight }): ReactNode {
  const t = useT()
  const table = useGame()
  const held = table.characters.filter(({ id }) => !table.isGm && table.controls(id) && fight.fighters[id])
  const name = table.characterView(fight.active)?.name
  return (
    <section className="panel stack ind-turn">
      <p className="lead">{name ? t('ind.turnOf', { name }) : t('ind.turnOfGm')}</p>
      {held.map((character) => (
        <ActionButtons key={character.id} actions={otherActions(table, t, character)} />
      ))}
    </section>
  )
}

export function Turn({ fight }: { fight: Fight }): ReactNode {
  const table = useGame()
  const [fighter, character] = [fight.fighters[fight.active ?? ''], table.character(fight.active)]
  if (!fighter || !character || !table.controls(fighter.id)) return <Waiting fight={fight} />
  // Hidden rather than removed, so that the attack's choices outlast the defender's answer.
  const isAwaited = table.pendings.some(({ events }) => events[0]?.who === fight.active)
  return (
    <div hidden={isAwaited}>
      <OwnTurn key={`${fight.turn}/${fighter.id}`} fight={fight} fighter={fighter} character={character} />
    </div>
  )
}
