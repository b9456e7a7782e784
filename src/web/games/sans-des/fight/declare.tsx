import type { ReactNode } from 'react'
import { keysOf } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { catcherOf } from '../../../../games/sans-des/fight/actions.ts'
import { habitOf, intentionLabel, intentionOf } from '../../../../games/sans-des/fight/intentions.ts'
import { type Combatant, enemiesOf, type Lineup } from '../../../../games/sans-des/fight/lineup.ts'
import { type Fight, type Intention, targetsOf } from '../../../../games/sans-des/fight/state.ts'
import { armNamed } from '../../../../games/sans-des/gear/gear.ts'
import { attackWith } from '../../../../games/sans-des/health/damage.ts'
import { isAffordable, spellsKnown } from '../../../../games/sans-des/magic/spells.ts'
import { attacksOf, canRun } from '../../../../games/sans-des/sheet/profile.ts'
import { choicesOf, type Field, field } from '../../../core/forms/fields.ts'
import { characterChoices } from '../../../core/people.ts'
import { targetField, weaponField } from '../fields.ts'
import { type Action, type Args, enemiesSeen, fightersSeen, isOut, knowsAll, lineupSeen, type Table } from '../table.ts'
import { type Translator, word } from '../words.ts'
import { BlowPreview, castingFrom, isHostile, type SpellForm, SpellPreview, spellFields } from './blows.tsx'

/** What a fighter will do if the turn is played now, as far as this seat can tell. */
export function planOf(table: Table, fight: Fight, self: Combatant, lineup: Lineup): Intention | undefined {
  const { fighter, character } = self
  if (knowsAll(table, fight)) return intentionOf(table, self, lineup)
  if (fighter.declared) return fighter.intention ?? undefined
  const enemies = enemiesSeen(table, fight, character.id).map(({ id }) => id)
  return character.role === 'player' ? habitOf(self, enemies) : undefined
}

export function planLabel(table: Table, self: Combatant, plan: Intention): Label {
  return intentionLabel(table, self, plan, (who) => {
    const seen = table.characterView(who)
    return seen ? { text: seen.name } : word('event.someone')
  })
}

type DeclareForm = SpellForm &
  Pick<Args['declare'], 'action' | 'weapon' | 'text'> & { [later: `attack/${number}`]: Id | undefined }

/** The attacks after the first, by their number. */
function laterAttacks(self: Combatant, { weapon }: DeclareForm): number[] {
  return Array.from({ length: attacksOf(self, armNamed(self, weapon)) - 1 }, (_, index) => index + 2)
}

/** A fighter, and what they will do unless told otherwise. */
interface Declaring {
  fight: Fight
  self: Combatant
  plan: Intention | undefined
}

function fieldsFor(
  table: Table,
  t: Translator,
  { fight, self, plan }: Declaring,
  values: DeclareForm,
): Field<keyof DeclareForm>[] {
  const { character } = self
  const mayCast = spellsKnown(table, character).some(isAffordable)
  const offered = { attack: true, spell: mayCast, flee: canRun(self), other: true }
  const actions = keysOf(offered).filter((action) => offered[action])
  const present = fightersSeen(table, fight).filter(({ look }) => look.health !== 'dead')
  const enemies = enemiesSeen(table, fight, character.id)
  const aims = targetsOf(plan)
  const aim = enemies.find(({ id }) => id === aims[0])?.id ?? characterChoices(table, enemies)[0]?.value
  const fields: Field<keyof DeclareForm>[] = [
    field.choice('action', t('san.action'), choicesOf(t, 'san.action', actions), { value: plan?.action }),
  ]
  if (values.action === 'spell') {
    const planned = plan?.action === 'spell' ? plan : undefined
    const friend = planned && !isHostile(table, { spell: planned.spell }) ? planned.target : character.id
    fields.push(...spellFields(table, t, character, values, planned ?? {}))
    fields.push(
      isHostile(table, values)
        ? targetField(t, characterChoices(table, enemies), aim)
        : targetField(t, characterChoices(table, present), friend),
    )
  } else if (values.action === 'other') {
    const value = plan?.action === 'other' ? plan.text : ''
    fields.push(field.text('text', t('san.deed'), { hint: t('san.deed.help'), value }))
  }
  fields.push(weaponField(table, t, self, plan?.weapon))
  if (values.action !== 'attack') return fields

  // Friends come last: turning on one is rare, but it happens.
  const friends = present.filter((each) => !enemies.includes(each) && each.id !== character.id && !isOut(each.look))
  const turnedOn = plan?.action === 'attack' ? friends.find(({ id }) => id === aims[0]) : undefined
  fields.push(targetField(t, characterChoices(table, [...enemies, ...friends]), turnedOn?.id ?? aim))
  const others = characterChoices(
    table,
    enemies.filter(({ id }) => !table.character(id)?.hidden),
  )
  for (const number of others.length > 1 ? laterAttacks(self, values) : []) {
    const label = t('san.attack.nth', { number })
    const more = { none: t('san.attack.same'), spread: false, value: aims[number - 1] }
    fields.push(field.choice(`attack/${number}`, label, others, more))
  }
  return fields
}

function argsFrom(self: Combatant, values: DeclareForm): Args['declare'] {
  const { action, weapon, target, text } = values
  const common = { who: self.character.id, action, weapon }
  if (action === 'spell') return { ...common, ...castingFrom(values) }
  if (action !== 'attack') return { ...common, text }
  const aims = [target]
  for (const number of laterAttacks(self, values)) aims.push(values[`attack/${number}`] ?? aims.at(-1))
  const others = aims.some((aim) => aim !== target) ? aims.slice(1).filter((aim) => aim !== undefined) : []
  return { ...common, target, others }
}

function flightPreview(table: Table, t: Translator, fight: Fight, self: Combatant): ReactNode {
  if (!knowsAll(table, fight)) {
    const { endurance } = self.character.characteristics
    return <p className="hint">{t('san.flee.unknown', { speed: self.speed, endurance })}</p>
  }
  const catcher = catcherOf(self, enemiesOf(self, lineupSeen(table, fight)))
  if (!catcher) return <p className="lead toned good">{t('san.flee.works')}</p>
  return <p className="lead toned dire">{t('san.flee.fails', { name: catcher.character.name })}</p>
}

export function declareAction(table: Table, t: Translator, declaring: Declaring): Action<DeclareForm> {
  const { fight, self } = declaring
  const { id, modifier, declared } = self.fighter
  const revision = {
    withdraw: () => table.send('reconsider', { who: id }),
    isAwaited: (now: Table) => now.fightOf(id)?.fighters[id]?.declared === false,
  }
  return {
    pane: 'fight',
    label: t('san.declare.for', { name: self.character.name }),
    rule: 'SAN-23',
    submit: t('san.declare'),
    fight: fight.id,
    revision: declared && !table.isGm ? revision : undefined,
    fields: (values) => fieldsFor(table, t, declaring, values),
    command: (values, send) => send('declare', argsFrom(self, values)),
    preview(values) {
      if (values.action === 'spell') return <SpellPreview caster={self} values={values} modifier={modifier} />
      if (values.action === 'flee') return flightPreview(table, t, fight, self)
      if (values.action !== 'attack') return null
      const arm = armNamed(self, values.weapon)
      const { others = [] } = argsFrom(self, values)
      const perTurn = attacksOf(self, arm) - others.filter((other) => other !== values.target).length
      return <BlowPreview blow={attackWith(table, self, arm, modifier)} target={values.target} perTurn={perTurn} />
    },
  }
}
