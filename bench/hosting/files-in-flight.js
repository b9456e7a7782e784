// Pictures and campaign files that are on their way while the server is killed.
import { createHash, randomUUID } from 'node:crypto'
import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { Sqlite } from '../../dist/store/database/sqlite.js'
import { partsOf } from './campaigns.js'
import { sit } from './clients.js'
import { picture } from './files.js'

const importedName = 'Arrivée'
const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex')

/** Nothing, once the server is gone. */
async function post(server, path, body, token) {
  const answer = await server.post(path, body, token).catch(() => undefined)
  if (answer?.refusal) throw new Error(`${path}: ${JSON.stringify(answer.refusal)}`)
  return answer
}

export class FilesInFlight {
  /** Those whose arrival was acknowledged, since the last start. */
  #pictures = []
  #imports = []

  /** Makes the campaign that takes the pictures, and the file to import: some 3 MB, most of it pictures. */
  async prepare(server) {
    const create = (name) => post(server, 'campaigns', JSON.stringify({ game: 'sans-des', name }))
    const [album, source] = [await create('Album'), await create(importedName)]
    for (const rank of [1, 2, 3, 4])
      await post(server, `pictures?name=${rank}.png`, picture(2 ** 19, rank), source.token)
    const gm = await sit(server, source.token)
    for (let line = 0; line < 30; line++) await gm.send({ type: 'say', args: { text: `Ligne ${line}` } })
    this.album = album
    this.file = await server.get(`campaigns/${source.id}/file`)
    this.text = JSON.stringify(this.file)
    this.settled = new Set((await server.get('campaigns')).map(({ id }) => id))
  }

  /** Both go on until the server is gone. Settles `hasImported` with the first import. */
  send(server, hasImported) {
    const sendPictures = async () => {
      for (;;) {
        const bytes = picture(100_000, randomUUID())
        if (!(await post(server, 'pictures?name=carte.png', bytes, this.album.token))) return
        this.#pictures.push(hashOf(bytes))
      }
    }
    const sendImports = async () => {
      for (;;) {
        const added = await post(server, 'campaigns/import', this.text)
        hasImported()
        if (!added) return
        this.#imports.push(added.id)
      }
    }
    return [sendPictures(), sendImports()]
  }

  /** After a restart, what was acknowledged must be there, and what is there must be whole. Then it is removed. */
  async check(server, tally) {
    const arrived = (await server.get('campaigns')).map(({ id }) => id).filter((id) => !this.settled.has(id))
    tally.lost += this.#imports.filter((id) => !arrived.includes(id)).length
    for (const id of arrived) {
      if (!isDeepStrictEqual(await server.get(`campaigns/${id}/file`), this.file)) tally.byHalf++
      for (const path of [`campaigns/${id}`, `bin/${id}`]) await server.remove(path)
    }

    const { entities, pictures = {} } = await server.get(`campaigns/${this.album.id}/file`)
    tally.lost += this.#pictures.filter((hash) => !pictures[hash]).length
    tally.byHalf += partsOf(entities, 'spoiled').length
    tally.byHalf += Object.entries(pictures).filter(
      ([hash, text]) => hashOf(Buffer.from(text, 'base64')) !== hash,
    ).length
    const gm = await sit(server, this.album.token)
    for (const { id } of partsOf(entities, 'picture')) await gm.send({ type: 'removePicture', args: { id } })

    tally.pictures += this.#pictures.splice(0).length
    tally.imports += this.#imports.splice(0).length
  }

  /** With the server stopped: the rows and the files that belong to nothing. */
  leftIn(data) {
    const sqlite = new Sqlite(join(data, 'paravent.db'))
    try {
      const owners = sqlite.all(
        'SELECT id FROM campaigns UNION SELECT campaign FROM entities UNION SELECT campaign FROM entries',
      )
      const bytes = sqlite.all('SELECT hash FROM pictures WHERE campaign = ?', this.album.id)
      const drafts = readdirSync(data).filter((name) => name.startsWith('paravent-import'))
      return owners.filter(({ id }) => !this.settled.has(id)).length + bytes.length + drafts.length
    } finally {
      sqlite.close()
    }
  }
}

/** How many imports a kill has caught between their first write and their last. It reads a copy, and mends nothing. */
export function halfWrittenIn(data, scratch) {
  for (const name of readdirSync(data).filter((each) => each.startsWith('paravent.db')))
    copyFileSync(join(data, name), join(scratch, name))
  const sqlite = new Sqlite(join(scratch, 'paravent.db'))
  try {
    return sqlite.all('SELECT id FROM campaigns WHERE played_at < 0').length
  } finally {
    sqlite.close()
  }
}
