import { keysOf } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { dangers, materials } from '../../../../games/redon/content/tables.ts'
import { surfaces } from '../../../../games/redon/gear/breakage.ts'
import type { Character } from '../../../../games/redon/sheet/sheet.ts'
import { windEffectOn } from '../../../../games/redon/time/weather.ts'
import { choicesOf, field } from '../../../core/forms/fields.ts'
import { living } from '../../../core/people.ts'
import { circumstancesField, partyField, partyOf, sortedEntries, thingsOf } from '../fields.ts'
import { type Action, type Args, type Table, weatherOf } from '../table.ts'
import type { Translator } from '../words.ts'
import { routineAction } from './routine-action.ts'

export function weatherAction(table: Table, t: Translator): Action {
  const { temperature, wind, sun } = weatherOf(table)
  return {
    id: 'setWeather',
    pane: 'weather',
    gm: true,
    label: t('red.setWeather'),
    help: t('red.setWeather.help'),
    rule: 'RED-72',
    edits: true,
    fields: [
      field.number('temperature', t('field.temperature'), { value: temperature, min: -90, max: 90, signed: false }),
      field.number('wind', t('field.wind'), { value: wind, min: 0, max: 500, step: 10 }),
      field.flag('sun', t('field.sun'), { value: sun }),
    ],
  }
}

export function surpriseAction(table: Table, t: Translator, party?: string[]): Action {
  return {
    id: 'surprise',
    pane: 'party',
    gm: true,
    label: t('roll.surprise'),
    rule: 'RED-22',
    submit: t('option.roll'),
    fields: [circumstancesField(t), partyField(table, t, party)],
  }
}

function objectSave(table: Table, t: Translator, owner: Character | undefined): Action<Args['objectSave']> {
  const things = owner ? thingsOf({ table, t, character: owner }, ({ broken }) => !broken) : []
  return {
    pane: 'party',
    gm: true,
    label: t('roll.objectSave'),
    rule: 'RED-86',
    submit: t('option.roll'),
    fields: ({ danger, material }) => [
      field.choice('material', t('red.material'), sortedEntries(table, t, materials), { value: 'glass' }),
      field.choice('danger', t('red.danger'), choicesOf(t, 'danger', dangers), { value: 'fall' }),
      danger === 'fall' && field.number('metres', t('red.metres'), { value: 1.5, min: 0, max: 1000, step: 1.5 }),
      danger === 'fall' && field.choice('surface', t('red.surface'), choicesOf(t, 'surface', keysOf(surfaces))),
      field.flag('magic', t('modifier.magicObject')),
      material === 'hardMetal' && field.flag('frozen', t('modifier.frozen')),
      things.length > 0 &&
        field.choice('item', t('red.belongingOf', { name: owner?.name ?? '' }), things, { none: t('ui.none') }),
    ],
    command: (args, send) => send('objectSave', { ...args, ...(args.item !== undefined && { who: owner?.id }) }),
  }
}

export function worldActions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const party = partyField(table, t)
  const onParty = { pane: 'time', gm: true, fields: [party] }
  const refresh = (what: 'water' | 'food'): Action => {
    const lacks = (id: Id): boolean => (table.character(id)?.routine[`${what}Until`] ?? Infinity) <= table.clock.now
    const lacking = living(table, ({ id }) => lacks(id))
    return {
      ...onParty,
      id: 'refresh',
      args: { what },
      label: t(`red.refresh.${what}`),
      help: t('red.refresh.help'),
      rule: what === 'water' ? 'RED-75' : 'RED-76',
      disabled: lacking.length === 0 && t('red.why.noLack'),
      fields: [
        field.party(
          t,
          lacking,
          partyOf(table).map(({ id }) => id),
        ),
      ],
    }
  }
  const isCalm = table.characters.every(({ dead, heightCm }) => dead || !windEffectOn(weatherOf(table).wind, heightCm))
  return [
    weatherAction(table, t),
    routineAction(table, t),
    refresh('water'),
    refresh('food'),
    {
      ...onParty,
      id: 'braceWind',
      label: t('roll.wind'),
      rule: 'RED-90',
      submit: t('option.roll'),
      disabled: isCalm && t('red.why.calm'),
    },
    {
      id: 'award',
      pane: 'party',
      gm: true,
      label: t('red.award'),
      rule: 'RED-16',
      fields: [field.number('experience', t('field.experience'), { value: 100, min: 1, max: 1_000_000 }), party],
    },
    surpriseAction(table, t),
    objectSave(table, t, character),
    { id: 'birth', pane: 'party', gm: true, label: t('roll.birth'), rule: 'RED-89' },
  ]
}
