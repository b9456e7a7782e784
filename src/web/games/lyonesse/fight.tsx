import { ChevronsLeft, ChevronsRight, Play, Swords } from 'lucide-react'
import type { ReactNode } from 'react'
import { sum } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { signed } from '../../../engine/translate.ts'
import { modifiersOf } from '../../../games/lyonesse/checks.ts'
import { combatAttempt, faces, rollAgainst, stanceOf } from '../../../games/lyonesse/fight/stance.ts'
import { type Fighter, type Fight as FightState, opponentsOf, type Pair } from '../../../games/lyonesse/fight/state.ts'
import { classes } from '../../core/text.ts'
import { useT } from '../../core/wording.tsx'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { Block, Chip } from '../../parts/layout.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { DuelOdds } from './attack-odds.tsx'
import { intentOf } from './draft.ts'
import { PlanDialog, PlanPanel } from './plan.tsx'
import { nameOf, type Table, useGame } from './table.ts'
import { Die } from './tracks.tsx'
import { States } from './vitals.tsx'

function stands(table: Table, { id, fled }: Fighter): boolean {
  return !fled && table.figure(id)?.look.status === 'active'
}

/** The players' fighters who have yet to say what they do. */
export function undeclared(table: Table, fight: FightState): Id[] {
  if (fight.phase !== 'declarations') return []
  return Object.values(fight.fighters)
    .filter((fighter) => !fighter.declared && stands(table, fighter) && table.holder(fighter.id))
    .map(({ id }) => id)
}

/** For the GM, a fighter's name opens their declaration. */
function Opener({
  fight,
  who,
  className,
  children,
}: {
  fight: FightState
  who: Id
  className: string
  children: ReactNode
}): ReactNode {
  const table = useGame()
  const open = useOpen()
  const fighter = fight.fighters[who]
  if (!table.isGm || fight.phase !== 'declarations' || !fighter || !stands(table, fighter)) {
    return <div className={className}>{children}</div>
  }
  return (
    <button type="button" className={className} onClick={() => open(<PlanDialog who={who} />)}>
      {children}
    </button>
  )
}

function Duellist({ fight, pair, who, opponent }: { fight: FightState; pair: Pair; who: Id; opponent: Id }): ReactNode {
  const t = useT()
  const table = useGame()
  const [figure, character] = [table.figure(who), table.character(who)]
  const stance = character && stanceOf(table, fight, character)
  const isFacing = stance && faces(stance, opponent)
  const trick = stance?.fighter.tricks[opponent]
  const attempt = isFacing && !trick && combatAttempt(table, stance, pair, table.figure(opponent)?.look.weapon ?? null)
  const bonus = attempt ? sum(modifiersOf(table, stance.character, attempt)) : 0
  const notes = [
    stance && intentOf(table, t, stance.fighter, true),
    trick && t(`lyo.intent.${trick}`),
    stance && !isFacing && t('lyo.unfaced'),
    stance?.fighter.declared && table.holder(who) && t('lyo.ready'),
  ].filter(Boolean)
  return (
    <Opener fight={fight} who={who} className={classes('lyo-duellist', pair.holder === who && 'ahead')}>
      <span className="who">
        <strong>{figure?.name}</strong>
        <span className="vitals">
          {notes.length > 0 && <small>{notes.join(' · ')}</small>}
          {figure && <States look={figure.look} />}
        </span>
      </span>
      <span className="throw">
        <Die context={table} rank={stance && (isFacing ? rollAgainst(table, stance, opponent).rank : 0)} />
        {bonus !== 0 && <b>{signed(bonus)}</b>}
      </span>
    </Opener>
  )
}

function Duel({ fight, pair }: { fight: FightState; pair: Pair }): ReactNode {
  const t = useT()
  const table = useGame()
  const { holder, between } = pair
  const [left, right] = between
  const Icon = holder === null ? Swords : holder === left ? ChevronsRight : ChevronsLeft
  const state = holder === null ? t('pair.level') : t('event.tookAdvantage', { who: nameOf(table, holder) })
  return (
    <li className="lyo-duel">
      <Duellist {...{ fight, pair }} who={left} opponent={right} />
      <span className={classes('state', holder && 'held')} role="img" aria-label={state} title={state}>
        <Icon aria-hidden />
        {holder && <small>{t('lyo.advantage')}</small>}
      </span>
      <Duellist {...{ fight, pair }} who={right} opponent={left} />
      {table.isGm && fight.phase === 'declarations' && <DuelOdds small fight={fight} who={left} opponent={right} />}
    </li>
  )
}

function Bystander({ fight, fighter }: { fight: FightState; fighter: Fighter }): ReactNode {
  const t = useT()
  const table = useGame()
  const figure = table.figure(fighter.id)
  const isUp = stands(table, fighter)
  return (
    <li className={classes(!isUp && 'out')}>
      <Opener fight={fight} who={fighter.id} className="lyo-bystander">
        <strong>{figure?.name}</strong>{' '}
        {isUp && table.character(fighter.id) && <small>{intentOf(table, t, fighter, false)}</small>}
      </Opener>
      {fighter.fled && <Chip>{t('field.fled')}</Chip>}
      {isUp && fighter.declared && table.holder(fighter.id) && <Chip tone="good">{t('lyo.ready')}</Chip>}
      {figure && <States look={figure.look} />}
    </li>
  )
}

function Controls({ fight }: { fight: FightState }): ReactNode {
  const t = useT()
  const table = useGame()
  const isOpen = fight.phase === 'declarations'
  return (
    <header className="panel row">
      <div className="grows">
        <h2>{t('event.roundBegins', { round: fight.round })}</h2>
        <p className="hint">
          {isOpen ? t('lyo.roundHelp', { count: undeclared(table, fight).length }) : t(`lyo.phase.${fight.phase}`)}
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
  const fighters = table.figures.flatMap(({ id }) => fight.fighters[id] ?? [])
  const bystanders = fighters.filter(({ id }) => opponentsOf(fight, id).length === 0)
  const own = fighters.filter((fighter) => table.controls(fighter.id) && stands(table, fighter))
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
        fight.phase === 'declarations' &&
        own.map(({ id }) => {
          const character = table.character(id)
          return character && <PlanPanel key={`${id}/${fight.round}`} fight={fight} character={character} />
        })
      )}
      <Block title={t('lyo.pairs')} aside={aside}>
        {pairs.length === 0 && <p className="hint">{t(fight.apart ? 'lyo.pairs.apart' : 'lyo.pairs.none')}</p>}
        <ul className="lyo-duels">
          {pairs.map((pair) => (
            <Duel key={pair.between.join()} fight={fight} pair={pair} />
          ))}
        </ul>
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
