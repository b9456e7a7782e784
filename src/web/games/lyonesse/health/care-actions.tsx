import type { ReactNode } from 'react'
import { best } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import type { Translator } from '../../../../engine/words/translate.ts'
import { circumstances } from '../../../../games/lyonesse/checks/checks.ts'
import { aptitudes } from '../../../../games/lyonesse/content/aptitudes.ts'
import { missiles, weapons } from '../../../../games/lyonesse/content/arms.ts'
import { afterEffects, poisons } from '../../../../games/lyonesse/content/ills.ts'
import { rescueOf } from '../../../../games/lyonesse/health/drowning.ts'
import { fallOrdeal, fireOrdeal, poisonOrdeal } from '../../../../games/lyonesse/health/hazards.ts'
import { careOf, woundTotal } from '../../../../games/lyonesse/health/healing.ts'
import { type Ordeal, ordealOf } from '../../../../games/lyonesse/health/wounds.ts'
import { aptitudeName, type Rated } from '../../../../games/lyonesse/sheet/aptitudes.ts'
import { dieName } from '../../../../games/lyonesse/sheet/ladder.ts'
import { type Character, type FireExtent, fireExtents } from '../../../../games/lyonesse/sheet/sheet.ts'
import { type Action, choicesOf, entryChoices, type Field, type Values } from '../../../core/actions.ts'
import { CommandOdds, OrdealOdds } from '../checks/odds.tsx'
import { modifierField, pointsField, upTo, whoField } from '../fields.ts'
import { nameOf, type Table } from '../table.ts'

/** Nothing if this seat has nobody who could help. The best helper is offered first. */
function helpAction(
  table: Table,
  t: Translator,
  id: 'care' | 'rescue',
  target: Id,
  rollOf: (helper: Character) => Rated | undefined,
): Action | undefined {
  const helpers = table.characters.flatMap((character) => {
    const roll = table.controls(character.id) && character.status === 'active' ? rollOf(character) : undefined
    return roll?.rank ? [{ character, roll }] : []
  })
  const first = best(helpers, ({ character, roll }) => roll.rank + (character.role === 'foe' ? 0 : 10))
  if (!first) return undefined
  const options = helpers.map(({ character, roll }) => ({
    value: character.id,
    label: `${character.name} · ${t(aptitudeName(table, roll.aptitude))} ${t(dieName(table, roll.rank))}`,
  }))
  return {
    id,
    pane: 'care',
    label: t(`lyo.${id}.named`, { name: nameOf(table, target) }),
    rule: id === 'care' ? 'LYO-37' : 'LYO-44',
    submit: t('lyo.roll'),
    args: { target },
    fields({ who }) {
      const { character, roll } = helpers.find(({ character }) => character.id === who) ?? first
      return [
        { kind: 'choice', name: 'who', label: t('ui.who'), options, value: first.character.id },
        modifierField(t),
        ...pointsField(table, t, character, roll),
      ]
    },
    preview: (values) => <CommandOdds type={id} args={{ target, ...values }} />,
  }
}

export function careAction(table: Table, t: Translator, patient: Id): Action | undefined {
  const action = helpAction(table, t, 'care', patient, (carer) => careOf(table, carer))
  const sheet = table.character(patient)
  if (!action || !sheet) return action
  const stakes = { total: woundTotal(sheet), pending: sheet.afterEffectsPending !== null }
  return { ...action, help: t('lyo.care.help', stakes) }
}

export function rescueAction(table: Table, t: Translator, victim: Id): Action | undefined {
  const breath = table.character(victim)?.breath
  return helpAction(table, t, 'rescue', victim, (rescuer) =>
    breath
      ? rescueOf(table, rescuer, breath)
      : (rescueOf(table, rescuer, { underWater: true }) ?? careOf(table, rescuer)),
  )
}

export function afterEffectAction(table: Table, t: Translator, who: Id | undefined): Action {
  const fields = ({ kind }: Values): Field[] => {
    const entry = afterEffects.get(table, (kind as Id | undefined) ?? '')
    const options = entryChoices(t, table, afterEffects)
    const aptitude = { name: 'aptitude', label: t('content.afterEffect.aptitude'), none: t('ui.none') }
    return [
      whoField(table, t, who),
      {
        kind: 'choice',
        name: 'kind',
        label: t('field.afterEffects'),
        options,
        none: t('lyo.other'),
        hint: entry?.description,
      },
      { kind: 'text', name: 'text', label: t('content.afterEffect.description') },
      { kind: 'choice', ...aptitude, options: entryChoices(t, table, aptitudes), value: entry?.aptitude },
      {
        kind: 'choice',
        name: 'penalty',
        label: t('content.afterEffect.penalty'),
        options: upTo(3),
        value: entry?.penalty,
      },
      { kind: 'flag', name: 'losesRank', label: t('content.afterEffect.losesRank'), value: entry?.losesRank },
    ]
  }
  return { id: 'afterEffect', pane: 'care', gm: true, label: t('field.afterEffects'), rule: 'LYO-39', fields }
}

/** What the GM inflicts, in a fight or out of one. */
export function harms(table: Table, t: Translator, character: Character | undefined): Action[] {
  const who = whoField(table, t, character?.id)
  const harm = (id: string, rule: string): Omit<Action, 'fields'> => ({
    ...{ id, rule, gm: true, pane: table.fights.length > 0 ? 'fight' : 'care' },
    label: t(`lyo.${id}`),
    help: t(`lyo.${id}.help`),
  })
  const odds =
    (ordealFor: (values: Values, victim: Character) => Ordeal | undefined) =>
    (values: Values): ReactNode => {
      const victim = table.character(values.who as Id)
      const ordeal = victim && ordealFor(values, victim)
      return ordeal && <OrdealOdds who={victim.id} ordeal={ordeal} />
    }
  const number = (name: string, value: number | undefined, min: number, label = t(`lyo.${name}`)): Field => ({
    ...{ kind: 'number', name, label, value, min },
  })
  const arms = { options: entryChoices(t, table, weapons), none: t('weapon.bareHands'), value: 'sword' }
  const shots = { options: entryChoices(t, table, missiles), none: t('ui.none'), spread: false }
  return [
    {
      ...harm('blow', 'LYO-30'),
      submit: t('lyo.roll'),
      fields: [
        who,
        { kind: 'choice', name: 'weapon', label: t('lyo.weapon'), ...arms },
        { kind: 'choice', name: 'missile', label: t('lyo.orMissile'), ...shots },
        number('margin', 2, 1),
        modifierField(t),
      ],
      preview: odds(({ margin = 1, weapon = null, missile = null, modifier = 0 }, victim) => {
        const blow = { margin: Number(margin), weapon: weapon as Id, missile: missile as Id }
        return ordealOf(table, victim, blow, circumstances(Number(modifier)))
      }),
    },
    {
      ...harm('wound', 'LYO-31'),
      fields: [who, number('value', 2, 1), { kind: 'flag', name: 'destiny', label: t('lyo.withDestiny') }],
    },
    {
      ...harm('fire', 'LYO-41'),
      fields: [
        who,
        { kind: 'choice', name: 'extent', label: t('lyo.extent'), options: choicesOf(t, 'fireExtent', fireExtents) },
      ],
      preview: odds(({ extent }, { fire }) => fireOrdeal(extent as FireExtent, fire?.tests ?? 0)),
    },
    {
      ...harm('fall', 'LYO-42'),
      submit: t('lyo.roll'),
      fields: [who, number('paces', 4, 0)],
      preview: odds(({ paces }) => (Number(paces) >= 1 ? fallOrdeal(Number(paces)) : undefined)),
    },
    {
      ...harm('poison', 'LYO-43'),
      submit: t('lyo.roll'),
      fields({ poison: id = '' }) {
        const poison = poisons.get(table, id as Id)
        const hint =
          poison && t('lyo.poison.figures', { difficulty: poison.difficulty, die: t(`die.${poison.damage}`) })
        return [
          who,
          { kind: 'choice', name: 'poison', label: t('cause.poison'), options: entryChoices(t, table, poisons), hint },
          number('tests', poison?.tests, 1, t('content.poison.tests')),
          number('interval', poison?.interval, 1, t('content.poison.interval')),
        ]
      },
      preview: odds(({ poison: id = '' }) => {
        const poison = poisons.get(table, id as Id)
        return poison && table.settings.poisonTest === 'single' ? poisonOrdeal(poison) : undefined
      }),
    },
    {
      ...harm('drown', 'LYO-44'),
      fields: [
        who,
        { kind: 'flag', name: 'underWater', label: t('lyo.underWater'), value: true },
        { kind: 'flag', name: 'trapped', label: t('lyo.trapped') },
      ],
    },
  ]
}
