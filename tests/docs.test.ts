import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'

const under = (folder, name) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => name.test(file))
    .map((file) => join(folder, file))
const prose = (file) => readFileSync(file, 'utf8').replace(/^(`{3,}).*?^\1$/gms, '')
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first)
const anchorsOf = (file) =>
  found(prose(file), /^#+ (.*)/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

const pages = [...readdirSync('.').filter((file) => file.endsWith('.md')), ...under('docs', /\.md$/)]

it.each(pages)('%s has no dead link', (page) => {
  const links = found(prose(page).replace(/`.*?`/g, ''), /\]\((?!https:)(.*?)\)/g)
  const dead = links.filter((link) => {
    const [path, anchor] = link.split('#')
    const file = path ? join(dirname(page), path) : page
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))
  })
  expect(dead).toEqual([])
})

it.each([
  ['fr', 'docs/guide.fr.md'],
  ['en', 'docs/guide.md'],
])('the guide in %s puts in bold only what the screen says', (language, guide) => {
  const sources = [...under('src', new RegExp(`\\b${language}\\.ts$`)), 'src/web/simulator/button.tsx']
  const messages = sources.flatMap((file) => found(readFileSync(file, 'utf8'), /: '(.*?)'/g))
  // The guide leaves out what the screen fills in, or fills it in with Léa.
  const labels = new Set(messages.map((message) => message.replace(/ \(?\{\w+\}\)?$/, '')))
  const bold = found(prose(guide), /\*\*(.*?)(?: Léa)?\*\*/g)
  expect(bold.length).toBeGreaterThan(50)
  expect(bold.filter((label) => !labels.has(label))).toEqual([])
})
