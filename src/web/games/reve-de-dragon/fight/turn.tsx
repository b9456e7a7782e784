import type { ReactNode } from 'react'
import { declaredArm } from '../../../../games/reve-de-dragon/fight/arms.ts'
import type { Fight } from '../../../../games/reve-de-dragon/fight/state.ts'
import { nameOf } from '../../../../games/reve-de-dragon/gear/belongings.ts'
import { useNavigation } from '../../../core/navigation.ts'
import { Button } from '../../../parts/button.tsx'
import { Dreamlands, HoldTurn, Struggle } from '../lazy.ts'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { type Acting, Attack } from './attack.tsx'
import { intentionText } from './intention.ts'

/** Magic, or phase 7: whatever is done is done from the sheet or the care pane. */
function OtherTurn({ fighter, character }: Acting): ReactNode {
  const t = useT()
  const table = useGame()
  const { show } = useNavigation()
  const who = fighter.id
  const dropped =
    character.kind === 'person' && fighter.intention.kind === 'other'
      ? Object.entries(character.weapons).filter(([, { dropped }]) => dropped)
      : []
  return (
    <section className="panel stack">
      <h3>{`${character.name} · ${intentionText(table, t, fighter)}`}</h3>
      <div className="row">
        <Button onClick={() => show('sheet', who)}>{t('rdd.toSheet')}</Button>
        {fighter.intention.kind === 'other' && <Button onClick={() => show('care')}>{t('roll.firstAid')}</Button>}
        {dropped.map(([weapon, each]) => (
          <Button key={weapon} onClick={() => table.send('pickUp', { who, weapon })}>
            {`${t('rdd.pickUp')} (${t(nameOf('weapon', each))})`}
          </Button>
        ))}
        <Button look="primary" shortcut="P" onClick={() => table.send('pass', { who })}>
          {t('rdd.done')}
        </Button>
      </div>
    </section>
  )
}

export function Turn({ fight }: { fight: Fight }): ReactNode {
  const t = useT()
  const table = useGame()
  const [fighter, character] = [fight.fighters[fight.turn ?? ''], table.character(fight.turn)]
  if (table.pendings.some(({ events }) => events[0]?.who === fight.turn)) return null
  if (!fighter || !character || !table.controls(fighter.id)) {
    const name = table.characterView(fight.turn)?.name
    return <p className="panel lead">{name ? t('rdd.turnOf', { name }) : t('rdd.turnOfGm')}</p>
  }
  const arm = declaredArm(character, fighter.intention)
  const acting = { fight, fighter, character }
  if (fight.phase === 'magic' && character.kind === 'person' && character.highDreamer) {
    return (
      <section className="panel stack">
        <h3>{t('rdd.dream.of', { name: character.name })}</h3>
        <Dreamlands key={character.id} person={character} />
      </section>
    )
  }
  const { kind } = fighter.intention
  if (kind === 'grapple' && fight.phase === 'upkeep') return <HoldTurn {...acting} />
  if (kind === 'grapple' || kind === 'possess' || kind === 'conjure')
    return <Struggle key={`${fight.round} ${fighter.id}`} {...acting} kind={kind} />
  if (!arm) return <OtherTurn {...acting} />
  // A new key starts the form afresh.
  const blow = [fight.round, fighter.id, fighter.round.attacks, fighter.intention.target].join()
  return <Attack key={blow} {...acting} arm={arm} />
}
