// Copies a draft among the campaigns, in writes short enough for the tables to play between them.

import type { Id } from '../../engine/state.ts'
import { isOfKind } from '../../table/entities.ts'
import { lastSeq } from '../../table/journal/journal.ts'
import { hashOf } from '../../table/showing/bytes.ts'
import type { Picture } from '../../table/showing/picture.ts'
import { portraitBytes } from '../../table/showing/portraits.ts'
import type { Sqlite } from '../database/sqlite.ts'
import { unfinished } from '../summaries.ts'
import { removeRows } from '../upkeep/erase.ts'
import { step } from '../upkeep/steps.ts'
import type { DiskDraft } from './draft.ts'

/** A campaign is listed by its entity `campaign`. Until the last write, that has a key which no file can give. */
const hiddenKey = '\tcampaign'

export class Imports {
  readonly #sqlite: Sqlite
  readonly #wallClock: () => number

  constructor(sqlite: Sqlite, wallClock: () => number) {
    this.#sqlite = sqlite
    this.#wallClock = wallClock
  }

  /** Yields the share that is done, between two writes. Nobody sees the campaign until `finish`. */
  *copy(id: Id, game: string, draft: DiskDraft): Generator<number> {
    this.#sqlite.run('INSERT INTO campaigns (id, game, played_at) VALUES (?, ?, ?)', id, game, unfinished)
    const keys = draft.keys()
    const total = keys.length + lastSeq(draft)
    const rows = this.#rows(id, draft, keys)
    for (let done = 0; done < total; yield done / total) {
      this.#sqlite.transaction(() => {
        for (let bytes = 0; bytes < step.bytes && done < total; done++) bytes += rows.next().value + step.perRow
      })
    }
  }

  finish(id: Id): void {
    this.#sqlite.transaction(() => {
      this.#sqlite.run(`UPDATE entities SET key = 'campaign' WHERE campaign = ? AND key = ?`, id, hiddenKey)
      this.#sqlite.run('UPDATE campaigns SET played_at = ? WHERE id = ?', Math.floor(this.#wallClock()), id)
    })
  }

  /** The imports that a crash has cut short, or that are under way. */
  unfinished(): Id[] {
    const select = `SELECT id FROM campaigns WHERE played_at = ?
      AND NOT EXISTS (SELECT 1 FROM entities WHERE campaign = id AND key = 'campaign')`
    return this.#sqlite.all<{ id: Id }>(select, unfinished).map(({ id }) => id)
  }

  /** Removes what `copy` has written, and yields between two writes. */
  abandon(id: Id): Generator<void> {
    return removeRows(this.#sqlite, id)
  }

  /** Writes an entity or an entry at each step, and yields its size. */
  *#rows(id: Id, draft: DiskDraft, keys: readonly string[]): Generator<number> {
    for (const key of keys) yield this.#addEntity(id, draft, key)
    for (let page = draft.rowsAfter(0); page.length > 0; page = draft.rowsAfter(page.at(-1)?.seq ?? 0)) {
      for (const entry of page) {
        this.#sqlite.run('INSERT INTO entries VALUES (?, ?, ?, ?)', id, entry.seq, entry.id, entry.json)
        yield entry.json.length
      }
    }
  }

  /** With the bytes that it names. A portrait's are put among the pictures now, or the first opening would be long. */
  #addEntity(id: Id, draft: DiskDraft, key: string): number {
    let json = draft.entityText(key) ?? ''
    let size = json.length
    if (isOfKind(key, 'picture')) {
      const { hash } = JSON.parse(json) as Picture
      size += this.#addPicture(id, hash, draft.picture(hash) ?? new Uint8Array())
    }
    const portrait = isOfKind(key, 'portrait') && portraitBytes(JSON.parse(json))
    if (portrait) {
      const hash = hashOf(portrait)
      this.#addPicture(id, hash, portrait)
      json = JSON.stringify(hash)
    }
    const insert = 'INSERT INTO entities (campaign, key, json) VALUES (?, ?, ?)'
    this.#sqlite.run(insert, id, key === 'campaign' ? hiddenKey : key, json)
    return size
  }

  #addPicture(id: Id, hash: string, bytes: Uint8Array): number {
    this.#sqlite.run('INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)', id, hash, bytes)
    return bytes.length
  }
}
