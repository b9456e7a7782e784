import { isRecord, own } from '../../engine/data.ts'
import type { Id } from '../../engine/state.ts'
import type { Commit } from '../../table/journal/journal.ts'
import { Unreadable } from '../../table/journal/rebuild.ts'
import { type Patches, patched, patchOf } from '../../table/patch.ts'
import type { Damage } from '../database/damage.ts'
import { unlessDamaged } from '../database/faults.ts'
import { asBytes, recordOf, textOf } from '../database/json.ts'
import type { Sqlite } from '../database/sqlite.ts'
import type { RowsAhead } from './read-ahead.ts'

/** Opening a campaign applies this many at most. */
const maxAmendments = 100

/** A command changes only a few fields of these, and a large fight is forty kilobytes. */
function isAmendable(key: string): boolean {
  return key === 'clock' || key.startsWith('character:') || key.startsWith('fight:')
}

interface Amendment {
  keys: string[]
  /** Empty, if its text is spoiled. */
  patches: Patches
  bytes: ArrayBuffer
}

function amendmentOf({ keys, bytes }: { keys: ArrayBuffer; bytes: ArrayBuffer }): Amendment {
  const patches = recordOf(bytes)
  const isSound = isRecord(patches) && !(patches instanceof Unreadable)
  return { keys: textOf(keys).split(' '), patches: isSound ? (patches as Patches) : {}, bytes }
}

/** If one of its two columns is spoiled, the other still tells whom it concerns. */
function namedIn({ keys, patches }: Amendment): string[] {
  return [...new Set([...keys, ...Object.keys(patches)])]
}

function amended(value: unknown, key: string, { patches, bytes }: Amendment): unknown {
  const patch = own(patches, key)
  try {
    if (patch && !(value instanceof Unreadable)) return patched({ [key]: value }, { [key]: patch })[key]
  } catch {
    // The patch does not fit the value, so one of them is spoiled.
  }
  return new Unreadable(`${value instanceof Unreadable ? value.text : JSON.stringify(value)}\n${textOf(bytes)}`)
}

/**
 * A campaign's state: a row for each entity, then the amendments that have yet to be folded into those rows.
 * An amendment holds one command's patches, so what a command writes does not grow with the entities that it changes.
 */
export class EntityRows {
  readonly #sqlite: Sqlite
  readonly #campaign: Id
  readonly #damage: Damage
  /** It only says when to fold, so it may be off after a write that failed. */
  #amendments = 0

  constructor(sqlite: Sqlite, campaign: Id, damage: Damage) {
    this.#sqlite = sqlite
    this.#campaign = campaign
    this.#damage = damage
  }

  /** An entity that cannot be read is `Unreadable`. */
  read(ahead?: RowsAhead): Map<string, unknown> {
    this.#damage.forgetRecords(this.#campaign)
    const entities = new Map(ahead ?? this.#rows())
    const amendments = unlessDamaged(() => this.#amendmentRows())
    if (!amendments) this.#damage.notePage()
    for (const amendment of amendments ?? []) {
      for (const key of namedIn(amendment))
        if (entities.has(key)) entities.set(key, amended(entities.get(key), key, amendment))
    }
    for (const [key, value] of entities) {
      // Any of these may be behind what was played.
      if (!amendments && isAmendable(key)) entities.set(key, new Unreadable(JSON.stringify(value)))
      if (entities.get(key) instanceof Unreadable) this.#damage.noteLoss(this.#campaign, 'records', key)
    }
    this.#amendments = amendments?.length ?? maxAmendments
    return entities
  }

  write({ entities, previous }: Commit): void {
    const played = [...entities.keys()].filter(isAmendable)
    const isKept = (key: string): boolean => isRecord(previous?.get(key)) && isRecord(entities.get(key))
    if (played.length === 0 || (this.#amendments < maxAmendments && played.every(isKept))) {
      this.#amend(played.map((key) => [key, previous?.get(key), entities.get(key)]))
      for (const [key, value] of entities) if (!isAmendable(key)) this.#set(key, value)
    } else this.#fold(entities, previous)
  }

  #rows(): [string, unknown][] {
    const from = (source: string, condition = '1', ...values: string[]): [string, unknown][] | undefined => {
      const select = `SELECT key, ${asBytes} FROM ${source} WHERE campaign = ? AND ${condition} ORDER BY position`
      const rows = unlessDamaged(() =>
        this.#sqlite.all<{ key: string; bytes: ArrayBuffer }>(select, this.#campaign, ...values),
      )
      if (!rows) this.#damage.notePage()
      return rows?.map(({ key, bytes }) => [key, recordOf(bytes)])
    }
    // The index alone has every key.
    const keys = (): { key: string }[] =>
      this.#sqlite.all('SELECT key FROM entities WHERE campaign = ? ORDER BY position', this.#campaign)
    return (
      from('entities') ??
      from('entities NOT INDEXED') ??
      keys().flatMap(({ key }) => from('entities', 'key = ?', key) ?? [[key, new Unreadable('')]])
    )
  }

  #amendmentRows(): Amendment[] {
    const select = `SELECT CAST(keys AS BLOB) AS keys, ${asBytes} FROM amendments WHERE campaign = ? ORDER BY position`
    return this.#sqlite.all<{ keys: ArrayBuffer; bytes: ArrayBuffer }>(select, this.#campaign).map(amendmentOf)
  }

  #amend(changes: readonly [key: string, before: unknown, after: unknown][]): void {
    const patches: Patches = {}
    for (const [key, before, after] of changes) {
      const patch = patchOf(before, after)
      if (patch) patches[key] = patch
    }
    const keys = Object.keys(patches).join(' ')
    if (keys === '') return
    const insert = `INSERT INTO amendments
      VALUES (?1, (SELECT ifnull(max(position), 0) + 1 FROM amendments WHERE campaign = ?1), ?2, ?3)`
    this.#sqlite.run(insert, this.#campaign, keys, JSON.stringify(patches))
    this.#amendments++
  }

  #fold(written: ReadonlyMap<string, unknown>, previous: ReadonlyMap<string, unknown> | undefined): void {
    const behind = new Set(this.#amendmentRows().flatMap(namedIn))
    const state = previous ?? this.read()
    for (const [key, value] of state) if (behind.has(key) && !written.has(key)) this.#set(key, value)
    for (const [key, value] of written) this.#set(key, value)
    this.#sqlite.run('DELETE FROM amendments WHERE campaign = ?', this.#campaign)
    this.#amendments = 0
  }

  #set(key: string, value: unknown): void {
    if (value === undefined) {
      this.#sqlite.run('DELETE FROM entities WHERE campaign = ? AND key = ?', this.#campaign, key)
      return
    }
    const upsert = 'INSERT INTO entities (campaign, key, json) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = ?3'
    this.#sqlite.run(upsert, this.#campaign, key, JSON.stringify(value))
  }
}
