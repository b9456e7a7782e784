import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, vi } from 'vitest'
import { run } from '../../src/cli/program.ts'

const root = fileURLToPath(new URL('../..', import.meta.url))
export const bin = join(root, 'dist/cli/main.js')

/** Runs Node at the project's root, in an English locale unless `env` says otherwise. */
export function node(args, { env = {}, input = '', timeout = 20_000 } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: root,
    env: { LANG: 'en_GB.UTF-8', ...env },
    input,
    encoding: 'utf8',
    timeout,
  })
  return { status, stdout, stderr }
}

/** Runs the program in this process, as `node` would run the bin. A line is split at its spaces, except within double quotes. */
export async function paravent(line, { env = {}, input = '' } = {}) {
  const args = Array.isArray(line) ? line : (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''))
  const output = { stdout: '', stderr: '' }
  const write = (stream, end) => (text) => {
    output[stream] += text + end
    return true
  }
  const locale = { LANG: 'en_GB.UTF-8', LC_ALL: '', LC_MESSAGES: '', NO_COLOR: '1', ...env }
  for (const [name, value] of Object.entries(locale)) vi.stubEnv(name, value)
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)]))
  vi.spyOn(process.stdout, 'write').mockImplementation(write('stdout', ''))
  vi.spyOn(console, 'log').mockImplementation(write('stdout', '\n'))
  vi.spyOn(console, 'error').mockImplementation(write('stderr', '\n'))
  try {
    const status = await run(args)
    return { status, ...output }
  } finally {
    vi.restoreAllMocks()
    vi.unstubAllEnvs()
  }
}

export async function jsonOf(line, options?) {
  const { status, stdout, stderr } = await paravent(`${line} --json`, options)
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  return JSON.parse(stdout)
}

/** What a refused line prints: its cause alone, on standard error, with exit code 2. */
export async function refusalOf(line, options?) {
  const { status, stdout, stderr } = await paravent(line, options)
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
