import { Bot, FastForward } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { moveRules } from '../../../../games/redon/content/techniques.ts'
import { type Actor, hasAttacked, victimOf } from '../../../../games/redon/fight/actor.ts'
import { cooldownOf, knownMoves, moveObstacle } from '../../../../games/redon/fight/blows/moves.ts'
import { missileOf } from '../../../../games/redon/fight/shooting.ts'
import { canGetUp, netOf } from '../../../../games/redon/fight/struggles.ts'
import { bleedingWound } from '../../../../games/redon/health/vitals.ts'
import { type Choice, field, named } from '../../../core/fields.ts'
import { Button } from '../../../parts/button.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Chip } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { locateAction } from '../checks/checks.tsx'
import { equipAction } from '../gear/arms-actions.tsx'
import { careAction } from '../health/care-actions.tsx'
import { castAction } from '../magic/cast.tsx'
import { type Action, type Hand, useGame, useHand } from '../table.ts'
import { useT } from '../words.ts'
import { Attack, type Named, opponentsOf } from './attack.tsx'
import { Shoot, shootAction } from './shoot.tsx'

/** What a fighter may change without spending a turn. */
export function stanceActions({ table, t, character }: Hand, actor: Actor): Action[] {
  const { fight, fighter } = actor
  const plain = (id: 'jest' | 'letGo', label: string): Action => ({
    id,
    pane: 'turn',
    label,
    args: { who: character.id },
  })
  const jest = ({ id, label }: { id: Id; label: Label }): Action => ({
    id: 'jest',
    pane: 'turn',
    label: t('red.startJesting', { move: label }),
    args: { who: character.id, move: id },
  })
  const isInTime = !fight.underway || (fight.turn === character.id && !hasAttacked(fighter))
  const jester = knownMoves(table, character).find(
    (move) => move.effect === 'jester' && !moveObstacle(table, actor, move),
  )
  return [
    ...(fighter.jester ? [plain('jest', t('red.stopJesting'))] : jester && isInTime ? [jest(jester)] : []),
    ...(victimOf(actor) ? [plain('letGo', t('red.letGo'))] : []),
  ]
}

/** RED-82: for each of his side who is bleeding to death. */
function tourniquets({ table, t, character }: Hand): Action[] {
  const fighters = table.fightOf(character.id)?.fighters ?? {}
  return table.characters
    .filter(({ id }) => fighters[id]?.side === fighters[character.id]?.side)
    .flatMap((patient) => {
      const wound = bleedingWound(patient)
      const action = wound && careAction({ table, t }, patient.id, { wound }, character)
      return action ? { ...action, label: t('red.whose', { name: patient.name, what: action.label }) } : []
    })
}

/** RED-24: what he may do in place of attacking. */
function otherActions(hand: Hand, actor: Actor, opponents: Named[]): Action[] {
  const { table, t, character } = hand
  const { fight, fighter } = actor
  const plain = (id: 'pass' | 'getUp' | 'reload' | 'aim' | 'pickUp' | 'move' | 'flee'): Action => ({
    id,
    pane: 'turn',
    label: t(`red.${id}`),
    args: { who: character.id },
  })
  if (hasAttacked(fighter)) return [plain('pass')]
  const aimedAt = (id: 'help' | 'throwNet', options: Choice[]): Action => ({
    id,
    pane: 'turn',
    label: t(`red.${id}`),
    args: { who: character.id },
    rule: id === 'help' ? 'RED-34' : 'RED-39',
    submit: t(`red.${id}`),
    fields: [field.choice('target', t('field.target'), options)],
  })
  const things = Object.values(character.belongings)
  const stuck = table.roster.filter(
    ({ id, look }) =>
      id !== character.id &&
      fight.fighters[id]?.side === fighter.side &&
      look.conditions.some((each) => each === 'prone' || each === 'netted'),
  )
  const { prone, checked, held } = character.conditions
  const shoot = prone ? undefined : shootAction(hand, opponents[0]?.value)
  const isReloading = things.some(({ reloading }) => reloading > 0)
  return [
    canGetUp(actor) && plain('getUp'),
    isReloading ? plain('reload') : shoot,
    shoot && !fighter.aimed && plain('aim'),
    things.some(({ dropped }) => dropped) && plain('pickUp'),
    character.spells.length > 0 && castAction(hand, undefined, opponents[0]?.value),
    netOf(table, character) !== undefined && opponents.length > 0 && aimedAt('throwNet', opponents),
    stuck.length > 0 && aimedAt('help', named(stuck)),
    ...tourniquets(hand),
    equipAction(hand),
    ...(prone || checked || held ? [] : [plain('move'), plain('flee')]),
    plain('pass'),
  ].filter((action) => typeof action === 'object')
}

/** The moves that he must wait for. */
function Cooldowns({ actor }: { actor: Actor }): ReactNode {
  const t = useT()
  const table = useGame()
  const waiting = knownMoves(table, actor.character).filter((move) => cooldownOf(actor, move) > 0)
  if (waiting.length === 0) return null
  return (
    <p className="vitals">
      {waiting.map((move) => {
        const rounds = cooldownOf(actor, move)
        return (
          <Chip key={move.id}>
            <RuleLink rule={moveRules[move.effect]}>
              {Number.isFinite(rounds)
                ? t('red.cooling', { move: move.label, rounds })
                : t('red.moveSpent', { move: move.label })}
            </RuleLink>
          </Chip>
        )
      })}
    </p>
  )
}

export function Turn({ actor }: { actor: Actor }): ReactNode {
  const { fight, fighter, character } = actor
  const hand = useHand(character)
  const { table, t } = hand
  const opponents = opponentsOf(table, t, actor)
  const [first, ...rest] = opponents
  const isBlind = opponents.some(
    ({ value, look }) => look.conditions.includes('invisible') && !fighter.located.includes(value),
  )
  const actions = [
    ...(isBlind ? [locateAction(hand)] : []),
    ...stanceActions(hand, actor),
    ...otherActions(hand, actor, opponents),
  ]
  const { main } = character.equipped
  const isArcher = missileOf(table, character, main) !== undefined
  const mayStrike = first !== undefined && !character.conditions.prone && !victimOf(actor)
  const leading = actions.find(({ id }) => id === 'getUp' || (isArcher && (id === 'shoot' || id === 'reload')))
  const shot = leading?.id === 'shoot' && first && main && (
    <Shoot actor={actor} weapon={main} opponents={[first, ...rest]} />
  )
  const attack = mayStrike && <Attack actor={actor} opponents={[first, ...rest]} />
  return (
    <section className="panel stack red-turn">
      <header className="row">
        <h3 className="grows">{t('red.turnOf', { name: character.name })}</h3>
        {table.isGm && (
          <Button
            small
            look="quiet"
            icon={Bot}
            shortcut="J"
            onClick={() => table.send('autoplay', { fight: fight.id })}
          >
            {t('red.autoplay')}
          </Button>
        )}
        {table.isGm && character.role !== 'player' && (
          <Button
            small
            look="quiet"
            icon={FastForward}
            shortcut="T"
            onClick={() => table.send('autoplay', { fight: fight.id, all: true })}
          >
            {t('red.autoplay.all')}
          </Button>
        )}
      </header>
      {leading ? shot : attack}
      <Cooldowns actor={actor} />
      <div className="row">
        {actions.map((action) =>
          action === leading ? (
            !shot && <ActionButton key={action.id} look="primary" shortcut="A" action={action} />
          ) : (
            <ActionButton key={action.label} small action={action} />
          ),
        )}
      </div>
      {leading && attack && (
        <details className="fold">
          <summary>{t('red.melee')}</summary>
          <div className="stack">{attack}</div>
        </details>
      )}
    </section>
  )
}
