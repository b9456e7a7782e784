import { once } from 'node:events'
import { existsSync, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import type { Command } from 'commander'
import { printable } from '../../dice/notation/printable.ts'
import { gameTitle, loadGame } from '../../games/index.ts'
import { filePieces } from '../../server/transfers/exporting.ts'
import type { Store } from '../../store/store.ts'
import { liveSurroundings } from '../../table/campaign/create.ts'
import { type CampaignSource, nothingWritten } from '../../table/files/campaign-file.ts'
import type { CampaignSummary, LeftOut } from '../../table/routes.ts'
import { textColumns } from '../columns.ts'
import { dated, existing, type FolderOption, onDataFolder, withStore } from '../data-folder.ts'
import { interruptibly } from '../interruption.ts'
import { showProgress } from '../progress.ts'
import type { Terminal } from '../terminal.ts'
import { refuse, type Translator } from '../words.ts'

const loosely = new Intl.Collator('fr', { sensitivity: 'base', ignorePunctuation: true })

function campaignCalled(campaigns: readonly CampaignSummary[], wanted: string): CampaignSummary {
  const exact = campaigns.filter(({ id, name }) => id === wanted || name === wanted)
  const found = exact.length > 0 ? exact : campaigns.filter(({ name }) => loosely.compare(name, wanted) === 0)
  const name = printable(wanted)
  if (found.length > 1) refuse('severalCampaigns', { name, ids: found.map(({ id }) => id).join(', ') })
  return found[0] ?? refuse('noSuchCampaign', { name })
}

function list(store: Store, terminal: Terminal, t: Translator): void {
  const campaigns = store.campaigns()
  const cells = campaigns.map(({ id, name, game, playedAt }) => [
    id,
    printable(name),
    gameTitle(game),
    dated(t, playedAt),
  ])
  terminal.print(campaigns, () => [t('export.list', { count: campaigns.length }), ...textColumns(cells)].join('\n'))
}

async function save(file: string, pieces: AsyncIterable<string>): Promise<void> {
  try {
    await writeFile(file, pieces, { flag: 'wx', mode: 0o600, flush: true })
  } catch (thrown) {
    const { code } = thrown as NodeJS.ErrnoException
    if (code === 'EEXIST') refuse('fileExists', { file })
    if (existsSync(file)) rmSync(file)
    if (code === undefined || code.startsWith('SQLITE_')) throw thrown
    refuse('cannotWrite', { file, cause: code })
  }
}

/** To a new file, or to standard output for `-`, no faster than its reader takes it. */
async function write(source: CampaignSource, output: string, t: Translator): Promise<LeftOut> {
  const written = nothingWritten()
  await interruptibly(async (signal) => {
    async function* pieces(): AsyncGenerator<string> {
      for await (const piece of filePieces(source, written, signal)) {
        if (output !== '-' || !process.stdout.isTTY) showProgress(written.share, t('transfer.writing'))
        yield piece
      }
    }
    if (output !== '-') return save(output, pieces())
    for await (const piece of pieces())
      if (!process.stdout.write(piece)) await once(process.stdout, 'drain', { signal })
  })
  return written.leftOut
}

export async function define(command: Command, terminal: Terminal): Promise<void> {
  const t = await onDataFolder(command, terminal)
  command
    .argument(`[${t('value.campaign')}]`, t('export.campaign'))
    .option(`-o, --output <${terminal.say('value.file')}>`, t('export.output'))
    .action((wanted: string | undefined, { data, output = '-' }: FolderOption & { output?: string }) =>
      withStore(existing(data), async (store) => {
        if (wanted === undefined) return output === '-' ? list(store, terminal, t) : refuse('whichCampaign')
        const { id, name, game } = campaignCalled(store.campaigns(), wanted)
        // Opening mends whatever is spoiled, which no import would take.
        store.open(await loadGame(game), id, liveSurroundings(Date.now))
        const leftOut = await write(store.ledger(id), output, t)
        if (Object.values(leftOut).some(Boolean)) terminal.warn(t('transfer.leftOut', leftOut))
        if (output === '-') return
        terminal.print({ id, name, game, file: output }, () =>
          t('export.done', { name: printable(name), file: output }),
        )
      }),
    )
}
