// The programs that some tests need, beyond Node and Chromium. .ci/run installs them.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The first of these names that is on the path. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** Whether a test must be skipped for want of a program, which it then says. Where CI is set, that is a failure. */
export function lacks(programs, what) {
  const missing = Object.keys(programs).filter((name) => !programs[name])
  if (missing.length === 0) return false
  const message = `${what} did not run, for want of ${missing.join(' and ')}.`
  if (process.env.CI) throw new Error(message)
  console.warn(message)
  return true
}

/** Node 20 if this is a later one, and the other way round. */
export const otherNode = { PARAVENT_OTHER_NODE: process.env.PARAVENT_OTHER_NODE }
