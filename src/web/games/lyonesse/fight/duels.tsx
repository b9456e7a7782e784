import { ChevronsLeft, ChevronsRight, Swords } from 'lucide-react'
import type { ReactNode } from 'react'
import { sum } from '../../../../engine/play.ts'
import type { Id } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { modifiersOf } from '../../../../games/lyonesse/checks/checks.ts'
import { combatAttempt, faces, rollAgainst, stanceOf } from '../../../../games/lyonesse/fight/stance.ts'
import type { Fighter, Fight as FightState, Pair } from '../../../../games/lyonesse/fight/state.ts'
import { stands } from '../../../core/people.ts'
import { classes } from '../../../core/text.ts'
import { CharacterName } from '../../../parts/character-name.tsx'
import { useOpen } from '../../../parts/dialog.tsx'
import { Chip } from '../../../parts/layout.tsx'
import { Die } from '../sheet/tracks.tsx'
import { States } from '../sheet/vitals.tsx'
import { isDeclaring, type Table, useGame, weaponOf } from '../table.ts'
import { useT } from '../words.ts'
import { DuelOdds } from './attack-odds.tsx'
import { intentOf } from './draft.ts'
import { PlanDialog } from './plan.tsx'

type PlanButtonProps = { fight: FightState; who: Id; className: string; children: ReactNode }

/** For the GM, a fighter's name opens their declaration. */
function PlanButton({ fight, who, className, children }: PlanButtonProps): ReactNode {
  const table = useGame()
  const open = useOpen()
  const fighter = fight.fighters[who]
  if (!table.isGm || !isDeclaring(table, fight) || !fighter || !stands(table, fighter)) {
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
  const [seen, character] = [table.characterView(who), table.character(who)]
  const stance = character && stanceOf(table, fight, character)
  const isFacing = stance && faces(stance, opponent)
  const trick = stance?.fighter.tricks[opponent]
  const attempt = isFacing && !trick && combatAttempt(table, stance, pair, weaponOf(table, opponent))
  const bonus = attempt ? sum(modifiersOf(table, stance.character, attempt)) : 0
  const notes = [
    stance && intentOf(table, t, stance.fighter, true),
    trick && t(`lyo.intent.${trick}`),
    stance && !isFacing && t('lyo.unfaced'),
    fight.phase === 'declarations' && stance?.fighter.declared && table.holder(who) && t('lyo.ready'),
  ].filter(Boolean)
  return (
    <PlanButton fight={fight} who={who} className={classes('lyo-duellist', pair.holder === who && 'ahead')}>
      <span className="who">
        <CharacterName who={who} />
        <span className="vitals">
          {notes.length > 0 && <small>{notes.join(' · ')}</small>}
          {seen && <States look={seen.look} />}
        </span>
      </span>
      <span className="throw">
        <Die context={table} rank={stance && (isFacing ? rollAgainst(table, stance, opponent).rank : 0)} />
        {bonus !== 0 && <b>{signed(bonus)}</b>}
      </span>
    </PlanButton>
  )
}

/** The side of this seat's own character, or else of the players'. It is always drawn on the left. */
function ourSide(table: Table, { fighters }: FightState): string | undefined {
  const heroes = table.roster.filter(({ role }) => role === 'player').map(({ id }) => id)
  return [...table.seat.characters, ...heroes].flatMap((id) => fighters[id] ?? [])[0]?.side
}

interface Facing {
  pair: Pair
  left: Id
  right: Id
}

/** One fighter's opponents follow each other, and this seat's own characters come first. */
export function Duels({ fight }: { fight: FightState }): ReactNode {
  const table = useGame()
  const side = ourSide(table, fight) ?? 'party'
  const isOurs = (who: Id): boolean => fight.fighters[who]?.side === side
  const order = [...table.seat.characters, ...table.roster.map(({ id }) => id)]
  const facings = fight.pairs
    .map((pair): Facing => {
      const [one, other] = pair.between
      return isOurs(other) && !isOurs(one) ? { pair, left: other, right: one } : { pair, left: one, right: other }
    })
    .sort((a, b) => order.indexOf(a.left) - order.indexOf(b.left))
  return (
    <ul className="lyo-duels">
      {facings.map((facing) => (
        <Duel key={facing.pair.between.join()} fight={fight} {...facing} />
      ))}
    </ul>
  )
}

function Duel({ fight, pair, left, right }: Facing & { fight: FightState }): ReactNode {
  const t = useT()
  const table = useGame()
  const { holder } = pair
  const Icon = holder === null ? Swords : holder === left ? ChevronsRight : ChevronsLeft
  const state = holder === null ? t('pair.level') : t('event.tookAdvantage', { who: table.nameOf(holder) })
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

export function Bystander({ fight, fighter }: { fight: FightState; fighter: Fighter }): ReactNode {
  const t = useT()
  const table = useGame()
  const seen = table.characterView(fighter.id)
  const isUp = stands(table, fighter)
  return (
    <li className={classes(!isUp && 'out')}>
      <PlanButton fight={fight} who={fighter.id} className="lyo-bystander">
        <CharacterName who={fighter.id} />{' '}
        {isUp && table.character(fighter.id) && <small>{intentOf(table, t, fighter, false)}</small>}
      </PlanButton>
      {fighter.fled && <Chip>{t('field.fled')}</Chip>}
      {isUp && fighter.declared && table.holder(fighter.id) && <Chip tone="good">{t('lyo.ready')}</Chip>}
      {seen && <States look={seen.look} />}
    </li>
  )
}
