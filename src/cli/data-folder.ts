// What the commands that work on the data folder share.
import { resolve } from 'node:path'
import type { Command } from 'commander'
import { en as serverEn } from '../server/messages/en.ts'
import { fr as serverFr } from '../server/messages/fr.ts'
import { backupsIn } from '../store/backups/backups.ts'
import { sizeOf } from '../store/database/files.ts'
import { explained, fileIn } from '../store/database/open.ts'
import { defaultFolder } from '../store/folder.ts'
import { Store } from '../store/store.ts'
import { en } from './messages/storage-en.ts'
import { fr } from './messages/storage-fr.ts'
import type { Terminal } from './terminal.ts'
import { refuse, type Translator } from './words.ts'

export interface FolderOption {
  data: string
}

/** Adds `--data`, and gives the words of these commands. */
export function onDataFolder(command: Command, terminal: Terminal): Promise<Translator> {
  terminal.catalogues.push(...{ fr: [serverFr, fr], en: [serverEn, en] }[terminal.language])
  const folder = (text: string): string =>
    text.trim() ? resolve(text) : terminal.complain('misuse.missingValue', { name: '--data' })
  command
    .option(`--data <${terminal.say('value.folder')}>`, terminal.say('serve.data'), folder)
    .setOptionValue('data', defaultFolder())
  return terminal.translator()
}

/** So that a misspelt folder is not quietly created. */
export function existing(folder: string): string {
  if (sizeOf(fileIn(folder)) > 0) return folder
  return backupsIn(folder).length > 0 ? refuse('foundEmpty', { file: fileIn(folder) }) : refuse('noData', { folder })
}

export async function withStore<T>(folder: string, work: (store: Store) => T | Promise<T>): Promise<T> {
  const store = new Store(folder, Date.now)
  try {
    return await work(store)
  } catch (thrown) {
    throw explained(thrown, folder)
  } finally {
    store.close()
  }
}

export function dated(t: Translator, time: number): string {
  return new Intl.DateTimeFormat(t.language, { dateStyle: 'medium', timeStyle: 'short' }).format(time)
}
