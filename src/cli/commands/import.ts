import { createReadStream, existsSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { addAbortSignal } from 'node:stream'
import type { Command } from 'commander'
import { printable } from '../../dice/notation/printable.ts'
import type { Game } from '../../engine/game.ts'
import type { Id } from '../../engine/state.ts'
import { gameTitle } from '../../games/index.ts'
import {
  addChecked,
  type Checked,
  clearUnfinished,
  readUpload,
  type Upload,
  type Watcher,
} from '../../server/transfers/importing.ts'
import { explained } from '../../store/database/open.ts'
import { randomId } from '../../table/campaign/ids.ts'
import type { CampaignPreview } from '../../table/routes.ts'
import { type FolderOption, onDataFolder, withStore } from '../data-folder.ts'
import { wordedGame } from '../games.ts'
import { complainOf } from '../input.ts'
import { interruptibly } from '../interruption.ts'
import { showProgress } from '../progress.ts'
import type { Terminal } from '../terminal.ts'
import type { Translator } from '../words.ts'

function described({ name, game, party, ...counts }: CampaignPreview, t: Translator): string[] {
  const facts = [
    party.length > 0 && t('preview.party', { party: printable(party.join(', ')) }),
    t('preview.size', counts),
    counts.fights > 0 && t('preview.fights', counts),
    counts.pending > 0 && t('preview.pending', counts),
    counts.seats > 0 && t('preview.seats', counts),
  ]
  return [`${printable(name)} — ${gameTitle(game)}`, ...facts.filter(Boolean).map((fact) => `  ${fact}`)]
}

/** A file, or standard input for `-`. */
function uploadOf(path: string, terminal: Terminal, signal: AbortSignal): Upload {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield* addAbortSignal(signal, path === '-' ? process.stdin : createReadStream(path))
    } catch (thrown) {
      complainOf(thrown, path, terminal)
    }
  }
  return { chunks: chunks(), size: path !== '-' && existsSync(path) ? statSync(path).size : undefined }
}

function add(data: string, checked: Checked, watcher: Watcher): Promise<Id> {
  return withStore(data, async (store) => {
    await clearUnfinished(store)
    const id = randomId()
    return addChecked(store, id, checked, watcher, () => id)
  })
}

export async function define(command: Command, terminal: Terminal): Promise<void> {
  const t = await onDataFolder(command, terminal)

  async function run(path: string, options: FolderOption & { preview?: true }, signal: AbortSignal): Promise<void> {
    const { data } = options
    const watcher: Watcher = { signal, onProgress: ({ step, share }) => showProgress(share, t(`transfer.${step}`)) }
    // A file that is refused, or only previewed, must not create the data folder.
    const folder = !options.preview && existsSync(data) ? data : tmpdir()
    const loadGame = (id: string): Promise<Game> => wordedGame(id, terminal)
    const checked = await readUpload(uploadOf(path, terminal, signal), folder, loadGame, watcher).catch((thrown) => {
      throw explained(thrown, folder)
    })
    try {
      const id = options.preview ? null : await add(data, checked, watcher)
      const outcome = id ? t('import.done', { folder: data }) : t('import.previewed')
      showProgress(undefined)
      terminal.print({ id, ...checked.preview }, () => [...described(checked.preview, t), outcome].join('\n'))
    } finally {
      checked.draft.discard()
    }
  }

  command
    .argument(`<${terminal.say('value.file')}>`, t('import.file'))
    .option('--preview', t('import.preview'))
    .action((path: string, options: FolderOption) => interruptibly((signal) => run(path, options, signal)))
}
