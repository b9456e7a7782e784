import { setFlagsFromString } from 'node:v8'
import { printable } from '../dice/notation/printable.ts'
import { Refusal } from '../engine/words/label.ts'
import { type Language, translator } from '../engine/words/translate.ts'
import { en } from '../server/messages/en.ts'
import { fr } from '../server/messages/fr.ts'
import { type RunningServer, type ServerOptions, startServer } from '../server/server.ts'
import { en as storageEn } from '../table/messages/host/storage-en.ts'
import { fr as storageFr } from '../table/messages/host/storage-fr.ts'
import { giveLinks } from './desktop/running-server.ts'
import type { Translator } from './words.ts'

export type ServeFlags = Pick<ServerOptions, 'port' | 'host' | 'data' | 'publicUrl' | 'revokeLinks'>

// SIGHUP is a terminal that closes, also on Windows, where SIGBREAK is Ctrl+Break.
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const

function banner({ link, data, network }: RunningServer, language: Language): string {
  const say: Translator = translator(language, [{ fr, en }[language]])
  const lines = [say('serve.ready'), '', `  ${link}`, '', say('serve.data', { folder: data })]
  if (network.addresses.length > 0) lines.push(say('serve.network', { addresses: network.addresses.join(', ') }))
  else if (network.open) lines.push(say('serve.networkAbsent'))
  const url = network.publicUrl
  if (url) lines.push(say('serve.public', { url }), '', `  ${url}${new URL(link).hash}`, '')
  return [...lines, say('serve.stop')].join('\n')
}

/** Runs the server until it is told to stop. A refused start throws a `Refusal`. */
export async function serve(
  flags: ServeFlags,
  json: boolean,
  language: Language,
  announce = (server: RunningServer): void =>
    console.log(
      json ? JSON.stringify({ link: server.link, port: server.port, data: server.data }) : banner(server, language),
    ),
): Promise<void> {
  const say: Translator = translator(language, [{ fr: storageFr, en: storageEn }[language], { fr, en }[language]])
  // A failed backup is the host's business, and is worded. Anything else keeps its stack.
  const report = (fault: unknown): void =>
    console.error(fault instanceof Refusal ? printable(say(fault.reason)) : fault)
  // Each full garbage collection delays every table. Letting the heap grow further between two makes them rarer.
  setFlagsFromString('--heap-growing-percent=150')
  const server = await startServer({ ...flags, report })
  // Still heard while closing: under `npm start`, one Ctrl+C arrives twice.
  const stopped = new Promise((stop) => {
    for (const signal of stopSignals) process.on(signal, stop)
  })
  const stopGivingLinks = giveLinks(server.data, server.linkForOnce)
  announce(server)
  await Promise.race([stopped, server.quitted])
  stopGivingLinks()
  await server.close()
}
