import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { range } from '../../../../engine/formats/paper.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { figure } from '../../../../engine/words/translate.ts'
import { total } from '../../../../games/redon/checks/modifiers.ts'
import { moveOf } from '../../../../games/redon/content/techniques.ts'
import { type Actor, isStanding } from '../../../../games/redon/fight/actor.ts'
import { canParry, defencesLeft, dodgeCheck, parryCheck } from '../../../../games/redon/fight/blows/defence.ts'
import { attacksLeft } from '../../../../games/redon/fight/cadence.ts'
import { type Fighter, type Fight as FightState, stillToAct } from '../../../../games/redon/fight/state.ts'
import { mainArm } from '../../../../games/redon/gear/gear.ts'
import { useIsNarrow } from '../../../core/browser/preferences.ts'
import { everyone } from '../../../core/people.ts'
import { classes } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { CharacterName } from '../../../parts/character-name.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block, Chip } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Vitals } from '../sheet/vitals.tsx'
import { actorOf, isOut, type Table, useGame } from '../table.ts'
import { surpriseAction } from '../time/world-actions.ts'
import { useT, word } from '../words.ts'
import { stanceActions, Turn, withName } from './turn.tsx'

/** A blade for each attack still due this round, a round shield for each defence left. */
function Marks({ actor }: { actor: Actor }): ReactNode {
  const t = useT()
  const table = useGame()
  const { fight, fighter } = actor
  const isDue = !fight.underway || fight.turn === fighter.id || stillToAct(fight).includes(fighter.id)
  const attacks = isDue ? attacksLeft(table, actor, fighter.foe) : 0
  const defences = Math.min(3, defencesLeft(table, actor))
  const label = t('red.marks', { attacks, defences })
  return (
    <span className="red-marks" role="img" aria-label={label} title={label}>
      {range(1, attacks).map((index) => (
        <i key={index} className="red-blade" />
      ))}
      {range(1, Math.max(1, defences)).map((index) => (
        <i key={index} className={classes('red-boss', defences > 0 && 'red-on')} />
      ))}
    </span>
  )
}

/** His defences against a weapon. */
function guardOf(table: Table, actor: Actor): Label {
  const arm = mainArm(table, actor.character)
  const dodge = figure(total(dodgeCheck(table, actor)))
  if (!canParry(actor.character, arm, false)) return word('red.guard.dodge', { dodge })
  return word('red.guard', { parry: figure(total(parryCheck(table, actor, arm))), dodge })
}

/** What he is in the middle of. */
export function doingOf(table: Table, { jester, windUp, casting, aimed }: Fighter): Label[] {
  return [
    moveOf(table, jester?.move)?.label,
    moveOf(table, windUp?.move)?.label,
    casting && word('field.casting'),
    aimed && word('field.aimed'),
  ].flatMap((label) => label || [])
}

function FighterLine({ fight, fighter }: { fight: FightState; fighter: Fighter }): ReactNode {
  const t = useT()
  const table = useGame()
  const isNarrow = useIsNarrow()
  const { id, out, initiative } = fighter
  const [seen, actor] = [table.characterView(id), actorOf(table, id)]
  if (!seen) return null
  const isUp = out === null && !isOut(seen.look)
  const foe = table.characterView(fighter.foe)?.name
  const notes = [
    seen.look.weapon && t(seen.look.weapon),
    foe && t('red.against', { name: foe }),
    actor && t(guardOf(table, actor)),
  ]
  return (
    <li className={classes(!isUp && 'out', fight.turn === id && 'red-active', fighter.side === 'party' && 'red-party')}>
      <div>
        <CharacterName who={seen.id} /> {isUp && <span className="hint">{notes.filter(Boolean).join(' · ')}</span>}
        {isNarrow && isUp && (
          <div className="vitals">
            <Vitals seen={seen} character={actor?.character} />
          </div>
        )}
      </div>
      {isOut(seen.look) && <Chip tone="dire">{t(`red.health.${seen.look.health}`)}</Chip>}
      {out && <Chip>{t(`red.out.${out}`)}</Chip>}
      {doingOf(table, fighter).map((label) => (
        <Chip key={t(label)}>{t(label)}</Chip>
      ))}
      {actor && isUp && <Marks actor={actor} />}
      {fight.underway && initiative !== null && isUp && (
        <span className="red-initiative" title={t('field.initiative')}>
          {figure(initiative)}
        </span>
      )}
    </li>
  )
}

function BetweenRounds({ fight }: { fight: FightState }): ReactNode {
  const t = useT()
  const table = useGame()
  const stances = Object.keys(fight.fighters).flatMap((id) => {
    const actor = table.controls(id) ? actorOf(table, id) : undefined
    if (!actor || !isStanding(actor)) return []
    const actions = stanceActions({ table, t, character: actor.character }, actor)
    return table.isGm ? actions.map((action) => withName(t, actor.character, action)) : actions
  })
  return (
    <section className="panel stack red-interval">
      <div className="row">
        <p className="grows hint">{t(table.isGm ? 'red.interval.gm' : 'red.interval')}</p>
        {table.isGm && fight.round === 1 && (
          <ActionButton action={surpriseAction(table, t, Object.keys(fight.fighters))} />
        )}
        {table.isGm && (
          <Button look="primary" icon={Play} shortcut="R" onClick={() => table.send('beginRound', { fight: fight.id })}>
            {t('red.beginRound')}
          </Button>
        )}
      </div>
      {stances.length > 0 && (
        <div className="row">
          {stances.map((action) => (
            <ActionButton key={action.label} small action={action} />
          ))}
        </div>
      )}
    </section>
  )
}

export function Fight({ fight }: { fight: FightState }): ReactNode {
  const t = useT()
  const table = useGame()
  const actor = table.controls(fight.turn) ? actorOf(table, fight.turn) : undefined
  const ids = new Set([...fight.order, ...everyone(table).map(({ value }) => value)])
  // One decision at a time: the forms wait for the defence, or for the dice.
  const isAwaited = table.pendings.some(({ events: [first] }) =>
    fight.underway ? first?.who === fight.turn : first?.type === 'roundBegins',
  )
  const { attacks, offHand } = actor?.fighter.round ?? {}
  return (
    <>
      {!fight.underway && !isAwaited && <BetweenRounds fight={fight} />}
      {actor && !isAwaited && <Turn key={[fight.round, fight.turn, attacks, offHand].join()} actor={actor} />}
      <Block title={t('event.roundBegins', { round: fight.round })} aside={<RuleLink rule="RED-23" />}>
        <ol className="lines red-fighters">
          {[...ids].map(
            (id) => fight.fighters[id] && <FighterLine key={id} fight={fight} fighter={fight.fighters[id]} />,
          )}
        </ol>
      </Block>
    </>
  )
}
