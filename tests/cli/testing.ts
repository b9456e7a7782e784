import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished } from 'vitest'

export const root = fileURLToPath(new URL('../..', import.meta.url))
export const bin = join(root, 'dist/cli/main.js')

/** Runs Node at the project's root, in an English locale unless `env` says otherwise. */
export function node(args, { env = {}, input = '' } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: root,
    env: { LANG: 'en_GB.UTF-8', ...env },
    input,
    encoding: 'utf8',
    timeout: 20_000,
  })
  return { status, stdout, stderr }
}

/** Runs the built bin. A line is split at its spaces, except within double quotes. */
export function paravent(line, options?) {
  const args = Array.isArray(line) ? line : (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''))
  return node([bin, ...args], options)
}

export function jsonOf(line, options?) {
  const { status, stdout, stderr } = paravent(`${line} --json`, options)
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  return JSON.parse(stdout)
}

/** What a refused line prints: its cause alone, on standard error, with exit code 2. */
export function refusalOf(line, options?) {
  const { status, stdout, stderr } = paravent(line, options)
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
  expect(stderr).toMatch(/^.+\n$/)
  return stderr
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-cli-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function scratchFile(name, content) {
  const file = join(scratchFolder(), name)
  writeFileSync(file, content)
  return file
}
