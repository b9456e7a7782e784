import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import type { Store } from '../../store/store.ts'
import { existing, type FolderOption, onDataFolder, withStore } from '../data-folder.ts'
import { interruptibly } from '../interruption.ts'
import { showProgress } from '../progress.ts'
import type { Terminal } from '../terminal.ts'
import { refuse } from '../words.ts'

/** Ctrl+C leaves no half-written file. */
async function backUp({ upkeep }: Store, output: string | undefined): Promise<string> {
  let file = ''
  await interruptibly(async (signal) => {
    signal.addEventListener('abort', () => upkeep.stop(0))
    const timer = setInterval(() => showProgress(upkeep.job?.share), 100)
    file = await upkeep.backUp('manual', output).finally(() => clearInterval(timer))
  })
  return file
}

export async function define(command: Command, terminal: Terminal): Promise<void> {
  const t = await onDataFolder(command, terminal)
  command
    .option(`-o, --output <${terminal.say('value.file')}>`, t('backup.output'), (text) => resolve(text))
    .action(({ data, output }: FolderOption & { output?: string }) =>
      withStore(existing(data), async (store) => {
        if (output !== undefined && existsSync(output)) refuse('fileExists', { file: output })
        const file = await backUp(store, output)
        const losses = store.upkeep.damage.losses()
        for (const { id, name } of store.everyCampaign())
          if (losses[id]) terminal.warn(t('refusal.campaignDamaged', { name, ...losses[id] }))
        const result = { file, campaigns: store.campaigns().length }
        terminal.print(result, () => t('backup.done', result))
      }),
    )
}
