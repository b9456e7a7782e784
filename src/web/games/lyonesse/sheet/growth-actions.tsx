import type { Id } from '../../../../engine/state.ts'
import type { Translator } from '../../../../engine/words/translate.ts'
import { aptitudes, resources } from '../../../../games/lyonesse/content/aptitudes.ts'
import { spells } from '../../../../games/lyonesse/content/spells.ts'
import { newAptitudePrice, resourcePrice } from '../../../../games/lyonesse/sheet/advancement.ts'
import { aptitudeName, baseRank } from '../../../../games/lyonesse/sheet/aptitudes.ts'
import { dieName, dieOf, ladder } from '../../../../games/lyonesse/sheet/ladder.ts'
import { type Character, maxRating } from '../../../../games/lyonesse/sheet/sheet.ts'
import type { Action, Field, Values } from '../../../core/actions.ts'
import { entriesWhere } from '../fields.ts'
import type { Table } from '../table.ts'

/** A purchase in ticks. They are first taken from the aptitudes that have most. */
function purchase(table: Table, t: Translator, character: Character, id: string, price: number, what: Field): Action {
  const ticked = Object.entries(character.aptitudes)
    .filter(([, { ticks }]) => ticks > 0)
    .sort(([, a], [, b]) => b.ticks - a.ticks)
  let lacking = price
  const sources = ticked.map(([aptitude, { ticks }]): Field => {
    const value = Math.min(ticks, lacking)
    lacking -= value
    const label = `${t(aptitudeName(table, aptitude))} (${ticks})`
    return { kind: 'number', name: `ticks.${aptitude}`, label, value, min: 0, max: ticks }
  })
  const erased = (values: Values): number => sources.reduce((total, { name }) => total + Number(values[name] ?? 0), 0)
  return {
    id,
    pane: 'sheet',
    label: t(`lyo.${id}`),
    help: t('lyo.price', { price }),
    rule: id === 'learn' ? 'LYO-16' : 'LYO-17',
    args: { who: character.id, ticks: {} },
    fields: [what, ...sources],
    preview: (values) => (
      <p className={`lead toned ${erased(values) === price ? 'good' : 'bad'}`}>
        {t('lyo.erased', { count: erased(values), price })}
      </p>
    ),
  }
}

function study(table: Table, t: Translator, pupil: Character): Action {
  const dieIn = (character: Character, aptitude: Id): string => t(dieName(table, baseRank(table, character, aptitude)))
  const subjects = entriesWhere(t, table, aptitudes, ({ kind }, id) => kind === 'personal' || id === 'trade')
  const fields = ({ aptitude: chosen = 'trade', target }: Values): Field[] => {
    const aptitude = chosen as Id
    const needed = baseRank(table, pupil, aptitude) + 2
    const masters = table.characters
      .filter((master) => master.status !== 'dead' && baseRank(table, master, aptitude) >= needed)
      .map((master) => ({ value: master.id, label: `${master.name} · ${dieIn(master, aptitude)}` }))
    const dice = ladder.slice(needed).map((value) => ({ value, label: t(`die.${value}`) }))
    const options = subjects.map(({ value, label }) => ({ value, label: `${label} · ${dieIn(pupil, value)}` }))
    const masterDie: Field = {
      kind: 'choice',
      name: 'masterDie',
      label: t('lyo.masterDie'),
      options: dice,
      value: dieOf(needed),
    }
    return [
      { kind: 'choice', name: 'aptitude', label: t('lyo.aptitude'), options, spread: false },
      { kind: 'choice', name: 'target', label: t('lyo.master'), options: masters, none: t('lyo.someoneElse') },
      ...(target === undefined ? [masterDie] : []),
    ]
  }
  const [label, help] = [t('field.study'), t('lyo.study.help')]
  return { id: 'study', pane: 'sheet', gm: true, label, help, rule: 'LYO-15', args: { who: pupil.id }, fields }
}

export function teachSpell(table: Table, t: Translator, { id: who, magic }: Character): Action {
  const options = entriesWhere(t, table, spells, (_, id) => !magic?.spells[id])
  return {
    ...{ id: 'teachSpell', pane: 'spells', gm: true, rule: 'LYO-46', args: { who } },
    label: t('lyo.teachSpell'),
    fields: [{ kind: 'choice', name: 'spell', label: t('lyo.spell'), options }],
  }
}

export function growthActions(table: Table, t: Translator, character: Character): Action[] {
  const who = character.id
  const unknown = entriesWhere(
    t,
    table,
    aptitudes,
    ({ kind }, id) => kind === 'personal' && baseRank(table, character, id) === 0,
  )
  const unfilled = entriesWhere(t, table, resources, (_, id) => (character.resources[id] ?? 0) < maxRating)
  const initiation: Action = {
    ...{ id: 'editCharacter', pane: 'sheet', gm: true, rule: 'LYO-46' },
    label: t('lyo.initiate'),
    args: { who, edits: [{ path: ['magic'], value: {} }] },
  }
  return [
    purchase(table, t, character, 'learn', newAptitudePrice, {
      kind: 'choice',
      name: 'aptitude',
      label: t('lyo.aptitude'),
      options: unknown,
    }),
    purchase(table, t, character, 'buyResource', resourcePrice(character), {
      kind: 'choice',
      name: 'resource',
      label: t('lyo.resource'),
      options: unfilled,
    }),
    study(table, t, character),
    {
      ...{ id: 'growOlder', pane: 'sheet', gm: true, rule: 'LYO-45', args: { who } },
      label: t('lyo.growOlder'),
      help: t('lyo.growOlder.help'),
      fields: [{ kind: 'number', name: 'years', label: t('lyo.years'), value: 5, min: 1, max: 100 }],
    },
    character.magic ? teachSpell(table, t, character) : initiation,
  ]
}
