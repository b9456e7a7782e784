import { writeFile } from 'node:fs/promises'
import type { Command } from 'commander'
import { printable } from '../../dice/notation/printable.ts'
import type { Game } from '../../engine/game.ts'
import { gameIds, gameTitle, loadGame } from '../../games/index.ts'
import { openLevel } from '../../store/imports/level-db.ts'
import { writePack } from '../../table/files/packs.ts'
import { byKind, convertFoundry } from '../../table/foundry/convert.ts'
import { bundleOf, kindLabel } from '../../table/foundry/pieces.ts'
import { isWorthListing } from '../../table/foundry/read.ts'
import { foundryWording } from '../../table/foundry/words.ts'
import { columns } from '../columns.ts'
import { filesAt } from '../folder.ts'
import { Complaint, type Terminal } from '../terminal.ts'

/** Only one game reads Foundry's files. */
async function readingGame(): Promise<Game> {
  for (const id of gameIds) {
    const game = await loadGame(id)
    if (game.foundry) return game
  }
  throw new Error('No game reads Foundry')
}

/** Names that share a reason share a line. */
function byReason(rows: readonly { name: string; reason: string }[]): string[] {
  const reasons = [...new Set(rows.map(({ reason }) => reason))]
  return reasons.flatMap((reason) => {
    const names = rows.flatMap((row) => (row.reason === reason ? row.name : []))
    return [`  ${printable(reason)}`, `    ${printable(names.join(', '))}`]
  })
}

async function save(file: string, text: string, terminal: Terminal): Promise<void> {
  try {
    await writeFile(file, text, { flag: 'wx', mode: 0o600 })
  } catch (thrown) {
    const { code = '' } = thrown as NodeJS.ErrnoException
    terminal.complain(code === 'EEXIST' ? 'convert.exists' : 'convert.cannotWrite', { file, code })
  }
}

async function convert(paths: string[], output: string | undefined, terminal: Terminal): Promise<void> {
  const { language } = terminal
  const game = await readingGame()
  terminal.catalogues.push(await game.wording(language), await foundryWording(language, game))
  const t = await terminal.translator()
  const files = (await Promise.all(paths.map((path) => filesAt(path, terminal, isWorthListing)))).flat()
  const conversion = await convertFoundry(game, files, { language, openLevel })
  const { pieces } = conversion
  const skipped = conversion.skipped.map((each) => ({ ...each, reason: t(each.reason) }))
  const isUnreadable = pieces.length === 0 && skipped.every(({ type }) => ['file', 'line', 'pack'].includes(type))
  if (isUnreadable) throw new Complaint([terminal.say('convert.nothing'), ...byReason(skipped)].join('\n'))

  const bundle = bundleOf(pieces)
  if (output !== undefined) await save(output, writePack(game, bundle.content, bundle), terminal)
  const kinds = byKind(game, pieces)
  const counts: Record<string, number> = {}
  for (const [kind, { length }] of kinds) {
    // For a script, a compendium's characters are characters, though they arrive as templates.
    const counted = kind === 'template' ? 'character' : kind
    counts[counted] = (counts[counted] ?? 0) + length
  }
  const warnings = pieces.flatMap(({ name, type, warnings }) =>
    [...new Set(warnings.map((warning) => t(warning)))].map((warning) => ({ name, type, warning })),
  )
  const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? ['', title, ...lines] : [])
  terminal.print({ game: game.id, counts, skipped, warnings, ...(output !== undefined && { file: output }) }, () =>
    [
      gameTitle(game.id),
      ...columns(kinds.map(([kind, { length }]) => [t(kindLabel(game, kind)), String(length)])),
      ...section(terminal.say('convert.skipped'), byReason(skipped)),
      ...section(
        terminal.say('sheet.warnings'),
        byReason(warnings.map(({ name, warning }) => ({ name, reason: warning }))),
      ),
      ...(output === undefined ? [] : ['', terminal.say('convert.written', { file: output })]),
    ].join('\n'),
  )
}

export function define(command: Command, terminal: Terminal): void {
  command
    .argument(`<${terminal.say('convert.path')}...>`, terminal.say('convert.paths'))
    .option(`-o, --output <${terminal.say('value.file')}>`, terminal.say('convert.output'))
    .action((paths: string[], { output }: { output?: string }) => convert(paths, output, terminal))
}
