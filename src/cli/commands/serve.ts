import type { Command } from 'commander'
import { en } from '../../server/messages/en.ts'
import { fr } from '../../server/messages/fr.ts'
import { en as storageEn } from '../messages/storage-en.ts'
import { fr as storageFr } from '../messages/storage-fr.ts'
import type { ServeFlags } from '../run-server.ts'
import type { Terminal } from '../terminal.ts'

export function portOption(command: Command, terminal: Terminal): Command {
  const port = (text: string): number =>
    /^\d+$/.test(text) && Number(text) <= 65_535 ? Number(text) : terminal.complain('misuse.port', { text })
  return command.option('--port <n>', terminal.say('serve.port'), port)
}

export function define(command: Command, terminal: Terminal): void {
  // An empty host would mean every address, and an empty folder the current one.
  const filled = (name: string) => (text: string) =>
    text.trim() ? text : terminal.complain('misuse.missingValue', { name })
  portOption(command, terminal)
    .option(`--host <${terminal.say('value.address')}>`, terminal.say('serve.host'), filled('--host'))
    .option(`--data <${terminal.say('value.folder')}>`, terminal.say('serve.data'), filled('--data'))
    .option(
      `--public-url <${terminal.say('value.address')}>`,
      { fr: storageFr, en: storageEn }[terminal.language]['option.publicUrl'],
    )
    .option('--revoke-links', terminal.say('serve.revokeLinks'))
    .action(async (flags: ServeFlags) => {
      const { json, language } = terminal
      terminal.catalogues.push({ fr, en }[language])
      const { serve } = await import('../run-server.ts')
      await serve(flags, json, language)
    })
}
