// What a double-click does, for a GM who has never seen a terminal.
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline/promises'
import { Refusal } from '../../engine/words/label.ts'
import type { RunningServer } from '../../server/server.ts'
import { isRefusal } from '../../server/words.ts'
import { backupsIn, latestFirst } from '../../store/backups/backups.ts'
import { restoreBackup } from '../../store/backups/restore.ts'
import { dated } from '../data-folder.ts'
import { serve } from '../run-server.ts'
import { Complaint, type Terminal } from '../terminal.ts'
import type { Translator } from '../words.ts'
import { showOnDesktop } from './browser.ts'
import { askForLink } from './running-server.ts'

export interface Opening {
  port: number
  data: string
  terminal: Terminal
  t: Translator
}

/** How long a folder may be held by something that does not answer. */
const timeoutMs = 10_000

async function announce(server: RunningServer, { port, terminal, t }: Opening): Promise<void> {
  const { link, data, network } = server
  const lines = [
    t('open.ready'),
    '',
    t('open.link'),
    `  ${link}`,
    '',
    t('serve.data', { folder: data }),
    ...(port === 0 || port === server.port ? [] : [t('open.otherPort', { port: `${port}`, other: `${server.port}` })]),
    ...(network.addresses.length > 0 ? [t('serve.network', { addresses: network.addresses.join(', ') })] : []),
    '',
    t('open.stop'),
  ]
  terminal.print({ link, port: server.port, data }, () => lines.join('\n'), /^Paravent.*/)
  if (!(await showOnDesktop(server.linkForOnce()))) terminal.warn(`\n${t('open.noBrowser')}`)
}

/** Browsers keep their seats by address, so the same few ports are tried each time, before any free one. */
async function serveOnFreePort(opening: Opening): Promise<void> {
  const { port: wanted, data, terminal } = opening
  for (const port of [wanted, wanted + 1, wanted + 2, wanted + 3, 0]) {
    try {
      return await serve({ port, data }, terminal.json, terminal.language, (server) => void announce(server, opening))
    } catch (thrown) {
      if (port === 0 || !isRefusal(thrown, 'portBusy', 'portForbidden')) throw thrown
    }
  }
}

async function serveOrJoin(opening: Opening): Promise<void> {
  const { data, terminal, t } = opening
  const deadline = performance.now() + timeoutMs
  do {
    try {
      return await serveOnFreePort(opening)
    } catch (thrown) {
      if (!isRefusal(thrown, 'folderInUse')) throw thrown
    }
    const link = await askForLink(data)
    if (link) {
      terminal.print({ link, port: Number(new URL(link).port), data }, () => t('open.running'))
      if (await showOnDesktop(link)) return
      throw new Complaint(`${t('open.link')}\n  ${link}`)
    }
  } while (performance.now() < deadline)
  throw new Complaint(t('open.noAnswer', { folder: data }))
}

/** Offers each backup in turn, latest first, and says whether one was put in place. */
async function offerBackups({ data, terminal, t }: Opening): Promise<boolean> {
  // The file that a restore or a repair has replaced may well be damaged.
  const backups = backupsIn(data).filter(({ reason }) => !reason.startsWith('before-re'))
  for (const { file, madeAt } of latestFirst(backups, Date.now())) {
    const prompt = createInterface(process.stdin, process.stderr)
    const answer = await prompt.question(`\n${t('open.restore', { date: dated(t, madeAt) })} `).catch(() => '')
    prompt.close()
    if (!/^\s*(o|oui|y|yes)\s*$/i.test(answer)) return false
    try {
      restoreBackup(data, file, Date.now())
      return true
    } catch (thrown) {
      if (!isRefusal(thrown, 'badBackup')) throw thrown
      terminal.warn(t(thrown.reason))
    }
  }
  return false
}

/** Some file managers run a program with no window, where a failure would go unseen. */
async function showFailure(thrown: unknown, { t }: Opening): Promise<void> {
  const cause = thrown instanceof Refusal ? t(thrown.reason) : thrown instanceof Complaint ? thrown.message : thrown
  const file = join(mkdtempSync(join(tmpdir(), 'paravent-')), 'Paravent.txt')
  writeFileSync(file, `${t('open.failed')}\n\n${cause}\n`)
  await showOnDesktop(file)
}

/** Starts the server and shows its host's page, or shows that of the server that is running already. */
export async function openTable(opening: Opening): Promise<void> {
  try {
    await serveOrJoin(opening)
  } catch (thrown) {
    if (process.stdin.isTTY && isRefusal(thrown, 'damagedDatabase')) {
      opening.terminal.warn(opening.t('open.damaged', { folder: opening.data }))
      if (await offerBackups(opening)) return openTable(opening)
    }
    // Whatever else goes wrong in showing it, the first failure is the one to report.
    if (!process.stderr.isTTY) await showFailure(thrown, opening).catch(() => undefined)
    throw thrown
  }
}
