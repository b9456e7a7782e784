import { spawnSync } from 'node:child_process'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = dirname(dirname(fileURLToPath(import.meta.url)))

/** Runs a fixed command line, by default from the project's root, and exits as it does if it fails. */
export function run(commandLine, env = {}, cwd = root) {
  // Through a shell, because npm and npx are batch files on Windows.
  const { status } = spawnSync(commandLine, {
    cwd,
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  })
  if (status !== 0) process.exit(status ?? 1)
}
