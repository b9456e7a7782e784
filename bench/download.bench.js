// Makes this system's archive, unpacks it, and times a double-click: from the launcher's start until it hands the
// host's link to a stand-in for the browser. Each figure is the median of seven, on a data folder that starts empty.
// Linux only, since processor time is read in /proc.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { run } from '../scripts/run.js'

if (process.platform !== 'linux') process.exit()

const home = mkdtempSync(join(tmpdir(), 'paravent-bench-'))
const shown = join(home, 'shown')
run(`node scripts/package.js --output "${home}"`)
execFileSync('tar', ['xzf', readdirSync(home)[0]], { cwd: home })
writeFileSync(join(home, 'xdg-open'), `#!/bin/sh\n: > "${shown}"\n/bin/sleep 0.2\n`, { mode: 0o755 })

async function doubleClick() {
  rmSync(shown, { force: true })
  const start = performance.now()
  const child = spawn(join(home, 'paravent/paravent'), { env: { HOME: home, PATH: home }, stdio: 'ignore' })
  const ended = once(child, 'exit')
  while (!existsSync(shown)) await sleep(5)
  const elapsed = performance.now() - start
  const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13).map(Number)
  return { child, ended, elapsed, processor: 10 * (user + system) }
}

const clicks = { 'First double-click': [], 'Second, while it runs': [] }
for (let turn = 0; turn < 7; turn++) {
  const both = [await doubleClick(), await doubleClick()]
  both[0].child.kill()
  await Promise.all(both.map(({ ended }) => ended))
  for (const [index, times] of Object.values(clicks).entries()) times.push(both[index])
}
rmSync(home, { recursive: true })

for (const [name, times] of Object.entries(clicks)) {
  const median = (figure) => Math.round(times.map((each) => each[figure]).sort((one, other) => one - other)[3])
  console.log(`${name}: ${median('elapsed')} ms, with ${median('processor')} ms of processor time (target: 2,000 ms)`)
}
