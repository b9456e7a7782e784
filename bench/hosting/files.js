// Large campaign files, made and sent without ever being held whole.
import { once } from 'node:events'
import { createReadStream, createWriteStream, statSync } from 'node:fs'
import { request } from 'node:http'
import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'

/** A PNG's header, then filling: the server reads no further. */
export function picture(size, filling) {
  const bytes = Buffer.alloc(size, filling)
  Buffer.from('89504e470d0a1a0a0000000d494844520000006400000064', 'hex').copy(bytes)
  return bytes
}

function call(server, method, path, token, headers) {
  return request(`${server.url}api/${path}`, { method, headers: { authorization: `Bearer ${token}`, ...headers } })
}

/** Gives the answer's `status` and `body`. */
export async function upload(server, path, file, token = server.host) {
  const sent = call(server, 'POST', path, token, { 'content-length': statSync(file).size })
  const [response] = await once(createReadStream(file).pipe(sent), 'response')
  return { status: response.statusCode, body: await text(response) }
}

export async function download(server, id, file) {
  const [response] = await once(call(server, 'GET', `campaigns/${id}/file`, server.host).end(), 'response')
  await pipeline(response, createWriteStream(file))
  return { status: response.statusCode }
}

/** Copies an exported file, with its journal told again and again as undone, until it weighs this much. */
export async function lengthen(source, target, megabytes) {
  const linesOf = () => createInterface({ input: createReadStream(source) })
  const isEntry = (line) => line.startsWith('    {"')
  let missing = megabytes * 2 ** 20 - statSync(source).size
  async function* lines() {
    let seq = 0
    for await (const line of linesOf()) {
      if (isEntry(line)) seq++
      while (line.startsWith('  ]') && missing > 0) {
        for await (const old of linesOf()) {
          if (!isEntry(old) || missing <= 0) continue
          const entry = {
            ...JSON.parse(old.replace(/,$/, '')),
            seq: ++seq,
            id: `again${seq}`,
            group: seq,
            undone: true,
          }
          const again = `,${JSON.stringify(entry)}\n`
          missing -= Buffer.byteLength(again)
          yield again
        }
      }
      yield `${line}\n`
    }
  }
  await pipeline(Readable.from(lines()), createWriteStream(target))
}
