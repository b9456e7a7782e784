import type { Sqlite } from '../database/sqlite.ts'
import { maxRows, oneStepOf, sizeOfRow, type TableShape, withoutForeignKeys } from './steps.ts'

const events = [
  ['INSERT', 'NEW'],
  ['UPDATE', 'NEW'],
  ['DELETE', 'OLD'],
] as const

/** Lists the rows that the tables change while the database is being copied, so that the copy can catch up. */
export class Changes {
  readonly #sqlite: Sqlite
  readonly #tables: readonly TableShape[]

  constructor(sqlite: Sqlite, tables: readonly TableShape[]) {
    this.#sqlite = sqlite
    this.#tables = tables
  }

  watch(): void {
    // No key has more than two columns, and none is ever updated.
    this.#sqlite.script('CREATE TEMP TABLE changed (position INTEGER PRIMARY KEY, name, size, key0, key1)')
    for (const table of this.#tables) {
      for (const [event, row] of events) {
        const [first, second = 'NULL'] = table.key.map((column) => `${row}.${column}`)
        const size = row === 'NEW' ? sizeOfRow(table, 'NEW.') : 0
        this.#sqlite.script(`CREATE TEMP TRIGGER ${table.name}_${event} AFTER ${event} ON main.${table.name} BEGIN
          INSERT INTO changed VALUES (NULL, '${table.name}', ${size}, ${first}, ${second}); END`)
      }
    }
  }

  /** Copies one step's worth of them to the schema `copy`. True if none is left. */
  catchUp(): boolean {
    const select = `SELECT position, name, size FROM changed ORDER BY position LIMIT ${maxRows + 1}`
    const waiting = this.#sqlite.all<{ position: number; name: string; size: number }>(select)
    const taken = oneStepOf(waiting)
    const last = taken.at(-1)?.position ?? 0
    withoutForeignKeys(this.#sqlite, () => {
      for (const { name, key } of this.#tables.filter((table) => taken.some((row) => row.name === table.name))) {
        const listed = `(${key}) IN
          (SELECT ${key.map((_, index) => `key${index}`)} FROM changed WHERE name = '${name}' AND position <= ?)`
        this.#sqlite.run(`DELETE FROM copy.${name} WHERE ${listed}`, last)
        this.#sqlite.run(`INSERT OR REPLACE INTO copy.${name} SELECT * FROM main.${name} WHERE ${listed}`, last)
      }
    })
    this.#sqlite.run('DELETE FROM changed WHERE position <= ?', last)
    return !this.#sqlite.exists('SELECT 1 FROM changed')
  }

  stop(): void {
    for (const { name } of this.#tables)
      for (const [event] of events) this.#sqlite.script(`DROP TRIGGER IF EXISTS temp.${name}_${event}`)
    this.#sqlite.script('DROP TABLE IF EXISTS temp.changed')
  }
}
