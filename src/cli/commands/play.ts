import type { Command } from 'commander'
import type { Entities } from '../../engine/entities.ts'
import { contextOf, entitiesOfKind } from '../../engine/entities.ts'
import { duration } from '../../engine/time/calendar.ts'
import { gameOfScene, playScene } from '../../table/files/scene.ts'
import { recap } from '../../table/narration/recap.ts'
import { addDiceOptions, type DiceOptions } from '../dice-options.ts'
import { wordedGame } from '../games.ts'
import type { Terminal } from '../terminal.ts'
import { withYaml } from '../yaml.ts'

function stateOf(entities: Entities): object {
  const byId = (kind: 'character' | 'fight'): object =>
    Object.fromEntries(entitiesOfKind(entities, kind).map((entity) => [entity.id, entity]))
  const { clock, settings } = contextOf(entities)
  return { clock, settings, world: entities.get('world'), characters: byId('character'), fights: byId('fight') }
}

async function play(terminal: Terminal, document: unknown, options: DiceOptions): Promise<void> {
  const game = await wordedGame(gameOfScene(document), terminal)
  const { table, entries, halts } = playScene(game, document, options)
  const t = await terminal.translator()
  const events = entries.filter(({ undone }) => !undone).flatMap((entry) => entry.events)
  const cutShort = halts
    .filter(({ resumed, remaining }) => !resumed && remaining !== 0)
    .map(({ command, remaining }) =>
      remaining === null
        ? terminal.say('play.groupHalted', { command })
        : terminal.say('play.halted', { command, span: t(duration(game.time, remaining)) }),
    )
  terminal.print({ game: game.id, events, state: stateOf(table.entities), halts }, () =>
    [recap(game, t, entries, { arithmetic: true }) || terminal.say('play.nothing'), ...cutShort].join('\n\n'),
  )
}

export function define(command: Command, terminal: Terminal): void {
  addDiceOptions(command, terminal)
    .argument(`<${terminal.say('value.file')}>`, terminal.say('play.file'))
    .action((path: string, options: DiceOptions) => withYaml(path, terminal, (value) => play(terminal, value, options)))
}
