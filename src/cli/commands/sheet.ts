import type { Command } from 'commander'
import { printable } from '../../dice/notation/printable.ts'
import { contextOf } from '../../engine/entities.ts'
import type { Game, Imported } from '../../engine/game.ts'
import { gameIds, gameTitle, loadGame } from '../../games/index.ts'
import { derivedOf } from '../../table/campaign/derived.ts'
import { unknownEntries } from '../../table/campaign/lists/unknown-entries.ts'
import { bareEntities } from '../../table/campaign/new-entities.ts'
import { readCharacterFile } from '../../table/files/character-file.ts'
import { loadStatBlockReader } from '../../table/stat-blocks/reader.ts'
import { columns } from '../columns.ts'
import { readText } from '../input.ts'
import type { Terminal } from '../terminal.ts'
import { wordFor } from '../words.ts'

type Read = Imported & { game: Game }

async function readFile(text: string, games: readonly Game[], terminal: Terminal): Promise<Read> {
  // Any game may be the one that refuses the file; the one that reads it then has the last word.
  terminal.catalogues.push(...(await Promise.all(games.map((game) => game.wording(terminal.language)))))
  return readCharacterFile(text, games, terminal.language)
}

async function readBlock(text: string, game: Game, terminal: Terminal): Promise<Read> {
  const reader = await loadStatBlockReader(game, contextOf(bareEntities(game)))
  const { character, warnings } = reader.read(text, terminal.language)
  if (!character) terminal.complain('sheet.noBlock', { cause: warnings[0]?.message ?? '' })
  return { game, character, warnings: warnings.map(({ message }) => ({ text: message })) }
}

export function define(command: Command, terminal: Terminal): void {
  command.argument(`<${terminal.say('value.file')}>`, terminal.say('sheet.file'))
  command.option(`--game <${terminal.say('value.game')}>`, terminal.say('sheet.game', { games: gameIds.join(', ') }))
  command.action(async (file: string, options: { game?: string }) => {
    const named = options.game === undefined ? undefined : await loadGame(options.game)
    const text = await readText(file, terminal)
    const isText = !/^\s*(?:\{|\[\s*[{\]]|$)/.test(text)
    if (isText && !named) terminal.complain('sheet.noGame', { games: gameIds.join(', ') })
    const read =
      isText && named
        ? readBlock(text, named, terminal)
        : readFile(text, named ? [named] : await Promise.all(gameIds.map(loadGame)), terminal)
    const { game, character, warnings: labels, notes, secret } = await read
    terminal.catalogues.push(
      await game.wording(terminal.language),
      (await game.foundry?.wording(terminal.language)) ?? {},
    )

    const t = await terminal.translator()
    const derived = derivedOf(game, character)
    const number = new Intl.NumberFormat(terminal.language)
    const figure = (value: number): string => number.format(value).replace('-', '−')
    const unknown = unknownEntries(game, { content: {} }, character)
    const warnings = [
      ...labels.map((label) => t(label)),
      ...unknown.map(({ path, refusal }) => `${path.join('.')} — ${t(refusal.reason)}`),
    ]
    terminal.print(
      {
        game: game.id,
        name: character.name,
        derived,
        warnings,
        character,
        ...(notes && { notes }),
        ...(secret && { secret }),
      },
      () =>
        [
          `${printable(character.name)} — ${gameTitle(game.id)}`,
          ...columns(Object.entries(derived).map(([name, value]) => [t(wordFor('derived', name)), figure(value)])),
          ...(warnings.length > 0 ? ['', terminal.say('sheet.warnings')] : []),
          ...warnings.map((warning) => `  ${printable(warning)}`),
        ].join('\n'),
    )
  })
}
