import type { ReactNode } from 'react'
import { best } from '../../../../engine/data.ts'
import { inParty } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import { circumstances } from '../../../../games/lyonesse/checks/checks.ts'
import type { Call } from '../../../../games/lyonesse/commands/index.ts'
import { aptitudes } from '../../../../games/lyonesse/content/aptitudes.ts'
import { missiles, weapons } from '../../../../games/lyonesse/content/arms.ts'
import { afterEffects, poisons } from '../../../../games/lyonesse/content/ills.ts'
import { rescueOf } from '../../../../games/lyonesse/health/drowning.ts'
import { fallOrdeal, fireOrdeal, poisonOrdeal } from '../../../../games/lyonesse/health/hazards.ts'
import { careOf, woundTotal } from '../../../../games/lyonesse/health/healing.ts'
import { type Ordeal, ordealOf } from '../../../../games/lyonesse/health/wounds.ts'
import { aptitudeName, type Rated } from '../../../../games/lyonesse/sheet/aptitudes.ts'
import { dieName } from '../../../../games/lyonesse/sheet/ladder.ts'
import { type Character, fireExtents } from '../../../../games/lyonesse/sheet/sheet.ts'
import { choicesOf, entryChoices, type FieldList, field } from '../../../core/forms/fields.ts'
import { living } from '../../../core/people.ts'
import { CommandOdds, OrdealOdds } from '../checks/odds.tsx'
import { circumstancesField, pointsField, upTo } from '../fields.ts'
import type { Action, Args, Table } from '../table.ts'
import type { Translator } from '../words.ts'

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
  const first = best(helpers, ({ character, roll }) => roll.rank + (inParty(character) ? 10 : 0))
  if (!first) return undefined
  const options = helpers.map(({ character, roll }) => ({
    value: character.id,
    label: `${character.name} · ${t(aptitudeName(table, roll.aptitude))} ${t(dieName(table, roll.rank))}`,
  }))
  return {
    id,
    pane: 'care',
    label: t(`lyo.${id}.named`, { name: table.nameOf(target) }),
    rule: id === 'care' ? 'LYO-37' : 'LYO-44',
    submit: t('lyo.roll'),
    args: { target },
    fields({ who }: { who?: Id }) {
      const { character, roll } = helpers.find(({ character }) => character.id === who) ?? first
      return [
        field.choice('who', t('ui.who'), options, { value: first.character.id }),
        circumstancesField(t),
        ...pointsField(table, t, character, roll),
      ]
    },
    preview: (_values: unknown, call: Call) => <CommandOdds call={call} />,
  }
}

export function careAction(table: Table, t: Translator, patient: Id): Action | undefined {
  const action = helpAction(table, t, 'care', patient, (carer) =>
    table.fightOf(carer.id) ? undefined : careOf(table, carer),
  )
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
  const fields = ({ kind }: Partial<Args['afterEffect']>): FieldList<keyof Args['afterEffect']> => {
    const entry = afterEffects.get(table, kind ?? '')
    const options = entryChoices(t, table, afterEffects)
    return [
      field.who(t, living(table), who),
      field.choice('kind', t('field.afterEffects'), options, { none: t('lyo.other'), hint: entry?.description }),
      field.text('text', t('content.afterEffect.description'), { required: !entry }),
      field.choice('aptitude', t('content.afterEffect.aptitude'), entryChoices(t, table, aptitudes), {
        none: t('ui.none'),
        value: entry?.aptitude,
      }),
      field.choice('penalty', t('content.afterEffect.penalty'), upTo(3), { value: entry?.penalty }),
      field.flag('losesRank', t('content.afterEffect.losesRank'), { value: entry?.losesRank }),
    ]
  }
  const obstacle = ({ kind = '', aptitude, penalty, losesRank }: Partial<Args['afterEffect']>): string | undefined =>
    (penalty || losesRank) && !(aptitude ?? afterEffects.get(table, kind)?.aptitude)
      ? t('refusal.whichAptitude')
      : undefined
  return { id: 'afterEffect', pane: 'care', gm: true, label: t('field.afterEffects'), rule: 'LYO-39', fields, obstacle }
}

type Harm = 'blow' | 'wound' | 'fire' | 'fall' | 'poison' | 'drown'

/** What the GM inflicts, in a fight or out of one. */
export function harms(table: Table, t: Translator, character: Character | undefined): Action[] {
  const who = field.who(t, living(table), character?.id)
  const harm = (id: Harm, rule: string): Pick<Action, 'rule' | 'gm' | 'pane' | 'label' | 'help'> => ({
    rule,
    gm: true,
    pane: table.fights.length > 0 ? 'fight' : 'care',
    label: t(`lyo.${id}`),
    help: t(`lyo.${id}.help`),
  })
  const odds = (id: Id | undefined, ordealFor: (victim: Character) => Ordeal | undefined): ReactNode => {
    const victim = table.character(id)
    const ordeal = victim && ordealFor(victim)
    return ordeal && <OrdealOdds who={victim.id} ordeal={ordeal} />
  }
  return [
    {
      id: 'blow',
      ...harm('blow', 'LYO-30'),
      submit: t('lyo.roll'),
      fields: [
        who,
        field.choice('weapon', t('lyo.weapon'), entryChoices(t, table, weapons), {
          none: t('weapon.bareHands'),
          value: 'sword',
        }),
        field.choice('missile', t('lyo.orMissile'), entryChoices(t, table, missiles), {
          none: t('ui.none'),
          spread: false,
        }),
        field.number('margin', t('lyo.margin'), { value: 2, min: 1, required: true }),
        circumstancesField(t),
      ],
      preview: ({ who, margin = 1, weapon = null, missile = null, modifier = 0 }) =>
        odds(who, (victim) => ordealOf(table, victim, { margin, weapon, missile }, circumstances(modifier))),
    },
    {
      id: 'wound',
      ...harm('wound', 'LYO-31'),
      fields: [
        who,
        field.number('value', t('lyo.value'), { value: 2, min: 1, required: true }),
        field.flag('destiny', t('lyo.withDestiny')),
      ],
    },
    {
      id: 'fire',
      ...harm('fire', 'LYO-41'),
      obstacle: ({ who, extent }: Partial<Args['fire']>) =>
        extent && table.character(who)?.fire?.extent === extent ? t('lyo.why.burning') : undefined,
      fields: [who, field.choice('extent', t('lyo.extent'), choicesOf(t, 'fireExtent', fireExtents))],
      preview: ({ who, extent }) => odds(who, ({ fire }) => extent && fireOrdeal(extent, fire?.tests ?? 0)),
    },
    {
      id: 'fall',
      ...harm('fall', 'LYO-42'),
      submit: t('lyo.roll'),
      fields: [who, field.number('paces', t('lyo.paces'), { value: 4, min: 0 })],
      preview: ({ who, paces = 0 }) => odds(who, () => (paces >= 1 ? fallOrdeal(paces) : undefined)),
    },
    {
      id: 'poison',
      ...harm('poison', 'LYO-43'),
      submit: t('lyo.roll'),
      fields({ poison: id = '' }) {
        const poison = poisons.get(table, id)
        const hint =
          poison && t('lyo.poison.figures', { difficulty: poison.difficulty, die: t(`die.${poison.damage}`) })
        return [
          who,
          field.choice('poison', t('cause.poison'), entryChoices(t, table, poisons), { hint }),
          field.number('tests', t('content.poison.tests'), { value: poison?.tests, min: 1 }),
          field.number('interval', t('content.poison.interval'), { value: poison?.interval, min: 1 }),
        ]
      },
      preview: ({ who, poison: id = '' }) =>
        odds(who, () => {
          const poison = poisons.get(table, id)
          return poison && table.settings.poisonTest === 'single' ? poisonOrdeal(poison) : undefined
        }),
    },
    {
      id: 'drown',
      ...harm('drown', 'LYO-44'),
      obstacle: ({ who = '' }: Partial<Args['drown']>) =>
        table.character(who)?.breath ? t('refusal.alreadyAirless', { name: table.nameOf(who) }) : undefined,
      fields: [
        who,
        field.flag('underWater', t('lyo.underWater'), { value: true }),
        field.flag('trapped', t('lyo.trapped')),
      ],
    },
  ]
}
