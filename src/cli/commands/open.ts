import type { Command } from 'commander'
import { type FolderOption, onDataFolder } from '../data-folder.ts'
import { en } from '../messages/open-en.ts'
import { fr } from '../messages/open-fr.ts'
import type { Terminal } from '../terminal.ts'
import { portOption } from './serve.ts'

export async function define(command: Command, terminal: Terminal): Promise<void> {
  terminal.catalogues.push({ fr, en }[terminal.language])
  const t = await onDataFolder(command, terminal)
  portOption(command, terminal).action(async ({ port = 7777, data }: FolderOption & { port?: number }) => {
    const { openTable } = await import('../desktop/open-table.ts')
    await openTable({ port, data, terminal, t })
  })
}
