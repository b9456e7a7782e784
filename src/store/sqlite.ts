// The only module that touches libsql, which aborts the process when it is handed a boolean, or a Buffer outside a list.
import Database from 'libsql'

type Value = string | number | Uint8Array | null

export class Sqlite {
  readonly #database: Database.Database
  readonly #statements = new Map<string, Database.Statement<[Value[]]>>()

  constructor(file: string) {
    this.#database = new Database(file)
  }

  /** Runs statements that take no values. */
  script(sql: string): void {
    this.#database.exec(sql)
  }

  run(sql: string, ...values: Value[]): void {
    this.#prepared(sql).run(bindable(values))
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(bindable(values)) as Row[]
  }

  exists(sql: string, ...values: Value[]): boolean {
    return this.#prepared(sql).get(bindable(values)) !== undefined
  }

  /** All or nothing. Inside another transaction, it reaches the disk with that one. */
  transaction<T>(work: () => T): T {
    const isInner = this.#database.inTransaction
    this.run(isInner ? 'SAVEPOINT part' : 'BEGIN IMMEDIATE')
    try {
      const result = work()
      this.run(isInner ? 'RELEASE part' : 'COMMIT')
      return result
    } catch (thrown) {
      // SQLite rolls back by itself on some errors, such as a full disk.
      if (this.#database.inTransaction) this.script(isInner ? 'ROLLBACK TO part; RELEASE part' : 'ROLLBACK')
      throw thrown
    }
  }

  close(): void {
    this.#statements.clear()
    this.#database.close()
  }

  #prepared(sql: string): Database.Statement<[Value[]]> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare<[Value[]]>(sql)
    this.#statements.set(sql, statement)
    return statement
  }
}

function bindable(values: Value[]): Value[] {
  for (const value of values) {
    if (value instanceof Uint8Array) continue
    // Text would be cut at a NUL.
    const fits = typeof value === 'string' ? !value.includes('\0') : value === null || Number.isFinite(value)
    if (!fits) throw new TypeError(`SQLite cannot take this ${typeof value}`)
  }
  return values
}
