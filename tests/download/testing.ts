import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'

/** A stand-in for the desktop's `xdg-open`, which notes what it was asked to show. */
export function standInBrowser(folder) {
  const [program, log] = [join(folder, 'xdg-open'), join(folder, 'shown')]
  writeFileSync(program, `#!/bin/sh\nprintf '%s\\n' "$1" >> '${log}'\n`, { mode: 0o755 })
  const all = () => (existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(0, -1) : [])
  return {
    program,
    all,
    /** Waits for the nth thing shown, from 1. */
    async shown(count) {
      await expect.poll(() => all().length).toBeGreaterThanOrEqual(count)
      return all()[count - 1]
    },
  }
}
