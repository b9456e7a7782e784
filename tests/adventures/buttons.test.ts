import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { gameIds } from '../../src/games/index.ts'

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name).replaceAll('\\', '/'))
const textOf = (files) => files.map((file) => readFileSync(file, 'utf8').replace(/[^\S\n]/g, ' ')).join('\n')
const catalogues = filesIn('src').filter((file) => /\/messages\/.*\.ts$/.test(file))

it.each(gameIds.flatMap((id) => ['fr', 'en'].map((language) => [id, language])))(
  '%s, in %s: a margin note puts in bold only what the screen says',
  (id, language) => {
    const isOurs = (file) => (!file.includes('/games/') || file.includes(`/${id}/`)) && file.match(`\\b${language}\\b`)
    const screen = textOf(catalogues.filter(isOurs))
    const pages = textOf(filesIn(`examples/${id}/adventure/${language}`).filter((file) => file.endsWith('.md')))
    const notes = pages.match(/^> \[!note\].*(\n>.*)*/gm).join('\n')
    const named = [...notes.matchAll(/\*\*(.+?)\*\*/g)].map(([, words]) => words)
    expect(named.length).toBeGreaterThan(20)
    // Figures, and what follows them, are filled in on screen.
    expect(named.filter((words) => !/^[\d+−]/.test(words) && !screen.includes(words))).toEqual([])
  },
)
