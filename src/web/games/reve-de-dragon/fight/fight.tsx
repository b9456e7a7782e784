import { Check, Pencil, Play, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { declaredArm } from '../../../../games/reve-de-dragon/fight/arms.ts'
import { type Fighter, type Fight as FightState, phases } from '../../../../games/reve-de-dragon/fight/state.ts'
import { useIsNarrow } from '../../../core/browser/preferences.ts'
import { choicesOf, field } from '../../../core/forms/fields.ts'
import { living, sideName, stands } from '../../../core/people.ts'
import { classes } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { CharacterName } from '../../../parts/character-name.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block, Chip } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Vitals } from '../sheet/vitals.tsx'
import { type Action, useGame } from '../table.ts'
import { useT } from '../words.ts'
import { declare, intentionText, sameIntention, standingText } from './intention.ts'
import { Turn } from './turn.tsx'

// Loaded with this pane: a chunk of its own would split those of a player's first load.
export { post } from './post.ts'

function Phases({ fight }: { fight: FightState }): ReactNode {
  const t = useT()
  return (
    <header className="rdd-round">
      <h2>{t('event.roundBegins', { round: fight.round })}</h2>
      <ol>
        {phases.map((phase, index) => (
          <li key={phase} aria-current={phase === fight.phase ? 'step' : undefined} title={t(`rdd.phase.${phase}`)}>
            <b>{index + 1}</b> <span>{t(`rdd.phase.${phase}`)}</span>
          </li>
        ))}
      </ol>
      {fight.phase === 'possession' && <Chip tone="bad">{t('rdd.phase.possession')}</Chip>}
      <RuleLink rule="RDD-22" />
    </header>
  )
}

function OwnIntention({ fight, fighter }: { fight: FightState; fighter: Fighter }): ReactNode {
  const t = useT()
  const table = useGame()
  const character = table.character(fighter.id)
  if (!character) return null
  return (
    <section className="panel stack">
      <h3>{t(fighter.declared ? 'rdd.declared' : 'rdd.whatDoes', { name: character.name })}</h3>
      <p className="lead">{intentionText(table, t, fighter)}</p>
      <div className="row">
        {!fighter.declared && (
          <Button look="primary" icon={Check} onClick={() => table.send('declare', sameIntention(fighter))}>
            {t('rdd.confirm')}
          </Button>
        )}
        <ActionButton action={declare(table, t, fight, fighter, character)}>{t('rdd.change')}</ActionButton>
      </div>
    </section>
  )
}

function Intentions({ fight }: { fight: FightState }): ReactNode {
  const t = useT()
  const table = useGame()
  if (!table.isGm) {
    return Object.values(fight.fighters)
      .filter((fighter) => table.controls(fighter.id) && stands(table, fighter))
      .map((fighter) => <OwnIntention key={fighter.id} fight={fight} fighter={fighter} />)
  }
  const fighters = living(table, ({ id }) => Object.hasOwn(fight.fighters, id))
  const surprise: Action = {
    id: 'surprise',
    pane: 'fight',
    label: t('field.surprise'),
    help: t('rdd.surprise.help'),
    rule: 'RDD-35',
    fields: ({ who }) => [
      field.character('who', t('ui.who'), fighters),
      field.choice(
        'how',
        t('field.surprise'),
        choicesOf(t, 'rdd.surprise', ['half', 'total', 'none']).filter(
          ({ value }) => value !== table.character(who)?.surprise,
        ),
      ),
    ],
  }
  return (
    <section className="panel row">
      <p className="grows hint">{t('rdd.intentions.help', { count: table.awaitedIn(fight).length })}</p>
      <ActionButton look="quiet" action={surprise} />
      <Button look="primary" icon={Play} shortcut="R" onClick={() => table.send('beginRound', { fight: fight.id })}>
        {t('rdd.beginRound')}
      </Button>
    </section>
  )
}

function FighterLine({ fight, fighter }: { fight: FightState; fighter: Fighter }): ReactNode {
  const t = useT()
  const table = useGame()
  const isNarrow = useIsNarrow()
  const { id, round } = fighter
  const [seen, character] = [table.characterView(id), table.character(id)]
  if (!seen) return null
  const isUp = stands(table, fighter)
  const isDeclaring = fight.phase === 'intentions'
  const arm = character && declaredArm(character, fighter.intention)
  const isYetToAct = fight.turn !== id && !round.cancelled && round.attacks === 0 && fighter.intention.kind !== 'none'
  const mayCancel = !isDeclaring && isUp && isYetToAct && table.controls(id)
  return (
    <li className={classes(!isUp && 'out', fight.turn === id && 'rdd-turn')}>
      <div>
        <CharacterName who={id} />{' '}
        {isUp && (character || !isDeclaring) && (
          <span className={classes('hint rdd-intent', round.cancelled && 'rdd-cancelled')}>
            {intentionText(table, t, fighter)}
          </span>
        )}
        {(isNarrow || !isUp) && (
          <div className="vitals">
            <Vitals seen={seen} character={isNarrow ? character : undefined} />
          </div>
        )}
      </div>
      {standingText(t, fight, fighter).map((text) => (
        <Chip key={text}>{text}</Chip>
      ))}
      {isDeclaring && fight.holds[id] && table.controls(id) && (
        <Button small look="quiet" onClick={() => table.send('useHold', { who: id, move: 'release' })}>
          {t('rdd.hold.release')}
        </Button>
      )}
      {fighter.apart && !fighter.fled && <Chip>{t('field.apart')}</Chip>}
      {isDeclaring && fighter.declared && <Chip tone="good">{t('rdd.ready')}</Chip>}
      {round.initiative !== null && <small>{t('rdd.initiative', { value: round.initiative })}</small>}
      {fight.round === 1 && round.initiative !== null && arm?.mode === 'melee' && (
        <small>{`${t('field.reach')}\u00a0${arm.reach}`}</small>
      )}
      {table.isGm && isDeclaring && isUp && character && (
        <ActionButton small look="quiet" icon={Pencil} iconOnly action={declare(table, t, fight, fighter, character)} />
      )}
      {mayCancel && (
        <Button
          small
          look="quiet"
          icon={X}
          label={t('rdd.cancelIntention', { name: seen.name })}
          onClick={() => table.send('pass', { who: id })}
        />
      )}
    </li>
  )
}

export function Fight({ fight }: { fight: FightState }): ReactNode {
  const t = useT()
  const table = useGame()
  const fighters = table.roster.flatMap(({ id }) => fight.fighters[id] ?? [])
  const sides = [...new Set(fighters.map(({ side }) => side))].sort().reverse()
  const next = fight.queue.flatMap((id) => table.characterView(id)?.name ?? [])
  return (
    <>
      <Phases fight={fight} />
      {fight.phase === 'intentions' ? <Intentions fight={fight} /> : <Turn fight={fight} />}
      {fight.round === 1 && fight.phase === 'melee' && (
        <p className="hint">
          <RuleLink rule="RDD-24">{t('rdd.engagement')}</RuleLink>
        </p>
      )}
      {next.length > 0 && <p className="hint">{t('rdd.next', { names: next.join(', ') })}</p>}
      <div className="columns">
        {sides.map((side) => (
          <Block key={side} title={sideName(t, side)}>
            <ul className="lines">
              {fighters.map(
                (fighter) => fighter.side === side && <FighterLine key={fighter.id} fight={fight} fighter={fighter} />,
              )}
            </ul>
          </Block>
        ))}
      </div>
    </>
  )
}
