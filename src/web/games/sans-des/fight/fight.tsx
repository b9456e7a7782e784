import { FastForward, Flag, MessageCircleQuestion, Pencil, Play, Split, Swords } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import type { GameEvent } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { freeFoes } from '../../../../games/sans-des/fight/intentions.ts'
import { type Combatant, type Lineup, visibleEnemies } from '../../../../games/sans-des/fight/lineup.ts'
import { type Fight as FightState, sideLabel, targetsOf } from '../../../../games/sans-des/fight/state.ts'
import { armNamed } from '../../../../games/sans-des/gear/gear.ts'
import { blowOf } from '../../../../games/sans-des/health/damage.ts'
import { isStanding } from '../../../../games/sans-des/health/vitals.ts'
import type { Look } from '../../../../games/sans-des/sheet/look.ts'
import { armourClassOf, attacksOf } from '../../../../games/sans-des/sheet/profile.ts'
import { narrate } from '../../../../table/narration/narrate.ts'
import type { CharacterView } from '../../../../table/protocol.ts'
import { useIsNarrow } from '../../../core/browser/preferences.ts'
import { capitalised, classes } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { Card } from '../../../parts/card.tsx'
import { CharacterName } from '../../../parts/character-name.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block, Chip } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Vitals } from '../sheet/vitals.tsx'
import { enemiesSeen, fightersSeen, isOut, knowsAll, lineupSeen, useGame } from '../table.ts'
import { useT } from '../words.ts'
import { declareAction, planLabel, planOf } from './declare.tsx'
import { TurnsNeeded, useOutlook, Verdict } from './outlook.tsx'

interface FightProps {
  fight: FightState
  lineup: Lineup
}

function Controls({ fight, isStalemate }: { fight: FightState; isStalemate: boolean }): ReactNode {
  const t = useT()
  const table = useGame()
  const args = { fight: fight.id }
  const late = table.awaitedIn(fight).length
  const mayAsk = fightersSeen(table, fight).some(
    ({ id, role, look }) => role === 'player' && !isOut(look) && !fight.fighters[id]?.declared,
  )
  return (
    <div className="row">
      <Button look="primary" icon={Play} shortcut="R" onClick={() => table.send('playTurn', args)}>
        {t('san.playTurn')}
      </Button>
      {isStalemate ? (
        <Button icon={Flag} onClick={() => table.send('endFight', args)}>
          {t('san.callDraw')}
        </Button>
      ) : (
        <Button icon={FastForward} onClick={() => table.send('playOut', args)}>
          {t('san.playOut')}
        </Button>
      )}
      {mayAsk && (
        <Button
          look="quiet"
          icon={MessageCircleQuestion}
          onClick={() => table.send('playTurn', { ...args, ask: true })}
        >
          {t('san.ask', { late })}
        </Button>
      )}
    </div>
  )
}

/** A player attacks in one tap, and opens the whole form for anything else. */
function OwnTurn({ fight, lineup, self }: FightProps & { self: Combatant }): ReactNode {
  const t = useT()
  const table = useGame()
  const { character, fighter } = self
  const plan = planOf(table, fight, self, lineup)
  const arm = armNamed(self, plan?.weapon ?? character.inHand)
  const aims = fighter.declared && plan?.action === 'attack' ? targetsOf(plan) : []
  const { raw } = blowOf(self, arm, fighter.modifier)
  return (
    <section className="panel stack">
      <div>
        <h3>{t(fighter.declared ? 'san.declared' : 'san.whatDoes', { name: character.name })}</h3>
        {plan && (
          <p>
            {fighter.declared
              ? t(planLabel(table, self, plan))
              : t('san.byDefault', { plan: planLabel(table, self, plan) })}
          </p>
        )}
        {plan?.action === 'attack' && (
          <p className="hint">{t('san.beforeDefence', { raw, count: attacksOf(self, arm) })}</p>
        )}
      </div>
      <div className="row">
        {enemiesSeen(table, fight, character.id).map(({ id, name }) => (
          <Button
            key={id}
            icon={Swords}
            label={t('san.attackNamed', { name })}
            pressed={aims.includes(id)}
            onClick={() => table.send('declare', { who: character.id, weapon: arm.id, target: id })}
          >
            {name}
          </Button>
        ))}
        <ActionButton icon={Pencil} action={declareAction(table, t, { fight, self, plan })}>
          {t('san.otherwise')}
        </ActionButton>
      </div>
    </section>
  )
}

function FighterLine({ fight, lineup, seen }: FightProps & { seen: CharacterView<Look> }): ReactNode {
  const t = useT()
  const table = useGame()
  const self = lineup.find(({ character }) => character.id === seen.id)
  const isUp = !isOut(seen.look)
  const plan = self && isUp ? planOf(table, fight, self, lineup) : undefined
  const { side = '', declared, modifier = 0, pursues } = fight.fighters[seen.id] ?? {}
  return (
    <li className={classes(!isUp && 'out', side === 'party' && 'party')}>
      <span className="speed" title={t('score.speed')}>
        <span className="unseen">{t('score.speed')} </span>
        {self?.speed ?? '?'}
      </span>
      <div className="who">
        <CharacterName who={seen.id} />{' '}
        <small className={side === 'party' || side === 'foes' ? 'unseen' : undefined}>
          {capitalised(t(sideLabel(side)))}
        </small>{' '}
        {declared && isUp && <Chip tone="good">{t('san.ready')}</Chip>}{' '}
        {modifier !== 0 && <Chip>{t('san.modifier.short', { modifier: signed(modifier) })}</Chip>}{' '}
        {!pursues && <Chip>{t('san.letsGo')}</Chip>}
        <p className="hint">{self ? plan && t(planLabel(table, self, plan)) : t({ list: seen.look.gear })}</p>
      </div>
      <div className="vitals">
        <Vitals seen={seen} character={self?.character} />
        {self && isUp && <span>{t('defence.armourClass', { value: armourClassOf(self) })}</span>}
      </div>
      {table.isGm && self && isUp && (
        <ActionButton
          small
          look="quiet"
          icon={Pencil}
          iconOnly
          action={declareAction(table, t, { fight, self, plan })}
        />
      )}
    </li>
  )
}

/** On a phone the log is out of sight, and the shell brings up only a turn that has consequences. */
function LastTurn({ fight }: { fight: FightState }): ReactNode {
  const t = useT()
  const { game, log, fresh } = useGame()
  const isOurs = ({ who }: GameEvent): boolean => who != null && Object.hasOwn(fight.fighters, who)
  const entry = log.entries.findLast(
    ({ kind, undone, events }) =>
      kind === 'action' && !undone && events[0]?.type === 'turnBegins' && events.some(isOurs),
  )
  if (!useIsNarrow() || !entry || fight.turn === 1) return null
  const sections = narrate(game, t, entry).slice(-1)
  if (sections[0]?.consequences.length && fresh.some(({ id }) => id === entry.id)) return null
  return (
    <article className="entry action">
      <Card sections={sections} />
    </article>
  )
}

export function Fight({ fight }: { fight: FightState }): ReactNode {
  const t = useT()
  const table = useGame()
  const lineup = useMemo(() => lineupSeen(table, fight), [table, fight])
  const outlook = useOutlook(fight, lineup)
  const known = lineup.flatMap(({ character }) => table.characterView(character.id) ?? [])
  const roster = [...known, ...fightersSeen(table, fight).filter(({ id }) => !table.character(id))]
  const own = table.isGm ? [] : lineup.filter(({ character }) => table.controls(character.id) && isStanding(character))
  const absent = table.isGm ? [] : table.roster.filter(({ id }) => table.controls(id) && !table.fightOf(id))
  // While the turn waits for answers, its prompts are the place to act.
  const isAsking = table.pendings.some(({ events }) => events[0]?.type === 'turnBegins')
  const free = table.isGm && !isAsking ? freeFoes(lineup) : []
  const spread = free.length > 1 && free.some((self) => visibleEnemies(self, lineup).length > 1) && (
    <Button small icon={Split} onClick={() => table.send('spreadOut', { fight: fight.id })}>
      {t('san.spreadOut')}
    </Button>
  )
  return (
    <>
      <header className="title">
        <h2>{t('event.turnBegins', { turn: fight.turn })}</h2>
        <RuleLink rule="SAN-23">
          <Chip tone="bad">{t('ui.origin.ruling')}</Chip>
        </RuleLink>
      </header>
      {(table.isGm || outlook.stalemate || outlook.forecast) && (
        <section className="panel stack">
          <Verdict outlook={outlook} />
          {table.isGm && <Controls fight={fight} isStalemate={outlook.stalemate} />}
        </section>
      )}
      {absent.map(({ id, name }) => (
        <p key={id} className="hint">
          {t('san.notFighting', { name })}
        </p>
      ))}
      {!isAsking && own.map((self) => <OwnTurn key={self.character.id} fight={fight} lineup={lineup} self={self} />)}
      <LastTurn fight={fight} />
      <Block title={t(knowsAll(table, fight) ? 'san.order' : 'san.fighters')} aside={spread}>
        <ol className={classes('san-order', table.isGm && 'led')}>
          {roster.map((seen) => (
            <FighterLine key={seen.id} fight={fight} lineup={lineup} seen={seen} />
          ))}
        </ol>
      </Block>
      <TurnsNeeded fight={fight} lineup={lineup} />
    </>
  )
}
