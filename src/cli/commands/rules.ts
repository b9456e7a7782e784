import type { Command } from 'commander'
import { contextOf } from '../../engine/entities.ts'
import type { Cell, Grid } from '../../engine/formats/paper.ts'
import { translator } from '../../engine/words/translate.ts'
import { gameIds, loadGame } from '../../games/index.ts'
import { bareEntities } from '../../table/campaign/new-entities.ts'
import { cellText } from '../../table/narration/post.ts'
import { type Rule, rulebookOf, searchRules, settingText } from '../../table/narration/rulebook.ts'
import { wordingOf } from '../../table/narration/wording.ts'
import { textColumns } from '../columns.ts'
import { en } from '../messages/rules-en.ts'
import { fr } from '../messages/rules-fr.ts'
import type { Terminal } from '../terminal.ts'
import { type Translator, wordFor } from '../words.ts'

/** Each game has a translator of its own: two may word one key differently. */
interface Found {
  game: string
  t: Translator
  rule: Rule
}

/** With more results than this, tables are named but not drawn. */
const fewRules = 3
const lineLength = 100

async function find(terminal: Terminal, id: string, typed: string): Promise<Found[]> {
  const { language, catalogues } = terminal
  const game = await loadGame(id)
  const t: Translator = translator(language, [...(await wordingOf(language, game)), ...catalogues])
  const rules = await rulebookOf(game, language, contextOf(bareEntities(game)))
  return searchRules(t, rules, typed).map((rule) => ({ game: id, t, rule }))
}

/** A first word that is no game is searched for, unless it is plainly a game's id mistyped. */
function split([first = '', ...rest]: readonly string[]): { games: readonly string[]; typed: string } {
  const id = first.toLowerCase()
  const isGame = gameIds.some((known) => known === id || (id.length > 6 && known.startsWith(id.slice(0, 7))))
  return isGame ? { games: [id], typed: rest.join(' ') } : { games: gameIds, typed: [first, ...rest].join(' ').trim() }
}

function worded(t: Translator, { title, head, rows }: Grid): { title: string; head?: string[]; rows: string[][] } {
  const texts = (row: Cell[]): string[] => row.map((cell) => cellText(t, cell))
  return { title: t(title), ...(head && { head: texts(head) }), rows: rows.map(texts) }
}

function jsonOf({ game, t, rule }: Found): object {
  const settings = rule.settings.map(({ name, value }) => ({ name, label: t(wordFor('setting', name)), value }))
  return { ...rule, game, tables: rule.tables.map((grid) => worded(t, grid)), settings }
}

function wrapped(text: string): string[] {
  const line = new RegExp(`\\S.{0,${lineLength - 3}}(?= |$)|\\S+`, 'gm')
  return text.match(line) ?? []
}

function drawn(t: Translator, grid: Grid): string[] {
  const { title, head, rows } = worded(t, grid)
  return ['', title, ...textColumns(head ? [head, ...rows] : rows)]
}

function heading({ t, rule: { id, title, origin } }: Found): string {
  return `${id}  ${title} (${t(`rules.origin.${origin}`)})`
}

function entry(found: Found, withTables: boolean): string {
  const { t, rule } = found
  const { id, summary, tables } = rule
  const settings = rule.settings.map(({ name, value }) =>
    t('rules.setting', { name, label: t(wordFor('setting', name)), value: settingText(t, name, value) }),
  )
  const titles = { list: tables.map(({ title }) => title) }
  const named = tables.length > 0 && !withTables ? [t('rules.tables', { id, titles, count: tables.length })] : []
  const grids = withTables ? tables.flatMap((grid) => drawn(t, grid)) : []
  const lines = [...[summary, ...settings, ...named].flatMap(wrapped), ...grids]
  return [heading(found), ...lines.map((line) => `  ${line}`.trimEnd())].join('\n')
}

export async function define(command: Command, terminal: Terminal): Promise<void> {
  terminal.catalogues.push({ fr, en }[terminal.language])
  const t = await terminal.translator()
  command
    .usage(t('rules.usage'))
    .argument(`[${terminal.say('value.game')}]`, t('rules.game', { games: gameIds.join(', ') }))
    .argument(`[${t('rules.value.words')}...]`, t('rules.words'))
    .option('--full', t('rules.full'))
    .action(async (first: string | undefined, words: string[], { full = false }: { full?: boolean }) => {
      const { games, typed } = split([first ?? '', ...words])
      const found = (await Promise.all(games.map((id) => find(terminal, id, typed)))).flat()
      terminal.print(found.map(jsonOf), () => {
        if (found.length === 0) return t('rules.nothing', { words: typed })
        if (typed === '' && !full) return found.map(heading).join('\n')
        return found.map((each) => entry(each, full || found.length <= fewRules)).join('\n\n')
      })
    })
}
