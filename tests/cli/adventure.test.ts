import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { jsonOf, paravent, refusalOf, scratchFile, scratchFolder } from './testing.ts'

const fixtures = 'tests/fixtures/adventure'
const read = (path, game = 'reve-de-dragon') => jsonOf(`adventure "${path}" --game ${game}`)

it('reads a folder', async () => {
  expect(await read(`${fixtures}/ford`)).toMatchObject({
    pages: [{ title: 'L’arrivée' }, { title: 'Le moulin' }, { title: 'La cave' }],
    checks: [
      { text: 'VUE/Vigilance à -2', args: { skill: 'vigilance', difficulty: -2 } },
      { text: 'jet d’AGILITÉ/Escalade', page: 'La cave' },
    ],
    characters: [{ name: 'Gauvard' }, { name: 'Aude' }],
    unresolved: ['La tour'],
  })
})

it.each(['a.txt', 'a.md'])('reads a scenario as a magazine prints it, in UTF-16, as %s', async (name) => {
  const text = readFileSync(`${fixtures}/magazine.txt`, 'utf8')
  const { pages, checks, characters } = await read(scratchFile(name, Buffer.from(`\ufeff${text}`, 'utf16le')))
  expect(pages).toMatchObject([{ title: 'LE GUÉ DES BRUMES' }])
  expect(characters).toMatchObject([{ name: 'Loutre des brumes' }])
  expect(checks.map(({ text }) => text)).toEqual(['jet de VUE/Vigilance à -2', 'INTELLECT/Écriture à 0'])
})

it('follows no link out of a folder', async () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'A.md'), 'a')
  symlinkSync(scratchFile('B.md', 'b'), join(folder, 'B.md'))
  expect((await read(folder)).pages).toMatchObject([{ title: 'A' }])
})

it('keeps control characters out of the terminal', async () => {
  const { stdout } = await paravent([
    'adventure',
    scratchFile('a.md', '[[a\u001b[2Jb]] [[c\u0007]]'),
    '--game',
    'redon',
  ])
  expect(stdout).toContain('Not found')
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u)
})

it('refuses, with the cause', async () => {
  const zip = scratchFile('a.zip', zipSync({ '../a.md': strToU8('a') }))
  expect(await refusalOf(`adventure ${zip} --game redon`)).toContain('leads out of it')
  expect(await refusalOf('adventure nowhere --game redon')).toContain('nowhere')
  expect(await refusalOf(`adventure ${fixtures}/ford`)).toContain('--game')
  expect(await refusalOf(`adventure ${fixtures}/ford --game chess`)).toContain('chess')
})
