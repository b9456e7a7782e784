// The first release, built from the repository's history, as a baseline that runs on the same machine at the same time.
import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root } from '../scripts/run.js'

const commit = '4e75152'

/** Gives its folder. It is built once, with today's dependencies. */
export function builtRelease() {
  const folder = join(tmpdir(), `paravent-${commit}`)
  const stamp = join(folder, 'built')
  // Linked anew each time: the clone that built it may be gone.
  const modules = join(folder, 'node_modules')
  mkdirSync(folder, { recursive: true })
  rmSync(modules, { force: true })
  symlinkSync(join(root, 'node_modules'), modules, 'junction')
  if (existsSync(stamp)) return folder
  execSync('tar -x', { cwd: folder, input: execSync(`git archive ${commit}`, { cwd: root, maxBuffer: 2 ** 28 }) })
  execSync('npm run --silent build', { cwd: folder, stdio: 'inherit' })
  writeFileSync(stamp, '')
  return folder
}
