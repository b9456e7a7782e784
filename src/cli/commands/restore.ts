import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import { printable } from '../../dice/notation/printable.ts'
import { backupsIn, latestFirst } from '../../store/backups/backups.ts'
import { campaignsInBackup } from '../../store/backups/contents.ts'
import { restoreBackup } from '../../store/backups/restore.ts'
import { fileIn } from '../../store/database/open.ts'
import { textColumns } from '../columns.ts'
import { dated, type FolderOption, onDataFolder, withStore } from '../data-folder.ts'
import type { Terminal } from '../terminal.ts'
import { refuse, type Translator } from '../words.ts'

function list(folder: string, terminal: Terminal, t: Translator): void {
  const backups = latestFirst(backupsIn(folder), Date.now())
  const cells = backups.map(({ name, madeAt, reason }) => [name, dated(t, madeAt), t(`backup.reason.${reason}`)])
  terminal.print(backups, () =>
    [t('restore.list', { count: backups.length, folder }), ...textColumns(cells)].join('\n'),
  )
}

export async function define(command: Command, terminal: Terminal): Promise<void> {
  const t = await onDataFolder(command, terminal)
  command
    .argument(`[${t('value.backup')}]`, t('restore.backup'))
    .action(async (wanted: string | undefined, { data }: FolderOption) => {
      if (wanted === undefined) return list(data, terminal, t)
      const file = backupsIn(data).find(({ name }) => name === wanted)?.file ?? resolve(wanted)
      if (!existsSync(file) || !statSync(file).isFile()) refuse('noSuchBackup', { name: printable(wanted) })
      const former = restoreBackup(data, file, Date.now())
      const campaigns = await withStore(data, (store) => store.campaigns().length)
      for (const { name, losses } of campaignsInBackup(fileIn(data)))
        if (losses) terminal.warn(t('restore.damaged', { name: printable(name) }))
      terminal.print({ file, campaigns, former }, () =>
        [t('restore.done', { campaigns }), ...(former ? [t('restore.former', { former })] : [])].join('\n'),
      )
    })
}
