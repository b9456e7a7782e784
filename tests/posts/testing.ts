import bbob from '@bbob/html'
import presetHtml5 from '@bbob/preset-html5'
import { parse } from 'discord-markdown-parser'
import { DomUtils, parseDocument } from 'htmlparser2'
import { vi } from 'vitest'
import { translator } from '../../src/engine/words/translate.ts'
import { postText } from '../../src/table/narration/post.ts'
import { wordingOf } from '../../src/table/narration/wording.ts'

// All that the screens ask of a browser as they load.
vi.stubGlobal('navigator', { languages: ['en'] })
vi.stubGlobal('window', new EventTarget())
vi.stubGlobal('matchMedia', () => ({ matches: false }))
const { tableClient } = await import('../../src/web/core/table.ts')
const { nextPost } = await import('../../src/web/table/recap/post.ts')

/** What Discord makes of a message: its text, its links, and the kinds of markup that it finds. */
export function onDiscord(message) {
  const [kinds, links] = [new Set(), []]
  function read({ type, content, target }) {
    kinds.add(type)
    if (target) links.push(target)
    if (type === 'br' || type === 'newline') return '\n'
    return Array.isArray(content) ? content.map(read).join('') : (content ?? '')
  }
  const text = parse(message, 'extended').map(read).join('')
  return { text, links, kinds: [...kinds].filter((kind) => !['text', 'br', 'newline'].includes(kind)).sort() }
}

/** The same for a forum, which escapes HTML before it reads BBCode. */
export function onForum(message) {
  // This parser, unlike forums, takes any word that starts with a star for a bullet.
  const escaped = message.replace(/[&<]|(?<!\[)\*/g, (sign) => `&#${sign.charCodeAt(0)};`)
  const page = parseDocument(bbob(escaped, presetHtml5()))
  const tags = DomUtils.findAll(() => true, page.children).map(({ name }) => name)
  return { text: DomUtils.textContent(page), kinds: [...new Set(tags)].sort() }
}

/** A game's words and screens, and the next post of a table as the GM's page would write it. */
export async function postKit(game, language = 'en') {
  const { screens } = await import(`../../src/web/games/${game.id}/index.tsx`)
  const { messages } = await import(`../../src/web/messages/${language}.ts`)
  const catalogues = [messages, ...(await wordingOf(language, game)), await screens.wording(language)]
  const t = translator(language, catalogues, (key) => {
    throw new Error(`No ${language} message for ${key}`)
  })

  async function write(table, group?) {
    const connection = { query: async (query) => table.query('gm', query) }
    const snapshot = { status: 'online', view: table.view('gm'), log: table.log('gm'), fresh: [], online: [] }
    const client = tableClient({ game, screens, connection, place: '', token: '' }, snapshot)
    const post = await nextPost(client, t, { asPlayers: true, group })
    const textIn = (format) => postText(game, t, post, { format, arithmetic: true })
    return { ...post, textIn, text: textIn('text') }
  }
  return { t, screens, write }
}
