// The only module that touches SQLite: Node's own, or libsql where Node has none. Both give the same rows and errors.
import { createRequire } from 'node:module'

type Value = string | number | Uint8Array | null

interface Statement {
  run(...values: unknown[]): unknown
  all(...values: unknown[]): Record<string, unknown>[]
  get(...values: unknown[]): unknown
}

interface Database {
  /** Node's name. */
  readonly isTransaction?: boolean
  /** libsql's name. */
  readonly inTransaction?: boolean
  exec(sql: string): unknown
  prepare(sql: string): Statement
  close(): unknown
}

type Driver = new (file: string, options?: object) => Database

function nodeDriver(): Driver | undefined {
  // Node 22 warns that the module is experimental as it loads, which a GM can do nothing about.
  const { emitWarning } = process
  process.emitWarning = () => {}
  const builtIn = process.getBuiltinModule('node:sqlite') as { DatabaseSync: Driver } | undefined
  process.emitWarning = emitWarning
  if (!builtIn) return undefined
  // Before Node 22.16, it cannot say whether a transaction is open.
  const probe = new builtIn.DatabaseSync(':memory:')
  const isComplete = 'isTransaction' in probe
  probe.close()
  return isComplete ? builtIn.DatabaseSync : undefined
}

const NodeDatabase = nodeDriver()
const require = createRequire(import.meta.url)

function open(file: string): Database {
  // Later versions of Node are defensive by default, which forbids reading around a damaged schema.
  if (NodeDatabase) return new NodeDatabase(file, { defensive: false })
  const Libsql: Driver = require('libsql')
  return new Libsql(file)
}

/** SQLite's primary result codes, from 1: https://sqlite.org/rescode.html */
const resultCodes = `ERROR INTERNAL PERM ABORT BUSY LOCKED NOMEM READONLY INTERRUPT IOERR CORRUPT NOTFOUND FULL CANTOPEN
  PROTOCOL EMPTY SCHEMA TOOBIG CONSTRAINT MISMATCH MISUSE NOLFS AUTH FORMAT RANGE NOTADB`.split(/\s+/)

/** Gives an error of SQLite's a `code` such as `SQLITE_FULL`, whichever driver threw it. */
function withCodes<T>(work: () => T): T {
  try {
    return work()
  } catch (thrown) {
    const error = thrown as Error & { code?: string; errcode?: number; rawCode?: number }
    // When it cannot open a file, libsql has the number in its message alone.
    const result = error.errcode || error.rawCode || Number(/^ConnectionFailed.*: (\d+)"\)$/.exec(error.message)?.[1])
    const name = resultCodes[(result & 0xff) - 1]
    if (name) error.code = `SQLITE_${name}`
    throw error
  }
}

export class Sqlite {
  #database: Database | undefined
  readonly #statements = new Map<string, Statement>()

  constructor(file: string) {
    this.#database = withCodes(() => open(file))
  }

  /** Runs statements that take no values. */
  script(sql: string): void {
    withCodes(() => this.#open.exec(sql))
  }

  run(sql: string, ...values: Value[]): void {
    withCodes(() => this.#prepared(sql).run(...bindable(values)))
  }

  /** A blob comes as an `ArrayBuffer`. */
  all<Row>(sql: string, ...values: Value[]): Row[] {
    const rows = withCodes(() => this.#prepared(sql).all(...bindable(values)))
    return (NodeDatabase ? rows.map(plainRow) : rows) as Row[]
  }

  exists(sql: string, ...values: Value[]): boolean {
    return withCodes(() => this.#prepared(sql).get(...bindable(values))) !== undefined
  }

  /** All or nothing. Inside another transaction, it reaches the disk with that one. */
  transaction<T>(work: () => T): T {
    const isInner = this.#isInTransaction
    this.run(isInner ? 'SAVEPOINT part' : 'BEGIN IMMEDIATE')
    try {
      const result = work()
      this.run(isInner ? 'RELEASE part' : 'COMMIT')
      return result
    } catch (thrown) {
      // SQLite rolls back by itself on some errors, such as a full disk.
      if (this.#isInTransaction) this.script(isInner ? 'ROLLBACK TO part; RELEASE part' : 'ROLLBACK')
      throw thrown
    }
  }

  close(): void {
    this.#statements.clear()
    this.#database?.close()
    this.#database = undefined
  }

  /** After `close`: whoever holds this object now works on that file. */
  reopen(file: string): void {
    this.#database = withCodes(() => open(file))
  }

  get #open(): Database {
    if (!this.#database) throw new TypeError('The database is closed')
    return this.#database
  }

  get #isInTransaction(): boolean {
    return Boolean(this.#open.isTransaction ?? this.#open.inTransaction)
  }

  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#open.prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }
}

/** Node gives rows with no prototype, and each blob as a view of a buffer of its own. */
function plainRow(row: Record<string, unknown>): Record<string, unknown> {
  const plain = { ...row }
  for (const [column, value] of Object.entries(plain)) if (value instanceof Uint8Array) plain[column] = value.buffer
  return plain
}

/** libsql aborts the process when it is handed a boolean, or a Buffer outside a list. */
function bindable(values: Value[]): unknown[] {
  for (const value of values) {
    if (value instanceof Uint8Array) continue
    // Text would be cut at a NUL.
    const fits = typeof value === 'string' ? !value.includes('\0') : value === null || Number.isFinite(value)
    if (!fits) throw new TypeError(`SQLite cannot take this ${typeof value}`)
  }
  return NodeDatabase ? values : [values]
}
