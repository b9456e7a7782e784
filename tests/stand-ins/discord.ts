// One webhook, on loopback, as docs/resources/webhook.mdx and docs/topics/rate-limits.md of
// discord/discord-api-docs describe it.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'

const id = '123456789012345678'
export const webhookToken = 'S3cr3t-t0ken_'.repeat(5)
/** As Discord's own button copies it. A server under test sends to the stand-in instead. */
export const webhook = `https://discord.com/api/webhooks/${id}/${webhookToken}`

export const answers = {
  deleted: { status: 404, body: { message: 'Unknown Webhook', code: 10015 } },
  badToken: { status: 401, body: { message: 'Invalid Webhook Token', code: 50027 } },
  invalid: { status: 400, body: { message: 'Invalid Form Body', code: 50035 } },
  down: { status: 502, body: 'Bad Gateway' },
  limited: (seconds) => ({
    status: 429,
    headers: { 'retry-after': String(Math.ceil(seconds)) },
    body: { message: 'You are being rate limited.', retry_after: seconds, global: false },
  }),
}

async function payloadOf(request) {
  const body = new Response(await buffer(request), { headers: { 'content-type': request.headers['content-type'] } })
  if (request.headers['content-type'] === 'application/json') return body.json()
  const form = await body.formData()
  const file = form.get('files[0]')
  const bytes = new Uint8Array(await file.arrayBuffer())
  return { ...JSON.parse(form.get('payload_json')), file: { name: file.name, bytes } }
}

export async function discordStandIn() {
  let lastId = 900_000_000_000_000_000n
  const discord = {
    /** What the channel holds. */
    messages: [],
    requests: [],
    /** May hold a request back, or give an answer in place of the usual one. */
    intercept: (_request) => undefined,
    /** Added to the usual answers. */
    headers: {},
    text: () => discord.messages.map(({ content }) => content).join('\n\n'),
  }

  function usualAnswer({ method, url, payload }) {
    const [, message] = new RegExp(`^/webhooks/${id}/${webhookToken}(?:/messages/(\\d+))?$`).exec(url.pathname) ?? []
    if (!url.pathname.startsWith(`/webhooks/${id}/${webhookToken}`)) return answers.deleted
    if (method === 'DELETE') {
      const place = discord.messages.findIndex((each) => each.id === message)
      if (place < 0) return { status: 404, body: { message: 'Unknown Message', code: 10008 } }
      discord.messages.splice(place, 1)
      return { status: 204 }
    }
    if (payload.content.length > 2000 || !(payload.content || payload.file)) return answers.invalid
    discord.messages.push({ id: String(++lastId), ...payload })
    return url.searchParams.get('wait') === 'true' ? { status: 200, body: { id: String(lastId) } } : { status: 204 }
  }

  const server = createServer(async (incoming, response) => {
    const { method } = incoming
    const payload = method === 'POST' ? await payloadOf(incoming).catch(() => null) : undefined
    if (payload === null) return
    const request = { method, url: new URL(incoming.url, 'http://127.0.0.1'), payload, at: performance.now() }
    discord.requests.push(request)
    const { status, body, headers = discord.headers } = (await discord.intercept(request)) ?? usualAnswer(request)
    response.writeHead(status, headers).end(typeof body === 'object' ? JSON.stringify(body) : body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(discord, {
    api: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close()
      server.closeAllConnections()
    },
  })
}
