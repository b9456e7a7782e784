import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { node, paravent, scratchFile } from './testing.ts'

function blocks(page, language) {
  const fence = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')
  const found = [...readFileSync(`docs/${page}`, 'utf8').matchAll(fence)].map(([, block]) => block)
  if (found.length === 0) throw new Error(`No ${language} example in ${page}`)
  return found
}

const sessions = blocks('cli.md', 'console').flatMap((block) => block.split(/^\$ paravent /m).slice(1))

it.each(sessions.map((session) => session.split(/\n(.*)/s)))('docs/cli.md: paravent %s', async (line, output) => {
  expect(await paravent(line)).toEqual({ status: 0, stdout: output, stderr: '' })
})

it.each(blocks('scenes.md', 'yaml'))('docs/scenes.md: scene %#', async (input) => {
  expect(await paravent('play -', { input })).toMatchObject({ status: 0, stderr: '' })
})

it.each(blocks('files.md', 'json'))('docs/files.md: character %#', async (input) => {
  expect(await paravent('sheet -', { input })).toMatchObject({ status: 0, stderr: '' })
})

it.each(blocks('adventures.md', 'yaml'))('docs/adventures.md: adventure %#', async (text) => {
  const line = ['adventure', scratchFile('adventure.yaml', text), '--game', 'reve-de-dragon']
  expect(await paravent(line)).toMatchObject({ status: 0, stderr: '' })
})

it.each(blocks('library.md', 'js'))('docs/library.md: example %#', (code) => {
  const stdout = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join('')
  expect(node(['--input-type=module', '--eval', code])).toEqual({ status: 0, stdout, stderr: '' })
})
