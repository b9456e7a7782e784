// Reads and prints the stat blocks of one campaign's game, in every language.
import type { GameBasics } from '../../engine/game.ts'
import type { Context } from '../../engine/play.ts'
import type { ContentEntry, ContentList } from '../../engine/rules/content.ts'
import { byLanguage } from '../../engine/rules/reference.ts'
import type { Character, Id } from '../../engine/state.ts'
import { type Language, languages, type Translator, translator } from '../../engine/words/translate.ts'
import { wordingOf } from '../narration/wording.ts'
import { type BuildContext, build, thingKey, type Warning } from './build.ts'
import { edited } from './edit.ts'
import { entryOf } from './entries.ts'
import { type Lexicon, lexiconOf } from './lexicon.ts'
import { type ParsedBlock, parseBlock } from './parse.ts'
import { blockText, type PrintedRow, printedRows } from './print.ts'
import { word } from './words.ts'

/** In characters. A longer text is no stat block. */
export const maxBlockLength = 20_000

export interface StatBlock {
  /** A foe with the id `block`, or else the character who was edited. Nothing, if the text states no characteristic. */
  character: Character | undefined
  /** In the order of the text. */
  warnings: Warning[]
}

export interface StatBlockReader {
  lexicon: Lexicon
  /** `language` is that of the warnings. `title` names a block that has no name of its own. */
  read(text: string, language: Language, title?: string): StatBlock
  /** What a card shows. */
  rows(character: Character, language: Language): PrintedRow[]
  print(character: Character, language: Language): string
  /** The character as this text has them, with all that a block does not carry left as it was. */
  edit(character: Character, text: string, language: Language): StatBlock
  /** As an entry of a list of foes, with a warning for what that list cannot hold. */
  entry(
    list: ContentList,
    character: Character,
    language: Language,
  ): { entry: ContentEntry | undefined; warnings: Warning[] }
}

const ownWording = byLanguage<Record<string, string>>({
  fr: () => import('./messages/fr.ts'),
  en: () => import('./messages/en.ts'),
})

async function translatorOf(game: GameBasics, language: Language): Promise<Translator> {
  const [shared, own] = await Promise.all([wordingOf(language, game), ownWording(language)])
  return translator(language, [...shared, own])
}

export async function loadStatBlockReader(game: GameBasics, context: Context): Promise<StatBlockReader> {
  const [given, ...translators] = await Promise.all([
    game.statBlock?.(),
    ...languages.map((each) => translatorOf(game, each)),
  ])
  const format = given ?? { terms: () => [], details: {}, rows: () => [] }
  const lexicon = lexiconOf(format, context, translators)
  const tFor = (language: Language): Translator => translators[languages.indexOf(language)] as Translator
  const buildingIn = (language: Language): BuildContext => ({ game, format, lexicon, context, t: tFor(language) })

  const rows: StatBlockReader['rows'] = (character, language) =>
    printedRows(lexicon, tFor(language), format.rows(character, context))
  const print: StatBlockReader['print'] = (character, language) =>
    blockText(lexicon, tFor(language), character.name, rows(character, language))

  function read(building: BuildContext, text: string, title?: string): StatBlock {
    const refused = (...message: Parameters<typeof word>): StatBlock => ({
      character: undefined,
      warnings: [{ kind: 'unread', message: building.t(word(...message)) }],
    })
    if (text.length > maxBlockLength) return refused('block.tooLong', { limit: maxBlockLength })
    const block: ParsedBlock = parseBlock(lexicon, text)
    // Another game's block may well share one name with this one.
    const scores = block.statements.filter(({ term }) => term.role === 'score').length
    if (scores === 0 || (scores === 1 && block.unread.length > block.statements.length)) {
      const example = rows(game.sheet.schema.parse({ id: 'x', name: 'x' }), building.t.language).find(
        ({ kind }) => kind === 'scores',
      )
      return refused('block.none', {
        example:
          example?.items
            .slice(0, 2)
            .map(({ text }) => text)
            .join(', ') ?? '',
      })
    }
    return build(building, { ...block, name: block.name ?? (title || undefined) })
  }

  function edit(character: Character, text: string, language: Language): StatBlock {
    const ids = new Map<string, Id[]>()
    for (const { thing } of languages.flatMap((each) => rows(character, each)).flatMap(({ items }) => items)) {
      const key = thing && thingKey(thing.at.slice(0, -1), thing.name)
      if (key) ids.set(key, [...(ids.get(key) ?? []), ...thing.at.slice(-1)])
    }
    const building = { ...buildingIn(language), edited: { character, ids } }
    const before = read(building, print(character, language)).character
    const { character: after, warnings } = read(building, text, character.name)
    if (!before || !after) return { character: undefined, warnings }
    return { character: edited(game, character, before, after), warnings }
  }

  return {
    lexicon,
    rows,
    print,
    edit,
    read: (text, language, title) => read(buildingIn(language), text, title),
    entry: (list, character, language) => entryOf(buildingIn(language), list, character),
  }
}
