import type { Command } from 'commander'
import { printable } from '../../dice/notation/printable.ts'
import { gameTitle, loadGame } from '../../games/index.ts'
import { randomId } from '../../table/campaign/ids.ts'
import { previewOf, readCampaignFile } from '../../table/files/campaign-file.ts'
import { type CampaignPreview, campaignMegabytes } from '../../table/routes.ts'
import { type FolderOption, onDataFolder, withStore } from '../data-folder.ts'
import { readText } from '../input.ts'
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

export async function define(command: Command, terminal: Terminal): Promise<void> {
  const t = await onDataFolder(command, terminal)
  command
    .argument(`<${terminal.say('value.file')}>`, t('import.file'))
    .option('--preview', t('import.preview'))
    .action(async (path: string, options: FolderOption & { preview?: true }) => {
      const file = await readCampaignFile(await readText(path, terminal, campaignMegabytes), async (id) => {
        const game = await loadGame(id)
        terminal.catalogues.push(await game.wording(terminal.language))
        return game
      })
      const id = options.preview ? null : randomId()
      if (id) await withStore(options.data, (store) => store.importCampaign(id, file))
      const preview = previewOf(file)
      const outcome = id ? t('import.done', { folder: options.data }) : t('import.previewed')
      terminal.print({ id, ...preview }, () => [...described(preview, t), outcome].join('\n'))
    })
}
