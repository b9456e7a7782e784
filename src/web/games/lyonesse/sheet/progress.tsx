import type { Id } from '../../../../engine/state.ts'
import { aptitudes, resources } from '../../../../games/lyonesse/content/aptitudes.ts'
import { aptitudeName, baseRank } from '../../../../games/lyonesse/sheet/aptitudes.ts'
import { dieName, dieOf, ladder } from '../../../../games/lyonesse/sheet/ladder.ts'
import { newAptitudePrice, resourcePrice } from '../../../../games/lyonesse/sheet/progress.ts'
import { type Character, maxRating } from '../../../../games/lyonesse/sheet/sheet.ts'
import { type Choice, entriesWhere, type FieldList, field, type Values } from '../../../core/forms/fields.ts'
import { teachSpell } from '../magic/magic.tsx'
import { whyBusy } from '../reasons.ts'
import type { Action, Args, Table } from '../table.ts'
import type { Translator } from '../words.ts'

/** A purchase in ticks. They are first taken from the aptitudes that have most. */
function purchase(
  table: Table,
  t: Translator,
  character: Character,
  id: 'learn' | 'buyResource',
  price: number,
  options: Choice[],
): Action {
  const ticked = Object.entries(character.aptitudes)
    .filter(([, { ticks }]) => ticks > 0)
    .sort(([, a], [, b]) => b.ticks - a.ticks)
  let lacking = price
  const sources = ticked.map(([aptitude, { ticks }]) => {
    const value = Math.min(ticks, lacking)
    lacking -= value
    const label = `${t(aptitudeName(table, aptitude))} (${ticks})`
    return field.number(`ticks.${aptitude}`, label, { value, min: 0, max: ticks })
  })
  const erased = (values: Values): number => sources.reduce((total, { name }) => total + Number(values[name] ?? 0), 0)
  const form = {
    pane: 'sheet',
    label: t(`lyo.${id}`),
    help: t('lyo.price', { price }),
    args: { who: character.id, ticks: {} },
    disabled:
      whyBusy(table, t, character) ??
      (options.length === 0
        ? t('lyo.why.nothingLeft')
        : lacking > 0 && t('lyo.erased', { count: price - lacking, price })),
    obstacle: (values: Values) =>
      erased(values) === price ? undefined : t('refusal.wrongTicks', { price, given: erased(values) }),
    preview: (values: Values) => (
      <p className={`lead toned ${erased(values) === price ? 'good' : 'bad'}`}>
        {t('lyo.erased', { count: erased(values), price })}
      </p>
    ),
  }
  return id === 'learn'
    ? { ...form, id, rule: 'LYO-16', fields: [field.choice('aptitude', t('lyo.aptitude'), options), ...sources] }
    : { ...form, id, rule: 'LYO-17', fields: [field.choice('resource', t('lyo.resource'), options), ...sources] }
}

function study(table: Table, t: Translator, pupil: Character): Action {
  const dieIn = (character: Character, aptitude: Id): string => t(dieName(table, baseRank(table, character, aptitude)))
  const subjects = entriesWhere(t, table, aptitudes, ({ kind }, id) => kind === 'personal' || id === 'trade')
  const fields = ({ aptitude = 'trade', target }: Partial<Args['study']>): FieldList<keyof Args['study']> => {
    const needed = baseRank(table, pupil, aptitude) + 2
    const masters = table.characters
      .filter((master) => master.status !== 'dead' && baseRank(table, master, aptitude) >= needed)
      .map((master) => ({ value: master.id, label: `${master.name} · ${dieIn(master, aptitude)}` }))
    const dice = ladder.slice(needed).map((value) => ({ value, label: t(`die.${value}`) }))
    const options = subjects.map(({ value, label }) => ({ value, label: `${label} · ${dieIn(pupil, value)}` }))

    return [
      field.choice('aptitude', t('lyo.aptitude'), options, { spread: false }),
      field.choice('target', t('lyo.master'), masters, { none: t('lyo.someoneElse') }),
      target === undefined && field.choice('masterDie', t('lyo.masterDie'), dice, { value: dieOf(needed) }),
    ]
  }
  const disabled = whyBusy(table, t, pupil) ?? (pupil.study !== null && t('lyo.why.studying'))
  const [label, help] = [t('field.study'), t('lyo.study.help')]
  return {
    id: 'study',
    pane: 'sheet',
    gm: true,
    label,
    help,
    rule: 'LYO-15',
    args: { who: pupil.id },
    disabled,
    fields,
  }
}

export function progressActions(table: Table, t: Translator, character: Character): Action[] {
  const who = character.id
  const isNew = (id: Id): boolean => baseRank(table, character, id) === 0
  const unknown = entriesWhere(t, table, aptitudes, ({ kind }, id) => kind === 'personal' && isNew(id))
  const unfilled = entriesWhere(t, table, resources, (_, id) => (character.resources[id] ?? 0) < maxRating)
  const initiation: Action = {
    id: 'editCharacter',
    pane: 'sheet',
    gm: true,
    rule: 'LYO-46',
    label: t('lyo.initiate'),
    args: { who, edits: [{ path: ['magic'], value: {} }] },
  }
  return [
    purchase(table, t, character, 'learn', newAptitudePrice, unknown),
    purchase(table, t, character, 'buyResource', resourcePrice(character), unfilled),
    study(table, t, character),
    {
      id: 'growOlder',
      pane: 'sheet',
      gm: true,
      rule: 'LYO-45',
      args: { who },
      label: t('lyo.growOlder'),
      help: t('lyo.growOlder.help'),
      fields: [field.number('years', t('lyo.years'), { value: 5, min: 1, max: 100 })],
    },
    character.magic ? teachSpell(table, t, character) : initiation,
  ]
}
