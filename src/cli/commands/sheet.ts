import type { Command } from 'commander'
import { printable } from '../../dice/notation/printable.ts'
import { gameIds, gameTitle, loadGame } from '../../games/index.ts'
import { derivedOf } from '../../table/campaign/derived.ts'
import { unknownEntries } from '../../table/campaign/lists/unknown-entries.ts'
import { readCharacterFile } from '../../table/files/character-file.ts'
import { readText } from '../input.ts'
import { columns, type Terminal } from '../terminal.ts'
import { wordFor } from '../words.ts'

export function define(command: Command, terminal: Terminal): void {
  command.argument(`<${terminal.say('value.file')}>`, terminal.say('sheet.file')).action(async (file: string) => {
    const text = await readText(file, terminal)
    const games = await Promise.all(gameIds.map(loadGame))
    // Any game may be the one that refuses the file; the one that reads it then has the last word.
    terminal.catalogues.push(...(await Promise.all(games.map((game) => game.wording(terminal.language)))))
    const { game, character, warnings: labels } = await readCharacterFile(text, games)
    terminal.catalogues.push(await game.wording(terminal.language))

    const t = await terminal.translator()
    const derived = derivedOf(game, character)
    const number = new Intl.NumberFormat(terminal.language)
    const figure = (value: number): string => number.format(value).replace('-', '−')
    const unknown = unknownEntries(game, { content: {} }, character)
    const warnings = [
      ...labels.map((label) => t(label)),
      ...unknown.map(({ path, refusal }) => `${path.join('.')} — ${t(refusal.reason)}`),
    ]
    terminal.print({ game: game.id, name: character.name, derived, warnings, character }, () =>
      [
        `${printable(character.name)} — ${gameTitle(game.id)}`,
        ...columns(Object.entries(derived).map(([name, value]) => [t(wordFor('derived', name)), figure(value)])),
        ...(warnings.length > 0 ? ['', terminal.say('sheet.warnings')] : []),
        ...warnings.map((warning) => `  ${printable(warning)}`),
      ].join('\n'),
    )
  })
}
