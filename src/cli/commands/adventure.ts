import type { Command } from 'commander'
import { printable } from '../../dice/notation/printable.ts'
import { contextOf } from '../../engine/entities.ts'
import { gameIds, gameTitle } from '../../games/index.ts'
import { readAdventure } from '../../table/adventure/reading/read.ts'
import { surveyOf } from '../../table/adventure/survey.ts'
import { bareEntities } from '../../table/campaign/new-entities.ts'
import { filesAt } from '../folder.ts'
import { wordedGame } from '../games.ts'
import type { Terminal } from '../terminal.ts'

export function define(command: Command, terminal: Terminal): void {
  command
    .argument(`<${terminal.say('value.path')}>`, terminal.say('adventure.path'))
    .option(`--game <${terminal.say('value.game')}>`, gameIds.join(', '))
    .action(async (path: string, options: { game?: string }) => {
      const id = options.game ?? terminal.complain('adventure.noGame', { games: gameIds.join(', ') })
      const game = await wordedGame(id, terminal)
      const { adventure, leftOut } = await readAdventure(game, await filesAt(path, terminal), gameTitle)
      const { checks, characters, unresolved } = await surveyOf(game, adventure, contextOf(bareEntities(game)))

      const t = await terminal.translator()
      const depths = new Map<string | undefined, number>()
      const pages = adventure.pages.map(({ key, title, parent }) => {
        depths.set(key, (depths.get(parent) ?? -1) + 1)
        return { title, depth: depths.get(key) ?? 0 }
      })
      const result = {
        ...{ game: game.id, name: adventure.name, pages, checks, characters },
        pictures: adventure.pictures.map(({ name }) => name),
        unresolved: unresolved.map(({ name }) => name),
        skipped: leftOut.map(({ name, reason }) => ({ name, reason: t(reason) })),
      }
      const section = (title: string, lines: readonly string[]): string[] =>
        lines.length > 0 ? [title, ...lines.map((line) => `  ${printable(line)}`)] : []
      const counted = (kind: 'pages' | 'checks' | 'characters' | 'pictures', lines: readonly string[]): string[] =>
        section(t(`adventure.${kind}`, { count: lines.length }), lines)
      terminal.print(result, () =>
        [
          counted(
            'pages',
            pages.map(({ title, depth }) => '  '.repeat(depth) + title),
          ),
          counted(
            'checks',
            checks.map(({ text }) => text),
          ),
          counted(
            'characters',
            characters.map(({ name }) => name),
          ),
          counted('pictures', result.pictures),
          section(
            t('adventure.unresolved'),
            unresolved.map(({ kind, name, page }) => `${name} — ${t(`unresolved.${kind}`, { page })}`),
          ),
          section(
            t('adventure.leftOut'),
            result.skipped.map(({ name, reason }) => `${name} — ${reason}`),
          ),
        ]
          .flat()
          .join('\n'),
      )
    })
}
