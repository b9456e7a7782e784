import type { Id } from '../../../../engine/state.ts'
import type { Translator } from '../../../../engine/words/translate.ts'
import { hazards } from '../../../../games/sans-des/content.ts'
import { type DamageKind, damageKinds } from '../../../../games/sans-des/health/damage.ts'
import { activities, type Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { type Action, choicesOf, entryChoices, type Field, type Values } from '../../../core/actions.ts'
import { living, partyField, textOf, whoField } from '../fields.ts'
import { BlowPreview } from '../fight/blows.tsx'
import type { Table } from '../table.ts'

const bare = (kind: DamageKind, raw: unknown): Parameters<typeof BlowPreview>[0]['blow'] => ({
  kind,
  raw: Number(raw ?? 0),
  sum: { text: String(raw ?? 0) },
})

function effectAction(table: Table, t: Translator, who: Field): Omit<Action, 'pane'> {
  // Each listed effect has its own number fields, so that picking one fills them in.
  const figuresOf = ({ hazard, ...values }: Values): Values => ({
    damage: values[`damage/${hazard}`],
    turns: values[`turns/${hazard}`],
  })
  const options = entryChoices(t, table, hazards).filter(({ value }) => value !== 'suffocation')
  return {
    id: 'addEffect',
    label: t('damage.harmful'),
    rule: 'SAN-11',
    fields({ hazard }) {
      const { damage = 10, turns } = hazards.get(table, String(hazard)) ?? {}
      return [
        who,
        {
          kind: 'choice',
          name: 'hazard',
          label: t('san.kind'),
          options,
          none: t('san.other'),
          value: options[0]?.value,
        },
        ...(hazard ? [] : [{ kind: 'text', name: 'name', label: t('ui.name') } as const]),
        {
          kind: 'number',
          name: `damage/${hazard}`,
          label: t('content.hazard.damage'),
          value: damage,
          min: 0,
          max: 1000,
        },
        {
          kind: 'number',
          name: `turns/${hazard}`,
          label: t('content.hazard.turns'),
          hint: t('san.endless'),
          min: 1,
          max: 1000,
          ...(turns && { value: turns }),
        },
      ]
    },
    command: (values) => ({
      type: 'addEffect',
      args: { who: values.who, hazard: values.hazard, name: textOf(values.name), ...figuresOf(values) },
    }),
    preview: (values) => <BlowPreview blow={bare('harmful', figuresOf(values).damage)} target={values.who} />,
  }
}

/** What the GM improvises, in a fight or out of one. */
export function harmActions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const who = whoField(t, living(table), character?.id)
  const amount: Field = { kind: 'number', name: 'amount', label: t('san.points'), value: 10, min: 1, max: 1000 }
  const actions: Omit<Action, 'pane'>[] = [
    {
      id: 'harm',
      label: t('san.harm'),
      rule: 'SAN-24',
      fields: [
        who,
        { kind: 'choice', name: 'kind', label: t('san.kind'), options: choicesOf(t, 'damage', damageKinds) },
        amount,
        { kind: 'text', name: 'name', label: t('san.cause') },
      ],
      command: (values) => ({ type: 'harm', args: { ...values, name: textOf(values.name) } }),
      preview: ({ who, kind, amount }) => <BlowPreview blow={bare(kind as DamageKind, amount)} target={who} />,
    },
    effectAction(table, t, who),
    { id: 'holdBreath', label: t('san.deprive'), help: t('san.deprive.help'), rule: 'SAN-07', fields: [who] },
    {
      id: 'addCondition',
      label: t('spellKind.morale'),
      rule: 'SAN-15',
      fields: [who, { kind: 'text', name: 'name', label: t('ui.name'), value: t('san.fear') }],
      preview: ({ who }) => (
        <p className="lead">
          {t('san.willpower', { willpower: table.character(who as Id)?.characteristics.willpower ?? 0 })}
        </p>
      ),
    },
    {
      id: 'heal',
      label: t('san.heal'),
      help: t('san.heal.help'),
      rule: 'SAN-26',
      fields: [who, { ...amount, value: 5 }],
    },
  ]
  return actions.map((action) => ({ ...action, gm: true, pane: table.fights.length > 0 ? 'fight' : 'care' }))
}

export function partyActivity(table: Table, t: Translator): Action {
  const free = living(table).filter(({ id }) => !table.fightOf(id))
  return {
    id: 'setPartyActivity',
    pane: 'time',
    gm: true,
    label: t('san.partyActivity'),
    help: t('san.activity.help'),
    rule: 'SAN-30',
    fields: [
      partyField(t, free),
      {
        kind: 'choice',
        name: 'activity',
        label: t('field.activity'),
        options: choicesOf(t, 'san.activity', activities),
      },
    ],
  }
}
