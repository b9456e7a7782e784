import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, statfsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Sqlite } from './sqlite.ts'

/** Node's own recursion fails on a Windows drive's root, although it is there, and calls a read-only disk missing. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return
  if (dirname(folder) !== folder) makeFolder(dirname(folder))
  mkdirSync(folder, { mode: 0o700 })
}

/** Waits until the file is on the disk itself. */
export function flush(file: string): void {
  const descriptor = openSync(file, 'r+')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** 0 if there is no such file. */
export function sizeOf(file: string): number {
  const stats = existsSync(file) ? statSync(file) : undefined
  return stats?.isFile() ? stats.size : 0
}

export function freeBytes(folder: string): number {
  const { bavail, bsize, blocks } = statfsSync(folder)
  // Some network drives do not know their size.
  return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize
}

/** A name by which SQLite opens the file with these options. A network share must not pass for a URL's host. */
export function uriOf(file: string, options: string): string {
  const { host, pathname } = pathToFileURL(file)
  return `file://${host && `//${host}`}${pathname}?${options}`
}

/**
 * Works on a database as the schema `file`, and closes it for sure. libsql would close a connection of its own only
 * once its statements are collected, and until then Windows neither renames nor removes the file.
 */
export function withDatabase<T>(name: string, work: (sqlite: Sqlite) => T): T {
  const sqlite = new Sqlite(':memory:')
  try {
    sqlite.script('PRAGMA locking_mode = EXCLUSIVE')
    sqlite.run('ATTACH ? AS file', name)
    try {
      return work(sqlite)
    } finally {
      sqlite.script('DETACH file')
    }
  } finally {
    sqlite.close()
  }
}
