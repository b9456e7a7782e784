import type { Id } from '../../../../engine/state.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { hazards } from '../../../../games/sans-des/content/tables.ts'
import { type Blow, type DamageKind, damageKinds } from '../../../../games/sans-des/health/damage.ts'
import { canRun, profileOf } from '../../../../games/sans-des/sheet/profile.ts'
import { activities, type Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { choicesOf, entryChoices, type Field, field, textOf } from '../../../core/forms/fields.ts'
import { able, living } from '../../../core/people.ts'
import { playersField } from '../fields.ts'
import { BlowPreview } from '../fight/blows.tsx'
import type { Action, Args, Table } from '../table.ts'
import type { Translator } from '../words.ts'

function bareBlow(kind: DamageKind, raw = 0): Blow & { sum: Label } {
  return { kind, raw, sum: { text: String(raw) } }
}

/** Each listed effect has its own number fields, so that picking one fills them in. */
type EffectForm = {
  who: Id
  hazard?: Id
  name?: string
  [figure: `${'damage' | 'turns'}/${string}`]: number | undefined
}

function effectAction(table: Table, t: Translator, who: Field<'who'>, pane: string): Action<EffectForm> {
  const figuresOf = (values: EffectForm): { damage?: number; turns?: number } => ({
    damage: values[`damage/${values.hazard}`],
    turns: values[`turns/${values.hazard}`],
  })
  const options = entryChoices(t, table, hazards).filter(({ value }) => value !== 'suffocation')
  return {
    pane,
    label: t('damage.harmful'),
    rule: 'SAN-11',
    fields({ hazard }) {
      const { damage = 10, turns } = hazards.get(table, String(hazard)) ?? {}
      return [
        who,
        field.choice('hazard', t('san.kind'), options, { none: t('san.other'), value: options[0]?.value }),
        !hazard && field.text('name', t('ui.name')),
        field.number(`damage/${hazard}`, t('content.hazard.damage'), { value: damage, min: 0, max: 1000 }),
        field.number(`turns/${hazard}`, t('content.hazard.turns'), {
          hint: t('san.endless'),
          min: 1,
          max: 1000,
          value: turns,
        }),
      ]
    },
    command: (values, send) =>
      send('addEffect', { who: values.who, hazard: values.hazard, name: textOf(values.name), ...figuresOf(values) }),
    preview: (values) => <BlowPreview blow={bareBlow('harmful', figuresOf(values).damage)} target={values.who} />,
  }
}

/** What the GM improvises, in a fight or out of one. */
export function harmActions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const who = field.who(t, living(table), character?.id)
  const hurt = living(table, ({ look }) => look.health !== 'unhurt')
  const amount = (value: number): Field<'amount'> =>
    field.number('amount', t('san.points'), { value, min: 1, max: 1000, required: true })
  const pane = table.fights.length > 0 ? 'fight' : 'care'
  const harm: Action<Args['harm']> = {
    pane,
    label: t('san.harm'),
    rule: 'SAN-24',
    fields: [
      who,
      field.choice('kind', t('san.kind'), choicesOf(t, 'damage', damageKinds)),
      amount(10),
      field.text('name', t('san.cause')),
    ],
    command: (values, send) => send('harm', { ...values, name: textOf(values.name) }),
    preview: ({ who, kind, amount }) => <BlowPreview blow={bareBlow(kind, amount)} target={who} />,
  }
  const actions: Action[] = [
    harm,
    effectAction(table, t, who, pane),
    {
      id: 'holdBreath',
      pane,
      label: t('san.deprive'),
      help: t('san.deprive.help'),
      rule: 'SAN-07',
      fields: [who],
      obstacle: ({ who = '' }: { who?: Id }) =>
        table.character(who)?.airless ? t('refusal.alreadyAirless', { name: table.nameOf(who) }) : undefined,
    },
    {
      id: 'addCondition',
      pane,
      label: t('spellKind.morale'),
      rule: 'SAN-15',
      fields: [who, field.text('name', t('ui.name'), { value: t('san.fear'), required: true })],
      preview: ({ who }) => (
        <p className="lead">
          {t('san.willpower', { willpower: table.character(who)?.characteristics.willpower ?? 0 })}
        </p>
      ),
    },
    {
      id: 'heal',
      pane,
      label: t('san.heal'),
      help: t('san.heal.help'),
      rule: 'SAN-26',
      disabled: hurt.length === 0 && t('san.why.nobodyToHeal'),
      fields: [field.who(t, hurt, character?.id), amount(5)],
    },
  ]
  return actions.map((action) => ({ ...action, gm: true }))
}

export function partyActivity(table: Table, t: Translator): Action {
  const free = able(table, ({ id }) => !table.fightOf(id))
  const sheetsOf = (party: Id[] = []): Character[] => party.flatMap((id) => table.character(id) ?? [])
  return {
    id: 'setPartyActivity',
    pane: 'time',
    gm: true,
    label: t('san.partyActivity'),
    help: t('san.activity.help'),
    rule: 'SAN-30',
    edits: true,
    about: ['party'],
    disabled: free.length === 0 && table.fights.length > 0 && t('san.why.allFighting'),
    obstacle({ party, activity }: Partial<Args['setPartyActivity']>) {
      const slow = sheetsOf(party).find((each) => each.activity !== 'running' && !canRun(profileOf(table, each)))
      return activity === 'running' && slow ? t('refusal.cannotRun', { name: slow.name }) : undefined
    },
    fields({ party }) {
      const [value, another] = new Set(sheetsOf(party).map(({ activity }) => activity))
      const present = another ? { none: t('san.unchanged') } : { value }
      return [
        playersField(table, t, free),
        field.choice('activity', t('field.activity'), choicesOf(t, 'san.activity', activities), present),
      ]
    },
  }
}
