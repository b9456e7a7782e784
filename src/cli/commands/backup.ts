import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import { existing, type FolderOption, onDataFolder, withStore } from '../data-folder.ts'
import type { Terminal } from '../terminal.ts'
import { refuse } from '../words.ts'

export async function define(command: Command, terminal: Terminal): Promise<void> {
  const t = await onDataFolder(command, terminal)
  command
    .option(`-o, --output <${terminal.say('value.file')}>`, t('backup.output'), (text) => resolve(text))
    .action(({ data, output }: FolderOption & { output?: string }) =>
      withStore(existing(data), (store) => {
        if (output !== undefined && existsSync(output)) refuse('fileExists', { file: output })
        const result = { file: store.backUp('manual', output), campaigns: store.campaigns().length }
        terminal.print(result, () => t('backup.done', result))
      }),
    )
}
