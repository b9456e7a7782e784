import { readdirSync, readFileSync } from 'node:fs'
import { IntlMessageFormat } from 'intl-messageformat'
import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { isRecord } from '../../src/engine/data.ts'
import { contextOf } from '../../src/engine/entities.ts'
import { settingsSchema } from '../../src/engine/rules/settings.ts'
import { runRule } from '../../src/engine/runs/live.ts'
import { oddsOf } from '../../src/engine/runs/odds.ts'
import { scripted } from '../../src/engine/runs/script.ts'
import { idSchema, nameSchema } from '../../src/engine/state.ts'
import { duration } from '../../src/engine/time/calendar.ts'
import { Refusal } from '../../src/engine/words/label.ts'
import { languages } from '../../src/engine/words/translate.ts'
import { listsOf } from '../../src/table/campaign/lists/lists.ts'
import { bareEntities } from '../../src/table/campaign/new-entities.ts'
import { games } from './games.ts'
import { expectWhole } from './moves.ts'
import { gather, openSession, randomSettings } from './session.ts'
import { expectFits, notJson } from './state.ts'

const withHelp = (key) => [key, `${key}.help`]
const describedBy = (schema) => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })

/** The keys that the generated form needs for a schema, as `FieldHints` describes them. */
function formKeys(node, kind, words = node.words) {
  if (!isRecord(node)) return []
  const values = [...(node.enum ?? []), ...(node.propertyNames?.enum ?? [])].filter(
    (value) => typeof value === 'string',
  )
  const fields = Object.entries(node.properties ?? {}).filter(([field]) => field !== 'name')
  return [
    ...(node.among
      ? [`content.${node.among}`]
      : values.map((value) => `${node.propertyNames?.words ?? words}.${value}`)),
    ...fields.flatMap(([field, each]) => {
      const key = each.label ?? `content.${kind}.${field}`
      return [key, ...formKeys(each, kind, each.words ?? key)]
    }),
    ...[node.items, node.additionalProperties, ...(node.anyOf ?? node.oneOf ?? [])].flatMap((each) =>
      isRecord(each) ? formKeys(each, kind, each.words ?? words) : [],
    ),
  ]
}

function parametersOf(message, language) {
  const within = (parts) =>
    parts.flatMap(({ type, value, options = {} }) =>
      type === 0 || value === undefined
        ? []
        : [value, ...Object.values(options).flatMap((option) => within(option.value))],
    )
  return within(new IntlMessageFormat(message, language, undefined, { ignoreTag: true }).getAst())
}

function sourceOf(id) {
  const folder = new URL(`../../src/games/${id}/`, import.meta.url)
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts') && !/(test|testing)\.ts$/.test(file))
    .map((file) => readFileSync(new URL(file, folder), 'utf8'))
    .join('\n')
}

function pathsIn(value, path = []) {
  const keys = isRecord(value) ? Object.keys(value).filter((key) => key !== 'id') : []
  return keys.length > 0 ? keys.flatMap((key) => pathsIn(value[key], [...path, key])) : [path]
}

/** Figures as they would be typed on the command line, among those that each flag takes. */
function quickFigures({ args }, die) {
  const common = ['-3', '0', '1', '2', '3', '5', '8', '12', 'd6', 'd10', true]
  const figures = Object.entries(args.shape).flatMap(([flag, schema]) => {
    const taken = [...(describedBy(schema).enum ?? common), undefined].filter(
      (value) => schema.safeParse(value).success,
    )
    const isLeftOut = taken.includes(undefined) && die(2) === 1
    return isLeftOut || taken.length === 0 ? [] : [[flag, taken[die(taken.length) - 1]]]
  })
  return args.safeParse(Object.fromEntries(figures)).data
}

describe.each(games)('%s', (id, { game, reader }) => {
  const contextWith = (settings) => contextOf(bareEntities(game, { settings }))

  it('names no list as another, nor as one of the table’s own', () => {
    const kinds = listsOf(game).map(({ kind }) => kind)
    expect(kinds).toEqual([...new Set(kinds)])
  })

  it('words its settings, presets, templates, tactics, grades, units and standing orders', () => {
    const keys = [
      ...Object.entries(game.settings).flatMap(([name, { choices = [] }]) => [
        ...withHelp(`setting.${name}`),
        ...choices.map((choice) => `setting.${name}.${choice}`),
      ]),
      ...Object.keys(game.presets).flatMap((name) => withHelp(`preset.${name}`)),
      ...Object.keys(game.sheet.templates).map((name) => `template.${name}`),
      ...game.tactics.names.flatMap((name) => withHelp(`tactic.${name}`)),
      ...[...Object.keys(game.grades), ...game.quickCheck.outcomes].map((grade) => `grade.${grade}`),
      ...game.goods.coins.map(({ id }) => `coin.${id}`),
      ...Object.keys(game.quickCheck.args.shape).map((field) => `quick.${field}`),
      ...Object.entries(game.orders).flatMap(([purpose, kinds]) => [
        `prompt.${purpose}`,
        ...kinds
          .filter((kind) => reader.lacking([`order.${purpose}.${kind}`]).length > 0)
          .map((kind) => `order.${kind}`),
      ]),
    ]
    expect(reader.lacking(keys)).toEqual([])
    reader.labels([
      game.settings,
      game.time.date(game.time.start),
      game.time.units.map(({ seconds }) => duration(game.time, seconds)),
    ])
    for (const preset of Object.values(game.presets))
      expect(settingsSchema(game.settings).safeParse(preset).error).toBeUndefined()
  })

  it.each(languages)('words every event in %s, and needs no secret field to tell it to a player', async (language) => {
    const wording = await game.wording(language)
    expect(reader.lacking(Object.keys(game.events).map((type) => `event.${type}`))).toEqual([])
    const untellable = Object.entries(game.events).filter(([type, { open, secret }]) => {
      const message = wording[`event.${type}.veiled`] ?? wording[`event.${type}`]
      if (!open || secret || !message) return false
      return parametersOf(message, language).some((name) => !['who', 'target', ...open].includes(name))
    })
    expect(untellable).toEqual([])
  })

  it('words every refusal and label, and lists every rule, that its source names', async () => {
    const [source, [french, english]] = [
      sourceOf(id),
      await Promise.all(languages.map((language) => game.reference(language))),
    ]
    const found = (pattern) => [...source.matchAll(pattern)].map((match) => match[1])
    const keys = [
      ...found(/\brefuse\(\s*'([\w.-]+)'/g).map((key) => `refusal.${key}`),
      // A stat block's `term.word` takes a field of the sheet, and not a message.
      ...found(/(?<!term\.)\bword\(\s*'([\w.-]+)'/g),
    ]
    expect(reader.lacking(keys)).toEqual([])
    found(/'([A-Z]{3}-\d\d)'/g).forEach(reader.rule)
    const outline = (reference) =>
      Object.entries(reference).map(([rule, { origin, title, summary }]) => [rule, origin, !title || !summary])
    expect(outline(english)).toEqual(outline(french).map(([rule, origin]) => [rule, origin, false]))
    expect(outline(french)).toEqual(outline(english))
  })

  it('has content that fits its schemas, with every entry and field worded', () => {
    const context = contextWith({})
    for (const list of game.content) {
      reader.rule(list.rule)
      expect(
        reader.lacking([...withHelp(`content.${list.kind}`), ...formKeys(describedBy(list.schema), list.kind)]),
      ).toEqual([])
      for (const [entryId, entry] of Object.entries(list.entries)) {
        expectFits(idSchema, entryId, `the id ${entryId}`)
        expectFits(list.schema, entry, `${list.kind}.${entryId}`)
        reader.labels(list.label(context, entryId))
      }
    }
    expect(new Set(game.content.map(({ kind }) => kind)).size).toBe(game.content.length)
  })

  it('has templates and examples that fit its schema, with every derived value and field worded', async () => {
    const session = await openSession(game, reader, `${id} templates`)
    gather(session, {})
    const examples = (await game.example('en')).characters.map(({ sheet }) => ({ sheet }))
    const templates = Object.keys(game.sheet.templates).map((template) => ({ template, name: template }))
    session.must('addCharacters', { characters: [...examples, ...templates] })
    for (const character of session.all('character')) {
      const derived = game.sheet.derived(character, session.context())
      expect(Object.values(derived).filter((value) => !Number.isFinite(value))).toEqual([])
      expect(reader.lacking(Object.keys(derived).map((name) => `derived.${name}`))).toEqual([])
      reader.labels(game.sheet.look(character, session.context()))
      for (const path of pathsIn(character))
        reader.labels(game.nameField('character', character, path, session.context()))
    }
  })

  it('draws drafts that have no fault and build a valid sheet, under any settings', () => {
    const { creation } = game
    const die = seededDice(`${id} drafts`)
    const built = (draft, context) =>
      game.sheet.schema.safeParse({ ...creation.build(draft, context), id: 'a', name: 'A' }).error
    for (let run = 0; run < 40; run++) {
      const context = contextWith(run % 2 === 0 ? {} : randomSettings(game, die))
      const { name, draft: drawn } = creation.random(die, context, languages[die(2) - 1])
      const place = JSON.stringify({ settings: context.settings, drawn })
      expectFits(nameSchema, name, 'a random name')
      expect(notJson(drawn, 'draft', true)).toEqual([])
      const [draft, blank] = [creation.draft.parse(drawn), creation.draft.parse({})]
      const { faults, budgets } = creation.review(draft, context)
      expect([faults, budgets.filter(({ spent, total }) => spent > total)], place).toEqual([[], []])
      expect([built(draft, context), built(blank, context)], place).toEqual([undefined, undefined])
      reader.labels([budgets, creation.review(blank, context)])
    }
  })

  it('gives a bare check odds that sum to 1, among the outcomes it lists', () => {
    const { quickCheck } = game
    const die = seededDice(`${id} odds`)
    let checked = 0
    for (const args of Array.from({ length: 20 }, () => quickFigures(quickCheck, die)).filter(Boolean)) {
      const rule = (play) => quickCheck.run(play, args).outcome
      try {
        const odds = oddsOf(bareEntities(game), { rule })
        expectWhole(odds)
        expect(quickCheck.outcomes).toEqual(expect.arrayContaining([...odds.weights.keys()]))
        reader.story({
          events: runRule(
            bareEntities(game),
            rule,
            scripted({}, die, () => 'id'),
          ).events,
          names: {},
        })
        checked++
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown
        reader.labels(thrown.reason)
      }
    }
    expect(checked).toBeGreaterThan(0)
  })
})
