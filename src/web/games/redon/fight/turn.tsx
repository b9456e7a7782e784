import { Bot, FastForward } from 'lucide-react'
import type { ReactNode } from 'react'
import { moveRules } from '../../../../games/redon/content/techniques.ts'
import { type Actor, hasAttacked, victimOf } from '../../../../games/redon/fight/actor.ts'
import { obstacleSeen } from '../../../../games/redon/fight/blows/blow.ts'
import { cooldownOf, knownMoves, usableMove } from '../../../../games/redon/fight/blows/moves.ts'
import { missileOf } from '../../../../games/redon/fight/shooting.ts'
import { canGetUp, netOf } from '../../../../games/redon/fight/struggles.ts'
import { bleedingWound } from '../../../../games/redon/health/vitals.ts'
import type { Character } from '../../../../games/redon/sheet/sheet.ts'
import { type Choice, field } from '../../../core/forms/fields.ts'
import { characterChoices } from '../../../core/people.ts'
import { Button } from '../../../parts/button.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Chip } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { locateAction } from '../checks/checks.tsx'
import { equipAction } from '../gear/arms-actions.tsx'
import { careAction } from '../health/care-actions.tsx'
import { castAction } from '../magic/cast.tsx'
import { type Action, type CharacterUi, useCharacterUi, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'
import { Attack, type NamedOpponent, opponentsOf } from './attack.tsx'
import { Shoot, shootAction } from './shoot.tsx'

/** What a fighter may change without spending a turn. */
export function stanceActions({ table, t, character }: CharacterUi, actor: Actor): Action[] {
  const { fight, fighter } = actor
  const turn = { pane: 'turn', args: { who: character.id } }
  const isInTime = !fight.underway || (fight.turn === character.id && !hasAttacked(fighter))
  const move = isInTime ? usableMove(table, actor, 'jester') : undefined
  const actions: Action[] = []
  if (fighter.jester) actions.push({ ...turn, id: 'jest', label: t('red.stopJesting') })
  else if (move) {
    const args = { who: character.id, move: move.id }
    actions.push({ ...turn, id: 'jest', label: t('red.startJesting', { move: move.label }), args })
  }
  if (victimOf(actor)) actions.push({ ...turn, id: 'letGo', label: t('red.letGo') })
  return actions
}

/** Where the same action is offered for several characters. */
export function withName(t: Translator, { name }: Character, action: Action): Action {
  return { ...action, label: t('red.whose', { name, what: action.label }) }
}

/** RED-82: for each of his side who is bleeding to death. */
function tourniquets({ table, t, character }: CharacterUi): Action[] {
  const fighters = table.fightOf(character.id)?.fighters ?? {}
  return table.characters
    .filter(({ id }) => fighters[id]?.side === fighters[character.id]?.side)
    .flatMap((patient) => {
      const wound = bleedingWound(patient)
      const action = wound && careAction({ table, t }, patient.id, { wound }, character)
      return action ? withName(t, patient, action) : []
    })
}

type PlainCommand = 'pass' | 'getUp' | 'reload' | 'aim' | 'pickUp' | 'move' | 'flee'

/** RED-24: what he may do in place of attacking. */
function otherActions(ui: CharacterUi, actor: Actor, opponents: NamedOpponent[]): Action[] {
  const { table, t, character } = ui
  const { fight, fighter } = actor
  const turn = { pane: 'turn', args: { who: character.id } }
  const plain = (id: PlainCommand): Action => ({ ...turn, id, label: t(`red.${id}`) })
  if (hasAttacked(fighter)) return [plain('pass')]
  const aimedAt = (id: 'help' | 'throwNet', options: Choice[]): Action => ({
    ...turn,
    id,
    label: t(`red.${id}`),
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
  const netTargets = opponents.map(({ value, label, fighter, look }) => {
    const obstacle = obstacleSeen(actor, fighter, look)
    return { value, label, disabled: obstacle && t(obstacle) }
  })
  const { prone, checked, held } = character.conditions
  const shoot = prone ? undefined : shootAction(ui, opponents[0]?.value)
  const isReloading = things.some(({ reloading }) => reloading > 0)
  return [
    canGetUp(actor) && plain('getUp'),
    isReloading ? plain('reload') : shoot,
    shoot && !fighter.aimed && plain('aim'),
    things.some(({ dropped }) => dropped) && plain('pickUp'),
    character.spells.length > 0 && castAction(ui),
    netOf(table, character) !== undefined && opponents.length > 0 && aimedAt('throwNet', netTargets),
    stuck.length > 0 && aimedAt('help', characterChoices(table, stuck)),
    ...tourniquets(ui),
    equipAction(ui),
    ...(prone || checked || held ? [] : [plain('move'), plain('flee')]),
    plain('pass'),
  ].filter((action) => typeof action === 'object')
}

/** All that he may do on his turn, but strike. */
export function turnActions(ui: CharacterUi, actor: Actor, opponents: NamedOpponent[]): Action[] {
  const isBlind = opponents.some(
    ({ value, look }) => look.conditions.includes('invisible') && !actor.fighter.located.includes(value),
  )
  return [...(isBlind ? [locateAction(ui)] : []), ...stanceActions(ui, actor), ...otherActions(ui, actor, opponents)]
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
  const { fight, character } = actor
  const ui = useCharacterUi(character)
  const { table, t } = ui
  const opponents = opponentsOf(table, t, actor)
  const [first, ...rest] = opponents
  const actions = turnActions(ui, actor, opponents)
  const autoplay = (all: boolean): Promise<boolean> => table.send('autoplay', { fight: fight.id, all })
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
          <Button small look="quiet" icon={Bot} shortcut="J" onClick={() => autoplay(false)}>
            {t('red.autoplay')}
          </Button>
        )}
        {table.isGm && character.role !== 'player' && (
          <Button small look="quiet" icon={FastForward} shortcut="T" onClick={() => autoplay(true)}>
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
