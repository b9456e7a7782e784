import { type Label, word } from '../../engine/label.ts'
import { groups } from './characteristics.ts'
import type { Event } from './events.ts'
import { belongingLabel } from './gear.ts'
import { effectLabel } from './hazards.ts'
import { spells } from './lists.ts'
import { armourClassTerms, derive, profileOf, scoreOf, scoreTerms } from './profile.ts'
import type { Context } from './shape.ts'
import type { Character } from './sheet.ts'
import { hitPointsOf } from './vitals.ts'
import { spelt } from './working.ts'

/** The arithmetic behind each figure of a sheet. */
export function workingsOf(context: Context, character: Character): Record<string, Label> {
  const profile = profileOf(context, character)
  const { characteristics, wounds, bruises } = character
  const values = {
    ...characteristics,
    ...derive(character, context),
    speed: scoreOf(profile, 'speed'),
    left: hitPointsOf(character),
    manaLeft: character.mana,
    sum: spelt(armourClassTerms(context, profile)),
    load: word(`load.${profile.load}`),
    ...{ wounds, bruises },
  }
  const names = ['hitPoints', 'mana', 'armourClass', 'attacks', 'carrying', 'breath', 'running', 'sprint', 'swim']
  const isStopped = (name: string): boolean => (name === 'sprint' || name === 'swim') && values[name] === 0
  return Object.fromEntries(names.map((name) => [name, word(isStopped(name) ? 'sum.stopped' : `sum.${name}`, values)]))
}

/** SAN-31: a sheet as a story, which a recap lays out like any test or turn. */
export function sheetStory(context: Context, character: Character): { events: Event[]; names: Record<string, string> } {
  const { id: who, name, belongings, effects, conditions } = character
  const profile = profileOf(context, character)
  const sorted = <T>(record: Record<string, T>): T[] =>
    Object.keys(record)
      .sort()
      .map((id) => record[id] as T)
  const lists: Record<string, Label[]> = {
    belongings: sorted(belongings).map((each) =>
      word('sum.counted', { means: belongingLabel(context, each), count: each.count }),
    ),
    spells: Object.keys(character.spells)
      .sort()
      .map((id) => spells.label(context, id)),
    effects: sorted(effects).map((effect) => effectLabel(context, effect)),
    conditions: sorted(conditions).map(({ name }) => ({ text: name })),
  }
  const lines: [key: string, working: Label][] = [
    ...Object.entries(groups).map(([group, ids]): [string, Label] => [
      `group.${group}`,
      { list: ids.map((id) => spelt(scoreTerms(profile, id))) },
    ]),
    ...Object.entries(workingsOf(context, character)).map(([key, sum]): [string, Label] => [`figure.${key}`, sum]),
    ...Object.entries(lists).flatMap(([key, list]): [string, Label][] =>
      list.length > 0 ? [[`field.${key}`, { list }]] : [],
    ),
  ]
  const events = lines.map(([key, working]): Event => ({ type: 'sheetLine', who, what: word(key), working }))
  return { events: [{ type: 'sheet', who }, ...events], names: { [who]: name } }
}
