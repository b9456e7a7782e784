import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Fight as FightState, opponentsOf } from '../../../../games/lyonesse/fight/state.ts'
import { stands } from '../../../core/people.ts'
import { Button } from '../../../parts/button.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { isDeclaring, useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Bystander, Duels } from './duels.tsx'
import { LastRound } from './last-round.tsx'
import { PlanPanel } from './plan.tsx'

function Controls({ fight }: { fight: FightState }): ReactNode {
  const t = useT()
  const table = useGame()
  const isOpen = isDeclaring(table, fight)
  const phase = fight.phase === 'declarations' ? 'exchanges' : fight.phase
  return (
    <header className="panel row">
      <div className="grows">
        <h2>{t('event.roundBegins', { round: fight.round })}</h2>
        <p className="hint">
          {isOpen ? t('lyo.roundHelp', { count: table.awaitedIn(fight).length }) : t(`lyo.phase.${phase}`)}
        </p>
      </div>
      {isOpen && (
        <Button pressed={fight.apart} onClick={() => table.send('keepApart', { fight: fight.id, apart: !fight.apart })}>
          {t('field.apart')}
        </Button>
      )}
      <Button
        look="primary"
        icon={Play}
        shortcut="R"
        disabled={!isOpen && table.pendings.length > 0}
        onClick={() => table.send('playRound', { fight: fight.id })}
      >
        {t(isOpen ? 'lyo.playRound' : 'lyo.resumeRound')}
      </Button>
    </header>
  )
}

export function Fight({ fight }: { fight: FightState }): ReactNode {
  const t = useT()
  const table = useGame()
  const { pairs } = fight
  const fighters = table.roster.flatMap(({ id }) => fight.fighters[id] ?? [])
  const bystanders = fighters.filter(({ id }) => opponentsOf(fight, id).length === 0)
  const own = fighters.filter((fighter) => table.controls(fighter.id) && stands(table, fighter))
  const absent = table.isGm ? [] : table.seat.characters.filter((id) => table.characterView(id) && !table.fightOf(id))
  const aside = (
    <>
      {table.isGm && pairs.length > 0 && <small>{t('lyo.pairs.odds')}</small>}
      <RuleLink rule="LYO-19" />
    </>
  )
  return (
    <>
      {table.isGm ? (
        <Controls fight={fight} />
      ) : (
        isDeclaring(table, fight) &&
        own.map(({ id }) => {
          const character = table.character(id)
          return character && <PlanPanel key={`${id}/${fight.round}`} fight={fight} character={character} />
        })
      )}
      {absent.map((id) => (
        <p key={id} className="hint">
          {t('lyo.notFighting', { name: table.nameOf(id) })}
        </p>
      ))}
      <LastRound fight={fight} />
      <Block title={t('lyo.pairs')} aside={aside}>
        {pairs.length === 0 && <p className="hint">{t(fight.apart ? 'lyo.pairs.apart' : 'lyo.pairs.none')}</p>}
        <Duels fight={fight} />
      </Block>
      {bystanders.length > 0 && (
        <Block title={t('lyo.bystanders')}>
          <ul className="lines">
            {bystanders.map((fighter) => (
              <Bystander key={fighter.id} fight={fight} fighter={fighter} />
            ))}
          </ul>
        </Block>
      )}
    </>
  )
}
